// iPoker: a <session> of <game> elements. Each is read alone, since a session still being played
// is not yet well-formed XML.
import { balance } from '../balance.js';
import type { FileState, Format } from '../format.js';
import type { Hand, Player, Summary, Tournament } from '../hand.js';
import { HandFault } from '../problems.js';
import { Replay } from '../replay.js';
import { buyInOf, cardsIn, centsAt, centsBy, currencyIn, gameIn, timeIn } from '../tokens.js';

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
const LONGEST_SESSION_HEADER = 5000;

/** Some exports spell the euro sign as its Windows-1252 byte, "\x80". */
const plain = (text = ''): string =>
  text.replace(
    /&(amp|lt|gt|quot|apos);|&#(\d{1,6}|x[\da-fA-F]{1,5});|\\x80/g,
    (_, name: string, code?: string) =>
      code ? String.fromCodePoint(Number(`0${code}`)) : (ENTITIES[name] ?? '€'),
  );
const element = (xml: string, name: string): string =>
  plain(new RegExp(`<${name}>([^<]*)`).exec(xml)?.[1]);

function attributesOf(tag: string): Record<string, string | undefined> {
  const pairs = [...tag.matchAll(/ (\w{1,20})="([^"]*)"/g)];
  return Object.fromEntries(pairs.map(([, name, value]) => [name, plain(value)]));
}

/** Cards are written suit first: "H10 SA". */
const cardsOf = (text: string): number[] =>
  cardsIn(
    text.replace(/([CDHS])(10|\w)/gi, (_, suit: string, rank: string) => rank + suit.toLowerCase()),
  );

function tournamentOf(header: string): Tournament | undefined {
  const name = element(header, 'tournamentname');
  if (!name) return undefined;
  const price = element(header, 'totalbuyin') || element(header, 'buyin');
  const number = /(\d{1,20})\)?$/.exec(element(header, 'tablename'))?.[1];
  return {
    id: element(header, 'tournamentcode') || (number ?? name),
    name,
    currency: currencyIn(price) ?? currencyIn(element(header, 'currency')),
    buyIn: buyInOf(price),
  };
}

function readSession(text: string, file: FileState): Summary | undefined {
  const header = (file.header = text.slice(0, LONGEST_SESSION_HEADER));
  const tournament = tournamentOf(header);
  const place = Number(element(header, 'place'));
  if (!tournament || !(place > 0)) return undefined;
  const prize = centsBy(element(header, 'win'), /(\d.*)/);
  return {
    site: 'ipoker',
    ...tournament,
    time: timeIn(element(header, 'startdate')),
    place,
    prize,
  };
}

type Action = (hand: Replay, player: Player, sum: number) => void;

const put: Action = (hand, player, sum) => hand.put(player, sum);
/** By an action's `type`. Those that are not here, such as sitting out, move no money. */
const ACTIONS = new Map<string | undefined, Action>([
  ['0', (hand, player) => hand.fold(player)],
  ['1', (hand, player, sum) => hand.postSmall(player, sum)],
  ['2', (hand, player, sum) => hand.postBig(player, sum)],
  ['3', put],
  ['4', put],
  ['5', put],
  ['6', put],
  ['7', put],
  ['15', (hand, player, sum) => hand.postAnte(player, sum)],
  ['23', (hand, player, sum) => hand.raiseTo(player, sum)],
]);

function playRound(hand: Replay, round: string): void {
  for (const [, tag, text] of round.matchAll(/<cards( [^<>]*)>([^<]*)/g)) {
    const { type, player = '' } = attributesOf(tag);
    if (type === 'Pocket') hand.show(hand.named(player), cardsOf(text));
    else hand.deal(cardsOf(text));
  }
  // Actions are listed by player, and numbered in the order of play.
  const actions = [...round.matchAll(/<action [^<>]*/g)].map(([tag]) => attributesOf(tag));
  for (const { type, player = '', sum = '' } of actions.sort((a, b) => Number(a.no) - Number(b.no)))
    ACTIONS.get(type)?.(hand, hand.named(player), centsAt(sum));
}

function readGame(text: string, { header }: FileState): Hand {
  if (header === undefined) throw new HandFault('no-header');
  if (!text.includes('</game>')) throw new HandFault('cut-off');
  const title = element(header, 'gametype');
  // Five-card Omaha has a limit and stakes, but no name.
  const game = /^[NP]L /.test(title) ? 'omaha' : gameIn(title);
  const hand = new Replay('ipoker', /gamecode="(\d+)/.exec(text)?.[1] ?? '', game);
  hand.ended = true;
  hand.time = timeIn(element(text, 'startdate'));
  hand.tournament = tournamentOf(header);
  hand.bigBlind = centsBy(element(text, 'bigblind'), /(\d.*)/) ?? centsBy(title, /\/(.*\d)/) ?? 0;
  hand.irregular = !/\bNL\b/.test(title);
  if (!hand.tournament && element(header, 'mode') !== 'fun')
    hand.currency = currencyIn(element(header, 'tablecurrency')) ?? currencyIn(title);

  const nickname = element(header, 'nickname');
  for (const [tag] of text.matchAll(/<player [^<>]*/g)) {
    const { seat = '', name = '', chips = '', win = '', dealer } = attributesOf(tag);
    const player = hand.seat(centsAt(seat) / 100, name, centsAt(chips));
    player.won = centsAt(win);
    if (dealer === '1') hand.button = player.seat;
    if (name === nickname) hand.hero = player;
  }
  for (const round of text.split('<round ').slice(1)) playRound(hand, round);
  // The clients that state their version are also those that leave an uncalled bet out of a win.
  return balance(hand, header.includes('<client_version>') ? 'left-out' : 'in-winnings');
}

export const IPOKER_SESSION: Format = { start: /<session sessioncode=/, read: readSession };
export const IPOKER: Format = { start: /<game gamecode=/, read: readGame };
