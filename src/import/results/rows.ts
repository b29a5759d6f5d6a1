// Sorts a sheet's rows, as they come, into results and rows left out, each of those with its reason.
import type { Warning } from '../../base/error.js';
import { fold, isBlank, readKind, readMoney, type PlayKind } from './cells.js';
import { DateColumn, isDate, type DateOrder } from './dates.js';
import { sheetDoubts } from './doubts.js';
import type { Transfer } from './entry.js';
import { CASH_OUT, findHeader } from './headers.js';
import { isHeaderAgain, suggestedKind, type Layout } from './layout.js';
import { PlayReader, type Fault, type Play } from './play.js';
import { warning, type CellAt, type CellDoubt, type SkippedRow } from './problems.js';
import { cellAt, Remarks } from './remarks.js';
import type { Row } from './sheet.js';
import { SignReader } from './signs.js';
import { spillFinder } from './spill.js';
import { TotalSpotter, type TotalSign } from './totals.js';
import { TransferReader } from './transfers.js';
import { WordReader, type Found } from './words.js';

export interface RowOptions {
  kind?: PlayKind;
  dateOrder?: DateOrder;
  players?: string[];
}

export interface SheetResults {
  plays: Play[];
  transfers: Transfer[];
  skipped: SkippedRow[];
  dateOrder: DateOrder | null;
  /** Everyone whom the sheet names, whether or not they were asked for. */
  players: string[];
  warnings: Warning[];
}

/** A result that may yet turn out to be the total at the table's end. */
interface Closing {
  sign: TotalSign;
  cell: CellAt;
  doubts: [CellDoubt, CellAt][];
}

class RowSorter {
  readonly plays: Play[] = [];
  readonly skipped: SkippedRow[] = [];
  readonly players = new Map<string, string>();
  readonly remarks = new Remarks();
  readonly reader: PlayReader;
  readonly ledger: TransferReader;
  readonly dates: DateColumn;
  private readonly words: WordReader;
  private readonly signs?: SignReader;
  private readonly totals: TotalSpotter;
  private readonly findSpill: (row: Row) => number;
  private readonly wanted?: string[];
  private readonly seen = new Set<string>();
  private closing?: Closing;

  constructor(
    private readonly layout: Layout,
    options: RowOptions,
    usualKind: PlayKind,
  ) {
    const { scan, headers, positions } = layout;
    const at = positions.date ?? -1;
    this.dates = new DateColumn({ scan, at, column: headers[at] }, options.dateOrder);
    this.reader = new PlayReader(layout, usualKind, this.dates, this.remarks);
    this.words = new WordReader(layout);
    this.ledger = new TransferReader(layout, this.dates, this.remarks);
    if (layout.format === 'sheet') this.signs = new SignReader(layout);
    this.totals = new TotalSpotter(layout, (place) => this.words.isNote(place));
    this.findSpill = spillFinder(layout);
    this.wanted = options.players?.map(fold);
  }

  take(row: Row): void {
    if (this.closing && row.cells.some((cell) => readMoney(cell))) this.keep(this.closing.doubts);
    const label =
      this.layout.format === 'sharkscope' && isDate(this.cell(row, 'date'))
        ? undefined
        : this.words.find(row);
    const total = label?.of === 'total' ? this.words.judgeTotal(row, label) : undefined;
    if (isHeaderAgain(row, this.layout)) return this.skip(row, { reason: 'header' });
    if (total === 'total') return this.skip(row, { reason: 'total' });
    const play = this.faultOf(row, label) ?? this.reader.read(row);
    if ('reason' in play)
      return this.skip(row, play.reason === 'no-result' ? this.noResult(row, play) : play);

    const sign = this.totals.judge(row, play, total === 'hint');
    if (sign === 'sum') return this.skip(row, { reason: 'total' });
    this.totals.count(row, play);
    const stranger = this.strangerFault(row);
    if (stranger) return this.skip(row, stranger);
    if (total) this.remarks.ifCounted('results-row-counted', this.at(row, label?.at));
    const [stray, note] = [this.signs?.findStray(row), this.signs?.findUncounted(row)];
    if (stray !== undefined) this.remarks.ifCounted('results-row-counted', this.at(row, stray));
    if (note !== undefined) this.remarks.ifCounted('results-note-unused', this.at(row, note));
    this.plays.push(play);
    this.ledger.takeColumns(row);
    const doubts = this.remarks.takePending();
    if (!sign) return this.keep(doubts);
    const { net, prize, netBeforeFee } = this.layout.positions;
    this.closing = { sign, cell: this.at(row, net ?? netBeforeFee ?? prize), doubts };
  }

  finish(): void {
    if (!this.closing) return;
    const { sign, cell, doubts } = this.closing;
    if (sign === 'alike') {
      const others = doubts.filter(([code]) => code !== 'results-row-counted');
      return this.keep([...others, ['results-row-counted', cell]]);
    }
    this.plays.pop();
    this.skipped.push({ line: cell.line, reason: 'total' });
    this.skipped.sort((a, b) => a.line - b.line);
    this.remarks.add('results-row-left-out', cell);
  }

