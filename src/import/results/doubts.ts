// Doubts about a sheet as a whole: guesses that change money, and columns that may hold some.
import type { Warning } from '../../base/error.js';
import { findMarkOfMoney, readMoney } from './cells.js';
import { isDate } from './dates.js';
import { GAMES } from './entries.js';
import { EXTRAS, judgeExtras, judgePrice } from './extras.js';
import { AMOUNT, findHeader, headerKey, matchHeader, plainKey, type Column } from './headers.js';
import type { Layout } from './layout.js';
import type { Play } from './play.js';
import { warning } from './problems.js';
import { cellAt } from './remarks.js';
import { amountAt, without } from './sample.js';
import { unusedColumns } from './unused.js';

type Doubt = (layout: Layout, plays: Play[]) => Warning[];

/** So many results with no loss among them are more likely a misreading than a run. */
const UNLIKELY_RUN = 8;
const FEWEST_SESSIONS = 5;
const MOST_KNOCKOUTS = 20;

/** Where the user has set a column, nothing about it is a guess. */
const guessed = ({ settings, positions }: Layout, column: Column): number | undefined =>
  column in settings ? undefined : positions[column];

const extras: Doubt = (layout) =>
  EXTRAS.flatMap(([count, money, price]) =>
    [count, money].flatMap((readAs) => {
      const { headers, positions } = layout;
      const at = guessed(layout, readAs);
      const { rebuys, addOns } = matchHeader([headers[at ?? -1] ?? '']).candidates;
      const isSettled = (positions.cost ?? positions[price]) !== undefined;
      if (at === undefined || !(rebuys ?? addOns) || isSettled) return [];
      const { doubt } = judgeExtras(at, layout);
      return doubt
        ? warning('results-count-or-money', { ...cellAt(headers, doubt, at), readAs })
        : [];
    }),
  );

/** Money beside a count of rebuys may be for one of them or for all. */
const prices: Doubt = (layout) =>
  EXTRAS.flatMap(([count, money, price]) => {
    const { headers, positions } = layout;
    const readAs = positions[price] === undefined ? money : price;
    const at = guessed(layout, readAs);
    const countAt = positions[count] ?? matchHeader(headers).candidates[count]?.[0];
    const isChecked =
      positions.cost !== undefined ||
      (positions.net !== undefined && positions.prize !== undefined);
    if (at === undefined || countAt === undefined || countAt === at || isChecked) return [];
    const { doubt } = judgePrice(countAt, at, layout);
    return doubt
      ? warning('results-price-or-total', { ...cellAt(headers, doubt, at), readAs })
      : [];
  });

/** A fee of a tenth of the buy-in is on top of it. Any other may be within it. */
const fee: Doubt = (layout, plays) => {
  const { headers, positions, sample } = layout;
  const at = guessed(layout, 'fee');
  const { buyIn, cost, net, prize } = positions;
  const checked = cost !== undefined || (net !== undefined && prize !== undefined);
  if (checked || !plays.some(({ kind }) => kind === 'tournament')) return [];
  const row = sample.find((some) => {
    const [paid, entry] = [Math.abs(amountAt(some, at)), readMoney(some.cells[buyIn ?? -1] ?? '')];
    return paid > 0 && entry && !entry.summed && Math.abs(10 * paid - Math.abs(entry.value)) > 0.01;
  });
  return row ? [warning('results-fee-added', cellAt(headers, row, at))] : [];
};

/** A plain "Bounty" may count knockouts, be part of the buy-in, or be in the prize already. */
const bounties: Doubt = (layout) => {
  const { headers, positions, sample } = layout;
  const at = guessed(layout, 'bounties');
  const rows = sample.filter((row) => amountAt(row, at) !== 0);
  if (at === undefined || positions.net !== undefined || rows.length === 0) return [];
  const all = (fits: (row: (typeof rows)[number]) => boolean): boolean => rows.every(fits);
  const counts =
    !findMarkOfMoney(headers[at]) &&
    all((row) => /^\d+$/.test(row.cells[at]) && amountAt(row, at) <= MOST_KNOCKOUTS);
  const paidFor = all((row) => amountAt(row, at) <= Math.abs(amountAt(row, positions.buyIn)));
  const inPrize = all((row) => amountAt(row, at) <= amountAt(row, positions.prize));
  const saysWon = /won|winning|earn|collected|ganh|recebid|prize|premi/.test(plainKey(headers[at]));
  return counts || inPrize || (paidFor && !saysWon)
    ? [warning('results-bounties-added', cellAt(headers, rows[0], at))]
    : [];
};

