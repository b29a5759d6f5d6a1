// Money that enters or leaves the bankroll without being played for. It is never a result.
import { findMarkOfMoney, fold, isBlank, readMoney } from './cells.js';
import type { DateColumn } from './dates.js';
import { Describer } from './description.js';
import { TRANSFER_SIGNS, type Transfer, type TransferKind } from './entry.js';
import { wordList } from './labels.js';
import type { Layout } from './layout.js';
import { cellAt, type Remarks } from './remarks.js';
import { rowCurrency, type Marked } from './row-currency.js';
import type { Row } from './sheet.js';

const WORDS: Record<TransferKind, RegExp> = {
  bonus: new RegExp(wordList('rake ?back, cash ?back, bonus(?:es)?')),
  expense: new RegExp(wordList('costs?, expenses?, despesas?, custos?')),
  deposit: new RegExp(
    wordList(`deposit(?:s|ed|os?|ei)?, aportes?, (?:saldo|banca) inicial,
      (?:starting|opening|initial) (?:balance|bankroll)`),
  ),
  withdrawal: new RegExp(
    wordList('withdraw(?:als?|n|s)?, withdrew, saques?, saquei, retiradas?, cash[- ]?out, payout'),
  ),
};

/** The columns that hold nothing else. Under `transfer`, the sign tells which way the money went. */
const OWN_COLUMNS = ['deposit', 'withdrawal', 'transfer'] as const;
/** On a row of its own, players write a deposit in whichever of these is at hand. */
const AMOUNT_COLUMNS = [
  ...OWN_COLUMNS,
  'net',
  'loss',
  'buyIn',
  'cost',
  'prize',
  'expenses',
] as const;

/** Gathers a sheet's transfers. One whose kind, amount or date is in doubt is never counted. */
export class TransferReader {
  readonly transfers: Transfer[] = [];
  private readonly describer: Describer;
  private readonly ownColumns: [(typeof OWN_COLUMNS)[number], number][];

  constructor(
    private readonly layout: Layout,
    private readonly dates: DateColumn,
    private readonly remarks: Remarks,
  ) {
    this.describer = new Describer(layout);
    this.ownColumns = OWN_COLUMNS.flatMap((column) => {
      const at = layout.positions[column];
      return at === undefined ? [] : [[column, at]];
    });
  }

  /** For a row that is no result and has a word such as "Deposit". Says whether it was counted. */
  takeLabelled(row: Row, label: string): boolean {
    const { positions } = this.layout;
    const says = (kind: TransferKind): boolean => WORDS[kind].test(fold(label));
    // "Deposit bonus" is a bonus.
    const named = (['bonus', 'expense', 'deposit', 'withdrawal'] as const).find(says);
    const amounts = AMOUNT_COLUMNS.flatMap((column) => positions[column] ?? [])
      .map((at) => this.amountAt(row, at))
      .filter((amount) => amount?.value !== 0);
    // Several columns may repeat the amount, as a buy-in of 200 and a profit of -200 do.
    const amount = amounts.at(0);
    const sizes = new Set(amounts.map((other) => other && Math.abs(other.value)));
    if (!named || !amount || sizes.size > 1 || (named === 'bonus' && amount.value < 0))
      return false;
    const date = row.cells[positions.date ?? -1] ?? '';
    const time = this.dates.readQuietly(date);
    if (time === undefined && !isBlank(date) && date !== label) return false;
    const kind = named === 'deposit' && says('withdrawal') ? 'transfer' : named;
    const { venue, notes, id } = this.describer.read(row);
    return this.add(row, row.cells.indexOf(label), kind, amount, { time, venue, notes, id });
  }

  /** For columns such as "Deposit", on any row. Says whether it counted something. */
  takeColumns(row: Row): boolean {
    let isTaken = false;
    for (const [kind, at] of this.ownColumns) {
      const amount = this.amountAt(row, at);
      if (amount?.value === 0) continue;
      const time = this.dates.readQuietly(row.cells[this.layout.positions.date ?? -1] ?? '');
      const { venue } = this.describer.read(row);
      if (amount && time !== undefined && this.add(row, at, kind, amount, { time, venue }))
        isTaken = true;
      else this.remarks.add('results-transfer-unread', cellAt(this.layout.headers, row, at));
    }
    return isTaken;
  }

  /** Zero for an empty cell, and undefined for one that is no amount. */
  private amountAt({ cells }: Row, at: number): Marked | undefined {
    const { format, headers } = this.layout;
    const cell = cells[at] ?? '';
    if (isBlank(cell)) return { value: 0 };
    const money = readMoney(cell, format !== 'sheet' && cell.includes('.'));
    return money && { ...money, headerMark: findMarkOfMoney(headers[at]) };
  }

  /** `at` is the cell that names the kind. */
  private add(
    row: Row,
    at: number,
    named: TransferKind | 'transfer',
    amount: Marked,
    details: Omit<Transfer, 'kind' | 'net'>,
  ): boolean {
    const { positions, headers } = this.layout;
    const { currencies } = rowCurrency(row.cells[positions.currency ?? -1] ?? '', [amount]);
    if (currencies.length > 1) return false;
    if (named === 'transfer')
      this.remarks.add('results-transfer-by-sign', cellAt(headers, row, at));
    const kind = named !== 'transfer' ? named : amount.value < 0 ? 'withdrawal' : 'deposit';
    const net = TRANSFER_SIGNS[kind] * Math.abs(amount.value);
    this.transfers.push({ kind, net, currency: currencies.at(0), ...details });
    return true;
  }
}