  private cell({ cells }: Row, column: 'date' | 'kind' | 'player'): string {
    return cells[this.layout.positions[column] ?? -1] ?? '';
  }

  private at(row: Row, place?: number): CellAt {
    return cellAt(this.layout.headers, row, place);
  }

  private keep(doubts: Closing['doubts']): void {
    for (const [code, cell] of doubts) this.remarks.add(code, cell);
    this.closing = undefined;
  }

  private skip({ line }: Row, fault: Fault): void {
    this.remarks.takePending();
    if (fault.reason === 'total') this.totals.restart();
    this.skipped.push({ line, ...fault });
  }

  /** Whether a row of text has cells past the header, other than the rest of a closing note. */
  private overflows({ cells }: Row): boolean {
    const last = this.layout.headers.length - 1;
    if (!this.layout.separator || !cells.slice(last + 1).some(Boolean)) return false;
    const note = cells[last];
    return !(this.words.isNote(last) && /\p{L}{2}/u.test(note) && !readMoney(note));
  }

  /** The reasons that a row's shape and words give for leaving it out. */
  private faultOf(row: Row, label?: Found): Fault | undefined {
    const { format } = this.layout;
    const { cells } = row;
    const spilt = this.findSpill(row);
    const reason = this.overflows(row) ? 'extra-cells' : 'amount-split';
    if (spilt >= 0) {
      const cell = { ...this.at(row, spilt), token: cells.slice(spilt, spilt + 2).join(',') };
      this.remarks.add('results-amount-split', cell);
      return { reason, column: cell.column, value: cell.token };
    }
    if (reason === 'extra-cells') return { reason };

    const kind = this.cell(row, 'kind');
    if (format !== 'sheet')
      return isBlank(kind) || readKind(kind)
        ? undefined
        : this.noResult(row, { reason: 'not-poker', value: kind }, kind);
    if (label?.of !== 'ledger') return undefined;
    const { counts, doubted } = this.words.judgeLedger(row, label);
    if (doubted && counts) this.remarks.ifCounted('results-row-counted', this.at(row, label.at));
    if (counts) return undefined;
    if (doubted) this.remarks.add('results-row-left-out', this.at(row, label.at));
    const plain = label.strength === 'bare' || !doubted ? cells[label.at] : undefined;
    return this.noResult(row, { reason: 'not-poker', value: cells[label.at] }, plain);
  }

  /** A row that is no result may still move the bankroll, by a plain `label` or by its columns. */
  private noResult(row: Row, otherwise: Fault, label?: string): Fault {
    const player = fold(this.cell(row, 'player'));
    if (player && this.wanted && !this.wanted.includes(player)) return otherwise;
    const isMoved = (label && this.ledger.takeLabelled(row, label)) || this.ledger.takeColumns(row);
    return isMoved ? { ...otherwise, reason: 'not-poker', inBankroll: true } : otherwise;
  }

  /** A result that is not the user's to count, or not again. */
  private strangerFault(row: Row): Fault | undefined {
    const player = this.cell(row, 'player');
    const key = fold(player);
    if (player) this.players.set(key, player);
    if (this.wanted && !this.wanted.includes(key)) return { reason: 'other-player', value: player };
    // Only SharkScope's rows carry a game's number. Elsewhere two equal rows may be two results.
    const { seen } = this;
    const again =
      this.layout.format === 'sharkscope' && seen.size === seen.add(row.cells.join('\n')).size;
    return again ? { reason: 'duplicate' } : undefined;
  }
}

export function readRows(layout: Layout, options: RowOptions): SheetResults {
  const suggested = options.kind ?? suggestedKind(layout);
  const cashesOut = findHeader(layout.headers, CASH_OUT) >= 0;
  const usualKind = suggested ?? (cashesOut ? 'cash' : 'tournament');
  const sorter = new RowSorter(layout, options, usualKind);
  for (const { line, cells } of layout.above)
    if (cells.filter(Boolean).length > 1) sorter.skipped.push({ line, reason: 'title' });
  layout.scan((row) => void sorter.take(row));
  sorter.finish();

  const { plays, skipped, reader } = sorter;
  const { transfers } = sorter.ledger;
  const warnings = [
    ...sorter.remarks.warnings(),
    ...reader.amounts.doubtful().map((cells) => warning('results-three-decimals', cells)),
    ...(!suggested && reader.usedUsualKind
      ? [warning('results-kind-assumed', { kind: usualKind })]
      : []),
    ...sheetDoubts(layout, plays),
  ];
  const players = [...sorter.players.values()];
  return { plays, transfers, skipped, dateOrder: sorter.dates.order ?? null, players, warnings };
}
