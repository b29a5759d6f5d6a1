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

/** Players write a deposit in whichever of these columns is at hand. */
const AMOUNT_COLUMNS = ['transfer', 'net', 'loss', 'buyIn', 'cost', 'prize', 'expenses'] as const;

/** The row's one amount. Several columns may repeat it, as a buy-in of 200 and a profit of -200 do. */
function amountIn({ cells }: Row, { positions, headers, format }: Layout): Marked | undefined {
  const amounts: Marked[] = [];
  for (const at of AMOUNT_COLUMNS.flatMap((column) => positions[column] ?? [])) {
    const cell = cells[at] ?? '';
    if (isBlank(cell)) continue;
    const money = readMoney(cell, format !== 'sheet' && cell.includes('.'));
    if (!money) return undefined;
    if (money.value !== 0) amounts.push({ ...money, headerMark: findMarkOfMoney(headers[at]) });
  }
  return new Set(amounts.map(({ value }) => Math.abs(value))).size === 1 ? amounts[0] : undefined;
}

/** The reader gives nothing for a row that leaves its kind, amount or date in doubt. */
export function transferReader(
  layout: Layout,
  dates: DateColumn,
  remarks: Remarks,
): (row: Row, label: string) => Transfer | undefined {
  const { positions, headers } = layout;
  const describer = new Describer(layout);
  return (row, label) => {
    const says = (kind: TransferKind): boolean => WORDS[kind].test(fold(label));
    // "Deposit bonus" is a bonus.
    const named = (['bonus', 'expense', 'deposit', 'withdrawal'] as const).find(says);
    const amount = amountIn(row, layout);
    if (!named || !amount) return undefined;
    const date = row.cells[positions.date ?? -1] ?? '';
    const time = dates.readQuietly(date);
    if (time === undefined && !isBlank(date) && date !== label) return undefined;
    const { currencies } = rowCurrency(row.cells[positions.currency ?? -1] ?? '', [amount]);
    if (currencies.length > 1 || (named === 'bonus' && amount.value < 0)) return undefined;

    const isEither = named === 'deposit' && says('withdrawal');
    if (isEither)
      remarks.add('results-transfer-by-sign', cellAt(headers, row, row.cells.indexOf(label)));
    const kind = isEither && amount.value < 0 ? 'withdrawal' : named;
    const net = TRANSFER_SIGNS[kind] * Math.abs(amount.value);
    const { venue, notes, id } = describer.read(row);
    return { kind, time, currency: currencies.at(0), net, venue, notes, id };
  };
}
