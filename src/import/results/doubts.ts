// Doubts about a sheet as a whole: guesses that change money, and columns that may hold some.
import type { Warning } from '../../base/error.js';
import { findMarkOfMoney, readMoney } from './cells.js';
import { isDate } from './dates.js';
import { EXTRAS, judgeExtras } from './extras.js';
import {
  findHeader,
  headerKey,
  matchHeader,
  MONEY_COLUMNS,
  plainKey,
  type Column,
} from './headers.js';
import type { Layout } from './layout.js';
import type { Play } from './play.js';
import { warning } from './problems.js';
import { cellAt } from './remarks.js';
import { amountAt, without } from './sample.js';

type Doubt = (layout: Layout, plays: Play[]) => Warning[];

/** So many results with no loss among them are more likely a misreading than a run. */
const UNLIKELY_RUN = 8;
const FEWEST_SESSIONS = 5;
const MOST_ENTRIES = 10;
const MOST_KNOCKOUTS = 20;
/** Headers of money that a profit worked out from buy-in and prize would miss. */
const PART_OF_PROFIT =
  /rebuy|recompra|reentr|addon|bount|^p?kos?$|knockout|prize(?!pool)|premi|ticket|fee|^rake$|taxa|^tips?|gorjeta|expens|despes|cost|custo|buyin|cashout/;
/** And those that even a stated profit may leave out. */
const BESIDE_PROFIT =
  /^(?:staking|staked|backer|swap|sold|vend|action|markup|myshare|minhaparte|cotas?$)/;

/** Where the user has set a column, nothing about it is a guess. */
const guessed = ({ settings, positions }: Layout, column: Column): number | undefined =>
  column in settings ? undefined : positions[column];

const extras: Doubt = (layout) =>
  EXTRAS.flat().flatMap((readAs) => {
    const at = guessed(layout, readAs);
    const header = layout.headers[at ?? -1] ?? '';
    const { rebuys, addOns } = matchHeader([header]).candidates;
    if (at === undefined || !(rebuys ?? addOns) || layout.positions.cost !== undefined) return [];
    const { doubt } = judgeExtras(at, layout);
    return doubt
      ? warning('results-count-or-money', { ...cellAt(layout.headers, doubt, at), readAs })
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
  const saysWon = /won|winning/.test(plainKey(headers[at]));
  return counts || inPrize || (paidFor && !saysWon)
    ? [warning('results-bounties-added', cellAt(headers, rows[0], at))]
    : [];
};

const unusedColumns: Doubt = ({ headers, positions, settings, sample }) => {
  const used = MONEY_COLUMNS.flatMap((column) => positions[column] ?? []);
  const taken = Object.values(positions);
  const workedOut = positions.net === undefined && positions.cost === undefined;
  return headers.flatMap((header, at) => {
    const key = plainKey(header) || headerKey(header);
    const idle = at === positions.expenses && positions.prize === undefined;
    if (!key || (taken.includes(at) && !idle)) return [];
    const meanings = Object.keys(matchHeader([header]).candidates);
    if (!idle && meanings.some((column) => column in settings)) return [];
    // A second column of the same name is a table beside the first, or another currency.
    const twin = used.find((place) => place !== at && plainKey(headers[place]) === key);
    const replaced = EXTRAS.some(
      ([count, money]) =>
        meanings.includes(count) &&
        positions[money] !== undefined &&
        key !== plainKey(headers[positions[money]]),
    );
    const matters =
      idle ||
      BESIDE_PROFIT.test(key) ||
      (workedOut &&
        PART_OF_PROFIT.test(key) &&
        !replaced &&
        !meanings.includes('fee') &&
        !/^(?:avg|average|total)|medio$/.test(key));
    const entries =
      workedOut &&
      /^(?:entries|entradas)$/.test(key) &&
      sample.every((row) => amountAt(row, at) <= MOST_ENTRIES);
    const row = sample.find((some) => {
      const cell = some.cells[at] ?? '';
      if (twin !== undefined)
        return amountAt(some, at) !== 0 && (headers[twin] === header || amountAt(some, twin) === 0);
      return entries ? amountAt(some, at) > 1 : matters && /[1-9]/.test(cell);
    });
    return row ? warning('results-column-unused', cellAt(headers, row, at)) : [];
  });
};

/** Losses shown only by a colour, or a column of prizes or balances under the name of a profit. */
const noLosses: Doubt = (layout, plays) => {
  const { headers, positions } = layout;
  const at = guessed(layout, 'net');
  if (at === undefined || positions.prize !== undefined || plays.some(({ net }) => net < 0))
    return [];
  const vague = positions.buyIn !== undefined && /^result/.test(plainKey(headers[at]));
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
const summed: Doubt = ({ headers, sample }) => {
  const at = findHeader(
    headers,
    /^(?:(?:numberof|numerode|nde|qtd|qtdde)?(?:tournaments|tourneys|torneios))$/,
  );
  const several = sample.some(
    ({ cells }) => /^\d{1,5}$/.test(cells[at] ?? '') && Number(cells[at]) > 1,
  );
  return several ? [warning('results-rows-summed', { column: headers[at] })] : [];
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

const OF_SHEETS = [extras, fee, bounties, unusedColumns, noLosses, largeBlinds, summed, rowsAbove];

export function sheetDoubts(layout: Layout, plays: Play[]): Warning[] {
  const played = { ...layout, sample: without(layout.sample, 'total') };
  const doubts = layout.format === 'sheet' ? OF_SHEETS : [rake, rowsAbove];
  return doubts.flatMap((doubt) => doubt(played, plays));
}
