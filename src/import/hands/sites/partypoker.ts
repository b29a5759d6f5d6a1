// partypoker. Older hands end on "Ana wins $5". Newer ones end on a summary of every player.
import { balance } from '../balance.js';
import type { Format } from '../format.js';
import { paidBy, type Hand, type Site } from '../hand.js';
import { boundStacks, markAllIn, seatLatecomer } from '../latecomers.js';
import { DOES, HAPPENS, headerOf, lineReader, seatLine, type PlayerLine } from '../lines.js';
import { eitherReading, HandFault } from '../problems.js';
import { Replay } from '../replay.js';
import { setCurrency } from '../stakes.js';
import { buyInOf, centsAfter, centsAt, centsBy, currencyIn, gameIn, timeIn } from '../tokens.js';
import { DEALING_WORDING } from './888poker.js';
import { postUnlistedBlinds, seatStranger } from './partypoker-seats.js';
import { finish, finished } from './pokerstars.js';

/** "balance $44.16, bet $23.17, collected $41.47, net +$18.30[ 9c, 7h ]". */
const summarised: PlayerLine = (hand, player, line, at) => {
  const rest = line.slice(at);
  if (player.cashOut === 0) player.won += centsAfter(rest, 'collected') ?? 0;
  const error = (centsBy(rest, /, (?:bet|lost) (.*)/) ?? Infinity) - paidBy(player);
  if (Math.abs(error) <= hand.slack) hand.correct(player, error);
  DOES.show(hand, player, line, at);
};

/** A player who is listed with no chips has bought in since. */
const blind =
  (post: PlayerLine): PlayerLine =>
  (hand, player, line, at) => {
    if (player.stack === 0 && !hand.tournament) seatLatecomer(hand, player.name);
    post(hand, player, line, at);
  };

const readLines = lineReader({
  seatStranger,
  player: {
    ...DEALING_WORDING.player,
    ' posts small blind': blind(DOES.smallBlind),
    ' posts big blind': blind(DOES.bigBlind),
    ' posts big blind + dead': blind(DOES.bothBlinds),
    ' is all-In'(hand, player, line, at) {
      if (line.includes('[', at)) DOES.put(hand, player, line, at);
      markAllIn(player);
    },
    " doesn't show": DOES.show,
    ' wins '(hand, player, line, at) {
      if (/\d$/.test(line)) throw new HandFault('cut-off');
      hand.ended = true;
      DOES.collect(hand, player, line, at);
    },
    ' Cashout Amount is'(hand, player, line, at) {
      hand.potsWithheld = true;
      player.cashOut += centsAt(line, at);
    },
    ' finished in ': finished,
    ' balance ': summarised,
    ' Cashed out': summarised,
  },
  table: {
    ...DEALING_WORDING.table,
    seat: seatLine,
    'Table '(hand, line) {
      hand.button = Number(/Seat (\d+) is the button$/.exec(line)?.[1] ?? hand.button);
    },
    '** Dealing Flop': HAPPENS.street,
    '** Dealing Turn': HAPPENS.street,
    '** Dealing River': HAPPENS.street,
    'Main Pot:'(hand, line) {
      const rake = centsAfter(line, 'Rake:');
      hand.ended = true;
      hand.rakeStated = rake !== undefined;
      hand.rake = rake ?? 0;
    },
    // "Ana finished in 1 place and received $3 USD".
    'Player '(hand, line, at) {
      const end = line.lastIndexOf(' finished in ');
      const player = hand.players.find(({ name }) => end > 0 && name === line.slice(at, end));
      if (player) finish(hand, player, centsAt(line, end) / 100, line.slice(end));
    },
  },
});

/** Hold'em Manager exports every site's hands in this layout, and names the site in brackets. */
const EXPORTED = new Map<string | undefined, Site>([
  [undefined, 'partypoker'],
  ['Party Poker', 'partypoker'],
  ['Poker Stars', 'pokerstars'],
  ['PokerBros', 'pokerbros'],
  ['WPN', 'wpn'],
]);

