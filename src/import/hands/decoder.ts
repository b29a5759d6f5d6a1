// Bytes to text, for a file that comes in pieces. ASCII reads the same in every encoding in
// question, so the choice waits for the first piece that holds anything else.
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';

const UNDECODED = '\ufffd';
const BEYOND_ASCII = /[\u0080-\uffff]/;
/** What UTF-8's accents and currency signs become in Windows-1252, when two files were joined. */
const GARBLED = /[ÂÃ][\u00a1-\u00bf]|â‚¬/;

export class PieceDecoder {
  /** Whether some of the text does not fit the encoding. */
  misdecoded = false;
  private decoder: InstanceType<typeof TextDecoder> | undefined;
  private chosen: boolean;
  private detected = false;
  /** While the choice is open: the first bytes of a letter that the last piece did not finish. */
  private unfinished: Uint8Array = new Uint8Array();

  /** A byte-order mark overrules `named`. With neither, the encoding is detected. */
  constructor(private readonly named: string | undefined) {
    this.chosen = named !== undefined;
  }

  async decode(piece: Uint8Array): Promise<string> {
    if (!this.decoder) {
      const marked = getBOMEncoding(piece);
      this.chosen ||= marked !== null;
      this.decoder = new TextDecoder(marked ?? this.named ?? 'utf-8');
    }
    let text = this.decoder.decode(piece, { stream: true });
    if (!this.chosen) text = await this.choose(piece, text);
    this.misdecoded ||= text.includes(UNDECODED) || (this.detected && GARBLED.test(text));
    return text;
  }

  /** `text` is the piece as UTF-8. The detector is slow to load, and sound UTF-8 has no need of it. */
  private async choose(piece: Uint8Array, text: string): Promise<string> {
    const { unfinished } = this;
    this.chosen = BEYOND_ASCII.test(text);
    if (!this.chosen) this.unfinished = piece.slice(text.length);
    if (!text.includes(UNDECODED)) return text;
    const { detectEncoding } = await import('../text.js');
    const bytes = Uint8Array.from([...unfinished, ...piece]);
    this.decoder = new TextDecoder(detectEncoding(bytes));
    this.detected = this.decoder.encoding !== 'utf-8';
    return this.decoder.decode(bytes, { stream: true });
  }
}
