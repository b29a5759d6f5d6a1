// iPoker: a <session> of <game> elements. Each is read alone, since a session still being played
// is not yet well-formed XML.
import type { GameName } from '../../../cards/game.js';
import type { FileState, Format } from '../format.js';
import { paidBy, type Hand, type Player, type Summary } from '../hand.js';
import { HandFault } from '../problems.js';
import { Replay } from '../replay.js';
import { cardsIn, centsAt, centsBy, gameIn, timeIn } from '../tokens.js';
import { fieldsOf, listOf, textOf, type Fields } from './fields.js';
import { parseSession, parseXml, type Session } from './ipoker-session.js';
import { balanceWithWalks } from './walk.js';

/** The session that each file is in. */
const SESSIONS = new WeakMap<FileState, Session>();

function readSession(text: string, file: FileState): Summary | undefined {
  SESSIONS.delete(file);
  const session = parseSession(text);
  SESSIONS.set(file, session);
  return session.summary;
}

/** Cards are written suit first: "H10 SA". */
const cardsOf = (text: string): number[] =>
  cardsIn(
    text.replace(/([CDHS])(10|\w)/gi, (_, suit: string, rank: string) => rank + suit.toLowerCase()),
  );

type Action = (hand: Replay, player: Player, sum: number) => void;

const put: Action = (hand, player, sum) => hand.put(player, sum);

/** A player who comes back posts both blinds in one sum, of which the small one is dead. */
const postBig: Action = (hand, player, sum) => {
  const blind = hand.bigBlinds.at(0)?.[1] ?? sum;
  const dead = sum > blind && sum < 2 * blind && blind >= hand.bigBlind ? sum - blind : 0;
  hand.postBig(player, sum - dead);
  if (dead > 0) hand.postDead(player, dead);
};

/** To sit out after the ante is to give it up. */
const sitOut: Action = (hand, player) => {
  if (player.ante > 0 && player.staked === player.ante && player.stack > player.ante)
    hand.fold(player);
};

/** Disconnection protection leaves a player all in for what is in the pot already. */
function protect(player: Player): void {
  player.stack = paidBy(player);
}

/** By an action's `type`. */
const ACTIONS = new Map<unknown, Action>([
  ['0', (hand, player) => hand.fold(player)],
  ['1', (hand, player, sum) => hand.postSmall(player, sum)],
  ['2', postBig],
  ['3', put],
  ['4', put],
  ['5', put],
  ['6', put],
  ['7', put],
  ['8', sitOut],
  ['9', sitOut],
  ['15', (hand, player, sum) => hand.postAnte(player, sum)],
  ['23', (hand, player, sum) => hand.raiseTo(player, sum)],
]);

function playRound(hand: Replay, round: Fields): void {
  for (const { type, player, '#text': text } of listOf(round.cards)) {
    if (type === 'Pocket') hand.show(hand.named(textOf(player)), cardsOf(textOf(text)));
    else hand.deal(cardsOf(textOf(text)));
  }
  // Actions are listed by player, and numbered in the order of play.
  const actions = listOf(round.action).sort((a, b) => Number(a.no) - Number(b.no));
  for (const { type, player, sum } of actions) {
    const act = ACTIONS.get(type);
    if (sum === 'DP') protect(hand.named(textOf(player)));
    else if (act) act(hand, hand.named(textOf(player)), centsAt(textOf(sum)));
    // No rake is stated, so money moved in an unknown way would pass for it.
    else if (/[1-9]/.test(textOf(sum))) throw new HandFault('unreadable');
  }
}

function seatPlayers(hand: Replay, players: Fields[], hero: string): void {
  for (const { seat, name, chips, win, dealer, cashout } of players) {
    const number = centsAt(textOf(seat)) / 100;
    if (dealer === '1') hand.button = number;
    if (!name) continue;
    if (win === undefined) throw new HandFault('cut-off');
    if (/[1-9]|true/.test(textOf(cashout))) throw new HandFault('unreadable');
    const player = hand.seat(number, textOf(name), centsAt(textOf(chips)));
    player.won = centsAt(textOf(win));
    if (name === hero) hand.hero = player;
  }
}

/** Five-card Omaha has a limit and stakes, but no name. "LH" is limit Hold'em. */
const gameOf = (title: string): GameName =>
  /^[NP]L /.test(title) ? 'omaha' : title.startsWith('LH ') ? 'holdem' : gameIn(title);

function readGame(text: string, file: FileState): Hand {
  const session = SESSIONS.get(file);
  if (!session) throw new HandFault('no-header');
  // A game need not be closed: its replay shows whether a round is missing.
  const end = text.includes('</game>') ? text.indexOf('</game>') : text.lastIndexOf('</round>');
  if (end < 0) throw new HandFault('cut-off');
  const { title, tournament, currency } = session;
  const name = gameOf(title);
  const game = fieldsOf(parseXml(text.slice(0, end)).game);
  const general = fieldsOf(game.general);
  const hand = new Replay('ipoker', textOf(game.gamecode), name);
  hand.ended = true;
  hand.time = timeIn(textOf(general.startdate));
  hand.tournament = tournament;
  hand.currency = currency;
  // A limit game's stakes are its two sizes of bet, and the big blind is the first.
  const limit = /^LH |(?<!No |Pot )\b(?:L|Limit)\b/i.test(title);
  const stakes = limit ? /([\d.,]+)\// : /\/(.*\d)/;
  hand.bigBlind = centsBy(textOf(general.bigblind), /(\d.*)/) ?? centsBy(title, stakes) ?? 0;
  hand.irregular = !/\b(?:NL|SL|No limit)\b|БЛ/i.test(title);
  seatPlayers(hand, listOf(fieldsOf(general.players).player), session.hero);
  for (const round of listOf(game.round)) playRound(hand, round);
  return balanceWithWalks(hand, session.returnsUncalled ? 'left-out' : 'in-winnings');
}

export const IPOKER_SESSION: Format = {
  start: /<session\s[^<>]{0,150}?sessioncode=/,
  leads: true,
  read: readSession,
};
export const IPOKER: Format = { start: /<game\s[^<>]{0,150}?gamecode=/, read: readGame };