/** "(Buyin $10 + $1)", "$11 USD Buy-in" or "$10 Buy-in + $1 Entry Fee". */
const PRICE = /Buyin ([^)]*)|((?:\p{Sc} )?\S+ (?:[A-Z]{3} )?)Buy-in(?: +(\+ \S+) Entry Fee)?/u;
/** The new layout has its currency's sign only at the seats. */
const FIRST_STACK = /^ *seat ?\d+: .{1,60}?\( ?(\D{0,4}\d[\d., ]*[^()\d]{0,5})\)(?: - .*)? *$/im;

function begin(text: string): Replay {
  const [, id, room, title, table] = headerOf(
    text,
    /Game (\w+) \**(?: *\((.*)\))?.*\s+(.*)\s+(.*)\n/,
  );
  const site = EXPORTED.get(room);
  if (!site) throw new HandFault('no-header');
  const hand = new Replay(site, id, gameIn(title));
  // An export gives every hand the same number.
  if (room) hand.identity += ` ${title} ${table}`;
  hand.time = timeIn(title);
  hand.bigBlind = centsBy(title, /^[^/ ]*\d\/(\S*\d)/) ?? 0;
  hand.irregular = !/\bNL\b/.test(title);
  const event = /Tournament #(\d+)|Trny: ?(\d+)|Tourney Hand .*\s+Table (\d+)/.exec(text);
  if (event) {
    const [, listed = '', stake = '', fee = ''] = PRICE.exec(title) ?? [];
    const price = listed + stake + fee;
    const number = event.slice(1).join('');
    hand.tournament = { id: number, currency: currencyIn(price), buyIn: buyInOf(price) };
  } else if (table.includes('Real Money')) {
    const stack = FIRST_STACK.exec(text)?.[1];
    const stakes = /^\S+(?: [A-Z]{3})?/.exec(title)?.[0] ?? '';
    setCurrency(hand, currencyIn(stakes) ? stakes : (stack ?? ''), true);
    if (site === 'pokerbros') hand.doubt('club-chips');
  }
  return hand;
}

/** "Blinds-Antes(400/800 -25)", or in limit games "Stakes(800/1,600)", which are the bets. */
const LEVEL = /^\s*(Blinds|Stakes)[\w-]*\(([^/]+)\/(.+)\)/m;
const DEAL = '** Dealing down cards';

function replay(text: string, withSmallBlind = true): Hand {
  const hand = begin(text);
  const [, kind, low, high] = LEVEL.exec(text) ?? [];
  if (kind) hand.bigBlind = centsAt(kind === 'Stakes' ? low : high);
  const deal = Math.max(0, text.indexOf(DEAL));
  readLines(hand, `${text.slice(0, deal)}\n`);
  if (kind && hand.tournament && !hand.small && hand.bigBlinds.length === 0) {
    const small = kind === 'Stakes' ? hand.bigBlind / 2 : centsAt(low);
    postUnlistedBlinds(hand, text, withSmallBlind ? small : 0);
  }
  // The new layout writes a tournament's bets a few chips out, and its summary has them right.
  if (hand.tournament && text.includes('** Summary'))
    hand.slack = Math.max(400, ...hand.players.map(({ stack }) => stack / 1e6));
  readLines(hand, deal > 0 ? text.slice(deal) : text);
  boundStacks(hand);
  return balance(hand, 'in-winnings');
}

/** Where the Mac client leaves out a line break. */
const RUN_ON = /(is sitting out|does not show cards\.|from the (?:main|side) pot[^.\n]*\.)(?=\S)/g;

function read(saved: string): Hand {
  const text = saved.replace(RUN_ON, '$1\n');
  return eitherReading(
    () => replay(text),
    () => replay(text, false),
  );
}

export const PARTYPOKER: Format = { start: /\*{5} Hand History [Ff]or Game /, read };