/** Losses shown only by a colour, or a column of prizes or balances under the name of a profit. */
const noLosses: Doubt = (layout, plays) => {
  const { headers, positions } = layout;
  const at = guessed(layout, 'net');
  if (at === undefined || positions.prize !== undefined || plays.some(({ net }) => net < 0))
    return [];
  const key = plainKey(headers[at]);
  const vague =
    (positions.buyIn !== undefined && /^result/.test(key)) ||
    (AMOUNT.test(key) && positions.outcome === undefined);
  const wipedOut = plays.some(({ net, cost }) => net === 0 && cost);
  return plays.length >= UNLIKELY_RUN || vague || wipedOut
    ? [warning('results-no-losses', { column: headers[at] })]
    : [];
};

/** "25/50" may be cents. Then buy-ins and swings come to a few big blinds at most. */
const largeBlinds: Doubt = ({ headers, positions }, plays) => {
  let [sessions, small] = [0, 0];
  let bought = false;
  for (const { bigBlind, buyIn, net } of plays) {
    if (!bigBlind) continue;
    sessions++;
    bought ||= Boolean(buyIn);
    if (Math.max(buyIn ?? 0, Math.abs(net)) < 4 * bigBlind) small++;
  }
  const column = headers[positions.bigBlind ?? positions.stakes ?? -1];
  return small > 0.8 * sessions && (bought || sessions >= FEWEST_SESSIONS)
    ? [warning('results-blinds-large', { column })]
    : [];
};

/** A column may count several tournaments in a row, as a tracker's summary does. */
const summed: Doubt = (layout, plays) => {
  const { headers, positions, sample } = layout;
  const at = findHeader(headers, GAMES);
  const row = sample.find(
    ({ cells }) => /^\d{1,5}$/.test(cells[at] ?? '') && Number(cells[at]) > 1,
  );
  if (!row) return [];
  if (at === guessed(layout, 'entries'))
    return [warning('results-buy-in-multiplied', cellAt(headers, row, at))];
  // Otherwise the profit does not hold, and the column has its warning as an unused one.
  const holds = (positions.net ?? positions.cost) !== undefined || at === positions.entries;
  const ofTournaments =
    /tourn|torneio/i.test(headers[at]) || plays.some(({ kind }) => kind === 'tournament');
  return holds && ofTournaments ? [warning('results-rows-summed', { column: headers[at] })] : [];
};

/** A row above the header that has a date and then an amount looks like a result, not a title. */
const rowsAbove: Doubt = ({ above, headerLine }) => {
  const row = above.find(
    ({ cells }) =>
      isDate(cells.find(Boolean) ?? '') && cells.some((cell) => readMoney(cell) && !isDate(cell)),
  );
  return row && headerLine ? [warning('results-rows-above', { line: row.line, headerLine })] : [];
};

/** Only of SharkScope's English "Result" do real exports show what it leaves out. */
const rake: Doubt = (layout) => {
  const column = layout.headers[guessed(layout, 'netBeforeFee') ?? -1] ?? 'Result';
  return headerKey(column) === 'result' ? [] : [warning('results-rake-assumed', { column })];
};

const OF_SHEETS = [
  extras,
  prices,
  fee,
  bounties,
  unusedColumns,
  noLosses,
  largeBlinds,
  summed,
  rowsAbove,
];

export function sheetDoubts(layout: Layout, plays: Play[]): Warning[] {
  const played = { ...layout, sample: without(layout.sample, 'total') };
  const doubts = layout.format === 'sheet' ? OF_SHEETS : [rake, rowsAbove];
  return doubts.flatMap((doubt) => doubt(played, plays));
}
