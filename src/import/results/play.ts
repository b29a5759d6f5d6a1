// One row of a results file as a cash session or a tournament.
import { findCurrency } from '../../base/currencies.js';
import {
  currencyCode,
  isBlank,
  readBigBlind,
  readHours,
  readKind,
  readMoney,
  type Kind,
  type Money,
} from './cells.js';
import { hoursBetween, readDate, type DateOrder } from './dates.js';
import type { Column } from './headers.js';
import type { Layout } from './layout.js';
import { inputError, type CellAt, type SkipReason } from './problems.js';
import type { Row } from './sheet.js';

export interface Play {
  kind: Kind;
  /** Milliseconds from 1970, on the file's clock. */
  time?: number;
  currency?: string;
  net: number;
  /** The first buy-in, with a tournament's fee. */
  buyIn?: number;
  /** All that was paid in, rebuys included. */
  cost?: number;
  bigBlind?: number;
  hands?: number;
  hours?: number;
}

export interface Fault {
  reason: SkipReason;
  column?: string;
  value?: string;
}

export type Remark = 'results-cells-ignored' | 'results-three-decimals' | 'results-profit-differs';

const MONEY_COLUMNS = [
  'net',
  'netBeforeFee',
  'loss',
  'buyIn',
  'fee',
  'rebuyCost',
  'addOnCost',
  'cost',
  'sold',
  'prize',
  'bounties',
  'expenses',
] as const;
const COUNT_COLUMNS = ['rebuys', 'addOns', 'entries'] as const;
type Amounts = Partial<Record<(typeof MONEY_COLUMNS | typeof COUNT_COLUMNS)[number], Money>>;

const HALF_CENT = 0.005;
const THREE_DIGITS = /^\D*[1-9]\d{0,2}([.,])\d{3}\D*$/;

/** The mark before the cents, if the sheet's money shows one and only one. */
function decimalMark({ rows, positions }: Layout): string | undefined {
  const places = MONEY_COLUMNS.flatMap((column) => positions[column] ?? []);
  const marks = new Set<string | undefined>();
  for (const { cells } of rows) {
    for (const at of places)
      marks.add(/([.,])(?:\d\d?|\d{4,})(?![\d.,]| ?[km])/i.exec(cells[at] ?? '')?.[1]);
  }
  marks.delete(undefined);
  return marks.size === 1 ? [...marks][0] : undefined;
}

export class PlayReader {
  /** The cells that were read, but that the user should check. */
  readonly remarks = new Map<Remark, CellAt & { count: number }>();
  /** Whether any row's kind had to be taken from `usualKind`. */
  usedUsualKind = false;
  private readonly mark: string | undefined;
  private readonly amountColumns: (keyof Amounts)[];
  private readonly headerCurrencies: (string | undefined)[];
  private row: Row = { line: 0, cells: [] };

  constructor(
    private readonly layout: Layout,
    private readonly usualKind: Kind,
    private readonly dateOrder?: DateOrder,
  ) {
    this.mark = layout.format === 'sheet' ? decimalMark(layout) : undefined;
    this.amountColumns = [...MONEY_COLUMNS, ...COUNT_COLUMNS].filter(
      (column) => layout.positions[column] !== undefined,
    );
    this.headerCurrencies = layout.headers.map(findCurrency);
  }

  read(row: Row): Play | Fault {
    this.row = row;
    const date = this.cell('date');
    const time = isBlank(date) ? undefined : readDate(date, this.dateOrder);
    const amounts: Amounts = {};
    for (const column of this.amountColumns) {
      if (isBlank(this.cell(column))) continue;
      amounts[column] = this.amount(column);
      if (!amounts[column]) return this.fault('amount-unreadable', column);
    }
    // A formula filled down past the last result leaves rows with nothing but a zero.
    const played = time !== undefined || amounts.buyIn !== undefined || this.cell('hands') !== '';
    if (!Object.values(amounts).some(({ value }) => played || value !== 0))
      return { reason: 'no-result' };
    if (time === undefined && !isBlank(date)) return this.fault('date-unreadable', 'date');

    const blinds = readBigBlind(this.cell('stakes'));
    const named = readKind(this.cell('kind')) ?? (blinds ? 'cash' : undefined);
    this.usedUsualKind ||= !named;
    const kind = named ?? this.usualKind;
    if (kind === 'tournament') amounts.buyIn ??= readMoney(this.cell('stakes'));

    const currencies = this.currencies(amounts);
    if (currencies.length > 1) return { reason: 'currencies-differ', value: currencies.join(', ') };
    const money = this.balance(amounts, kind);
    if ('reason' in money) return money;
    const currency = currencies.at(0) ?? findCurrency(this.cell('stakes'));
    return { kind, time, currency, ...money, ...(kind === 'cash' && this.volume(blinds)) };
  }

  private cell(column: Column): string {
    return this.row.cells[this.layout.positions[column] ?? -1] ?? '';
  }

  private at(column: Column): CellAt {
    const header = this.layout.headers[this.layout.positions[column] ?? -1];
    return { line: this.row.line, column: header, token: this.cell(column) };
  }

