// WPN's tournament results: the .ots files that the client saves, and the account's history page.
import type { FileState, Format } from '../format.js';
import type { Finisher, Summary } from '../hand.js';
import { HandFault } from '../problems.js';
import { buyInOf, centsAt, centsOf, currencyIn, timeIn } from '../tokens.js';

interface OtsRow {
  player_name?: unknown;
  finish_position?: unknown;
  prize?: unknown;
  ticket_value?: unknown;
}

function parseOts(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text.slice(0, text.lastIndexOf('}') + 1)) as Record<string, unknown>;
  } catch {
    throw new HandFault('cut-off');
  }
}

const finisherOf = (row: OtsRow | null): Finisher => ({
  name: String(row?.player_name),
  place: centsOf(row?.finish_position) / 100,
  prize: centsOf(row?.prize ?? 0) + centsOf(row?.ticket_value ?? 0),
});

/** Only the file's name holds the price: "TS20260214 T123 E456 NL Hold'em $3.00 + $0.30.ots". */
const PRICE = /([^\w\s]?\d[\d,]*\.\d\d)[ _+]+([^\w\s]?\d[\d,]*\.\d\d)(?: \(\d+\))?\.ots$/i;

/** The file is written when an entry of the hero's ends, and has a row for every entry so far. */
function readOts(text: string, file: FileState): Summary {
  const ots = parseOts(text);
  const { tournament_finishes_and_winnings: rows, player_count: count, prize_pool: pool } = ots;
  const id = /\d+/.exec(String(ots.tournament_number))?.[0];
  if (!/winning ?poker/i.test(String(ots.network_name))) throw new HandFault('no-header');
  if (!id || !Array.isArray(rows)) throw new HandFault('unreadable');
  const [, stake, fee] = PRICE.exec(file.name) ?? [];
  const entrants = typeof count === 'number' ? count : rows.length;
  const prizeCurrency = currencyIn(String(ots.currency));
  // A pool of just the buy-ins leaves no room for bounties, rebuys or add-ons.
  const plain = stake && centsOf(pool ?? 0) === entrants * centsAt(stake);
  return {
    site: 'wpn',
    id,
    currency: currencyIn(stake) ?? prizeCurrency,
    prizeCurrency,
    buyIn: stake ? buyInOf(`${stake}+${fee}`) : undefined,
    time: timeIn(String(ots.start_date_utc)),
    entrants,
    finishers: (rows as OtsRow[]).map(finisherOf),
    owner: file.name.split(/[\\/]/).at(-2),
    caveat: plain ? undefined : 'extras-unstated',
  };
}

export const WPN_SUMMARY: Format = {
  start: /(?<!:\s{0,9})\{\s{0,9}"spec_version"(?=[^{}]{0,180}"T#\d)/,
  long: true,
  read: readOts,
};

const HISTORY_PAGE = 'wpn-history';
/** Buy-in, fee, rebuys, add-ons and winnings each have a column for dollars and three for other funds. */
const FIRST_AMOUNT = 3;
const FUNDS = 4;

function readRow(text: string, file: FileState): Summary {
  if (file.header !== HISTORY_PAGE) throw new HandFault('no-header');
  const row = text.slice(0, Math.max(0, text.indexOf('</tr>')));
  const cells = Array.from(row.matchAll(/<td>([^<]*)<\/td>/g), ([, cell]) => cell);
  const [registered, started] = cells.slice(FIRST_AMOUNT + 5 * FUNDS);
  if (!started) throw new HandFault('cut-off');
  const amounts = cells.slice(FIRST_AMOUNT, FIRST_AMOUNT + 5 * FUNDS).map((cell) => centsAt(cell));
  const [stake, fee, rebuys, addOns, prize] = amounts.filter((_, at) => at % FUNDS === 0);
  const inDollars = amounts.every((amount, at) => at % FUNDS === 0 || amount === 0);
  return {
    site: 'wpn',
    id: cells[0],
    name: cells[2].replaceAll('&amp;', '&'),
    currency: currencyIn(cells[FIRST_AMOUNT]),
    buyIn: inDollars ? stake + fee : undefined,
    time: timeIn(started.replace(/(\d+)\/(\d+)\/(\d+)/, '$3/$1/$2')),
    entry: registered,
    rebuyCost: rebuys + addOns,
    prize,
    bounties: 0,
  };
}

export const WPN_HISTORY_PAGE: Format = {
  start: /Sort\$ID[^>]{0,20}>Tourney ID</,
  leads: true,
  read(_, file) {
    file.header = HISTORY_PAGE;
    return undefined;
  },
};
export const WPN_HISTORY_ROW: Format = {
  start: /<td>\d{5,10}<\/td><td>[^<]{3,30}<\/td><td>[^<]{0,120}<\/td><td>\$/,
  read: readRow,
};
