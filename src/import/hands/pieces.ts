// Cuts files into pieces of text that can each be read alone, so that they can be kept and read again.
import { readerFor } from './read.js';
import type { Cut, Listener } from './records.js';

export interface Piece {
  file: string;
  /** What its first line counts as, so that its hands have the lines that they had in the file. */
  line: number;
  text: string;
}

/** A piece ends with the record that takes it past this. It is read whole to find one hand. */
const PIECE_LENGTH = 100_000;

const linesIn = (text: string): number => text.split('\n').length - 1;

export class PieceCutter {
  private readonly done: Piece[] = [];
  private open: Piece | undefined;
  /** The record that the file's later ones depend on. Each piece starts with a copy. */
  private lead = '';

  add({ kind, text, file, line }: Cut): void {
    if (kind === 'lead' && this.lead) this.end();
    let start = this.lead;
    if (this.open && this.open.text.length > PIECE_LENGTH + start.length) {
      // A first line that is not known stands at the end of the record before its own.
      const gap = kind === 'stray' ? this.open.text.lastIndexOf('\n\n') : -1;
      if (gap > 0) {
        start += this.open.text.slice(gap + 2);
        this.open.text = this.open.text.slice(0, gap + 2);
      }
      this.done.push(this.open);
      this.open = undefined;
    }
    if (kind === 'lead') this.lead = text;
    this.open ??= { file, line: line - linesIn(start), text: start };
    this.open.text += text;
  }

  /** Call it at the end of each file. */
  end(): void {
    if (this.open) this.done.push(this.open);
    this.open = undefined;
    this.lead = '';
  }

  take(): Piece[] {
    return this.done.splice(0);
  }
}

export async function readPiece({ file, line, text }: Piece, listener: Listener): Promise<void> {
  (await readerFor(file, text, listener, line)).push(text, true);
}