  private fault(reason: SkipReason, column: Column): Fault {
    return { reason, column: this.at(column).column, value: this.cell(column) };
  }

  private remark(code: Remark, column: Column): void {
    const first = this.remarks.get(code) ?? { ...this.at(column), count: 0 };
    first.count++;
    this.remarks.set(code, first);
  }

  private amount(column: keyof Amounts): Money | undefined {
    const cell = this.cell(column);
    if (column === 'rebuys' || column === 'addOns') {
      if (/^(?:yes|sim|[ysx]|true)$/i.test(cell)) return { value: 1 };
      if (/^(?:no|n[aã]o|n|false)$/i.test(cell)) return { value: 0 };
    }
    // A program's export writes no thousands marks, and a share of a result may need three decimals.
    if (this.layout.format !== 'sheet') return readMoney(cell, cell.includes('.'));
    if (this.mark !== undefined && THREE_DIGITS.exec(cell)?.[1] === this.mark)
      this.remark('results-three-decimals', column);
    return readMoney(cell);
  }

  /** A currency column settles what a dollar sign means, and any sign overrules a header. */
  private currencies(amounts: Amounts): string[] {
    const named = isBlank(this.cell('currency')) ? undefined : currencyCode(this.cell('currency'));
    const found = new Set(named ? [named] : []);
    for (const column of this.amountColumns) {
      const money = amounts[column];
      const sign =
        money?.currency ??
        (named ? undefined : this.headerCurrencies[this.layout.positions[column] ?? -1]);
      if (sign && money && (money.value !== 0 || found.size === 0) && !(named && sign === 'USD'))
        found.add(sign);
    }
    return [...found];
  }

  /** A profit that the file states is trusted: it may count rebuys or sold shares that no column shows. */
  private balance(amounts: Amounts, kind: Kind): Pick<Play, 'net' | 'buyIn' | 'cost'> | Fault {
    const { positions } = this.layout;
    const size = (column: keyof Amounts): number => Math.abs(amounts[column]?.value ?? 0);
    const fee = kind === 'tournament' && !amounts.buyIn?.summed ? size('fee') : 0;
    const entries = Math.max(size('entries'), 1 + size('rebuys')) + size('addOns');
    const buyIn = amounts.buyIn && size('buyIn') + fee;
    const extras = size('rebuyCost') + size('addOnCost') - size('sold');
    let cost = amounts.cost
      ? size('cost')
      : buyIn === undefined
        ? undefined
        : buyIn * entries + extras;
    const won = (amounts.prize?.value ?? 0) + size('bounties') - size('expenses');

    let net =
      amounts.net?.value ?? (amounts.netBeforeFee && amounts.netBeforeFee.value - fee * entries);
    if (amounts.loss) net = (net ?? 0) - size('loss');
    if (net === undefined) {
      if (positions.prize === undefined)
        return this.fault('amount-missing', positions.net === undefined ? 'netBeforeFee' : 'net');
      if (cost === undefined) {
        const paid = (['buyIn', 'cost', 'stakes'] as const).find(
          (column) => positions[column] !== undefined,
        );
        return this.fault('amount-missing', paid ?? 'prize');
      }
      // No prize is the usual end of a tournament, but a session with no cash-out may be unfinished.
      if (kind === 'cash' && this.cell('prize') === '')
        return this.fault('amount-missing', 'prize');
      if ((amounts.prize?.value ?? 0) < 0)
        throw inputError('prize-column-negative', {
          field: 'columns',
          headers: this.layout.headers,
          ...this.at('prize'),
        });
      net = won - cost;
    } else if (amounts.prize && amounts.net) {
      cost ??= Math.max(0, won - net);
      if (Math.abs(won - cost - net) > 3 * HALF_CENT) this.remark('results-profit-differs', 'net');
    }
    // Nobody loses more than they paid, so a larger loss shows rebuys that were not listed.
    return { net, buyIn: buyIn ?? cost, cost: cost === undefined ? cost : Math.max(cost, -net) };
  }

  /** A session counts even if its stakes or length cannot be read. */
  private volume(blinds?: number): Pick<Play, 'bigBlind' | 'hands' | 'hours'> {
    const optional = (
      column: Column,
      read: (cell: string) => number | undefined,
    ): number | undefined => {
      if (isBlank(this.cell(column))) return undefined;
      const value = read(this.cell(column));
      if (value !== undefined && value >= 1e-4 && value <= 1e9) return value;
      if (value !== 0) this.remark('results-cells-ignored', column);
      return undefined;
    };
    const plain = (cell: string): number | undefined => readMoney(cell)?.value;
    const minutes = (cell: string): number | undefined => readHours(cell, 1 / 60);
    const played = (end: string): number | undefined => {
      const span = hoursBetween(this.cell('start'), end, this.dateOrder);
      return span && span - (optional('breaks', minutes) ?? 0);
    };
    const hours =
      optional('hours', readHours) ?? optional('minutes', minutes) ?? optional('end', played);
    const pace = optional('handsPerHour', plain);
    return {
      bigBlind: optional('bigBlind', plain) ?? optional('stakes', () => blinds),
      hands: optional('hands', plain) ?? (hours && pace && hours * pace),
      hours,
    };
  }
}
