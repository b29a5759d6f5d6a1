// One row of a results file as a cash session or a tournament.
import { AmountReader, type Amounts } from './amounts.js';
import {
  findMarkOfMoney,
  isBlank,
  readHours,
  readKind,
  readMoney,
  type PlayKind,
} from './cells.js';
import { hoursBetween, type DateColumn } from './dates.js';
import { Describer } from './description.js';
import type { Play } from './entry.js';
import type { Column } from './headers.js';
import { readOutcome } from './labels.js';
import type { Layout } from './layout.js';
import { memoized } from './memo.js';
import { inputError, type CellAt, type CellDoubt, type SkipReason } from './problems.js';
import { cellAt, type Remarks } from './remarks.js';
import { blindsCurrency, rowCurrency } from './row-currency.js';
import { amountAt, without } from './sample.js';
import type { Row } from './sheet.js';
import { isNamedAbroad, readStakes, type Stakes } from './stakes.js';

export type { Play } from './entry.js';

export interface Fault {
  reason: SkipReason;
  column?: string;
  value?: string;
  inBankroll?: boolean;
}

const HALF_CENT = 0.005;

export class PlayReader {
  /** Whether any row's kind had to be taken from `usualKind`. */
  usedUsualKind = false;
  readonly amounts: AmountReader;
  private readonly describer: Describer;
  private readonly stakesOf = memoized(readStakes);
  private readonly kindOf = memoized(readKind);
  private readonly markOf = memoized(findMarkOfMoney);
  /** Whether the profit column shows its losses with a minus. */
  private readonly signed: boolean;
  private row: Row = { line: 0, cells: [] };

  constructor(
    private readonly layout: Layout,
    private readonly usualKind: PlayKind,
    private readonly dates: DateColumn,
    private readonly remarks: Remarks,
  ) {
    this.amounts = new AmountReader(layout);
    this.describer = new Describer(layout);
    this.signed = without(without(layout.sample, 'total'), 'ledger').some(
      (row) => amountAt(row, layout.positions.net ?? layout.positions.netBeforeFee) < 0,
    );
  }

  read(row: Row): Play | Fault {
    this.row = row;
    const date = this.cell('date');
    const time = isBlank(date) ? undefined : this.dates.read(date, row.line);
    const { amounts, marked, unreadable } = this.amounts.read(row);
    if (unreadable) return this.fault('amount-unreadable', unreadable);
    // A formula filled down past the last result leaves rows with nothing but a zero.
    const played = time !== undefined || amounts.buyIn !== undefined || this.cell('hands') !== '';
    if (!marked.some(({ value }) => played || value !== 0)) return { reason: 'no-result' };
    if (time === undefined && !isBlank(date)) return this.fault('date-unreadable', 'date');

    const stakes = this.stakesOf(this.cell('stakes'));
    const named = this.kindOf(this.cell('kind')) ?? (stakes ? 'cash' : undefined);
    this.usedUsualKind ||= !named;
    const kind = named ?? this.usualKind;
    if (kind === 'tournament' && !amounts.buyIn) {
      amounts.buyIn = readMoney(this.cell('stakes'));
      const headerMark = this.markOf(this.at('stakes').column);
      if (amounts.buyIn) marked.push({ ...amounts.buyIn, headerMark });
    }

    const { currencies, disputed } = rowCurrency(this.cell('currency'), marked);
    if (currencies.length > 1) return { reason: 'currencies-differ', value: currencies.join(', ') };
    if (disputed) this.remark('results-currency-differs', 'currency');
    const money = this.balance(amounts, kind);
    if ('reason' in money) return money;
    const { net, buyIn, cost } = money;
    const currency = currencies.at(0);
    const { venue, game, notes, id } = this.describer.read(row);
    if (kind === 'tournament')
      return { kind, time, currency, net, buyIn, cost, venue, game, notes, id };
    const { bigBlind, hands, hours } = this.volume(stakes?.bigBlind);
    const blinds = this.blindsCurrency(stakes, currency);
    return {
      kind,
      time,
      currency,
      net,
      buyIn,
      cost,
      bigBlind,
      blindsCurrency: blinds,
      stakes: bigBlind && stakes ? this.cell('stakes') : undefined,
      hands,
      hours,
      venue,
      game,
      notes,
      id,
    };
  }

  private cell(column: Column): string {
    const at = this.layout.positions[column];
    return at === undefined ? '' : (this.row.cells[at] ?? '');
  }

  private at(column: Column): CellAt {
    return cellAt(this.layout.headers, this.row, this.layout.positions[column]);
  }

  private fault(reason: SkipReason, column: Column): Fault {
    return { reason, column: this.at(column).column, value: this.cell(column) };
  }

  private remark(code: CellDoubt, column: Column): void {
    this.remarks.ifCounted(code, this.at(column));
  }

  private blindsCurrency(stakes?: Stakes, currency?: string): string | undefined {
    const column = isBlank(this.cell('bigBlind')) ? 'stakes' : 'bigBlind';
    const mark = this.markOf(this.cell(column)) ?? this.markOf(this.at(column).column);
    if (mark) return blindsCurrency(mark, this.cell('currency'));
    if (isNamedAbroad(stakes, currency)) this.remark('results-blinds-named', 'stakes');
    return undefined;
  }

  /** Where the profits have no signs, a word such as "Loss" gives one. */
  private withOutcome(net: number): number {
    const word = this.cell('outcome');
    if (!word || (readOutcome(word) ?? 0) * net >= 0) return net;
    this.remark(this.signed ? 'results-word-differs' : 'results-sign-from-word', 'outcome');
    return this.signed ? net : -Math.abs(net);
  }

  /** A profit that the file states is trusted: it may count rebuys or sold shares that no column shows. */
  private balance(amounts: Amounts, kind: PlayKind): Pick<Play, 'net' | 'buyIn' | 'cost'> | Fault {
    const { positions, format } = this.layout;
    const size = (column: keyof Amounts): number => Math.abs(amounts[column]?.value ?? 0);
    const fee = kind === 'tournament' && !amounts.buyIn?.summed ? size('fee') : 0;
    const again = Math.max(size('entries') - 1, size('rebuys'));
    // Those with no price of their own cost one entry each.
    const entries =
      1 + (amounts.rebuyPrice ? 0 : again) + (amounts.addOnPrice ? 0 : size('addOns'));
    const priced = again * size('rebuyPrice') + size('addOns') * size('addOnPrice');
    const buyIn = amounts.buyIn && size('buyIn') + fee;
    const extras = priced + size('rebuyCost') + size('addOnCost') - size('sold');
    let cost = amounts.cost
      ? size('cost')
      : buyIn === undefined
        ? undefined
        : buyIn * entries + extras;
    const won = (amounts.prize?.value ?? 0) + size('bounties') - size('expenses');

    if (amounts.cost && size('cost') < size('buyIn'))
      this.remark('results-cost-below-buy-in', 'cost');
    if (size('sold') > 0 && format !== 'sheet') this.remark('results-shares-assumed', 'sold');

    // SharkScope's result already has the rake of each re-entry in it.
    const feesLeftOut = format === 'sharkscope' ? fee : fee * entries;
    let net = amounts.net
      ? this.withOutcome(amounts.net.value)
      : amounts.netBeforeFee && this.withOutcome(amounts.netBeforeFee.value) - feesLeftOut;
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
      const span = hoursBetween(this.cell('start'), end, this.dates.order);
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
