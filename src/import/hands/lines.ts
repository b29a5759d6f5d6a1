// Most sites write a hand as lines, each of which starts with a player's name or with fixed words.
// A site lists those words with what they mean. Other lines, such as chat, are passed over: had
// one of them moved money, the hand would not balance.
import type { Player } from './hand.js';
import { HandFault } from './problems.js';
import type { Replay } from './replay.js';
import { bracketedCards, cardsIn, centsAt } from './tokens.js';

/** In both, `at` is where the line goes on after the listed words. */
export type PlayerLine = (hand: Replay, player: Player, line: string, at: number) => void;
export type TableLine = (hand: Replay, line: string, at: number) => void;

export interface Wording {
  /** By the words that follow a player's name. The longest that fit are taken. */
  player: Record<string, PlayerLine>;
  /** By the words that open the line. */
  table: Record<string, TableLine>;
  /** What stands before a player's name, if anything does. */
  beforeName?: string;
  /** Sees any other line. If it is by a player whom no seat names, seats them and returns true. */
  seatStranger?: (hand: Replay, line: string) => boolean;
}

/** Anything longer is chat. */
const LONGEST_LINE = 1000;

type Entry<Line> = { words: number[]; line: Line };

/** The first letter from `at` on, past a colon and a space. */
function initial(text: string, at: number): number {
  const code = text.charCodeAt(at);
  return text.charCodeAt(code === 58 ? at + 2 : code === 32 ? at + 1 : at) & 127;
}

const codesOf = (words: string): number[] => Array.from(words, (letter) => letter.charCodeAt(0));

function byInitial<Line>(lines: Record<string, Line>): Entry<Line>[][] {
  const index = Array.from({ length: 128 }, (): Entry<Line>[] => []);
  for (const words of Object.keys(lines).sort((a, b) => b.length - a.length))
    index[initial(words, 0)].push({ words: codesOf(words), line: lines[words] });
  return index;
}

/** Quicker than `startsWith`, when most tries fail at once. */
function standsAt(line: string, at: number, words: number[]): boolean {
  if (at + words.length > line.length) return false;
  for (let letter = 0; letter < words.length; letter++)
    if (line.charCodeAt(at + letter) !== words[letter]) return false;
  return true;
}

/** A function that replays the lines of a hand, after its first. */
export function lineReader(wording: Wording): (hand: Replay, text: string) => void {
  const playerLines = byInitial(wording.player);
  const tableLines = byInitial(wording.table);
  const beforeName = codesOf(wording.beforeName ?? '');

  function readLine(hand: Replay, line: string): void {
    const start = standsAt(line, 0, beforeName) ? beforeName.length : 0;
    const first = line.charCodeAt(start);
    for (const player of hand.players) {
      if (player.initial !== first) continue;
      const at = start + player.name.length;
      if (at >= line.length || line.slice(start, at) !== player.name) continue;
      for (const entry of playerLines[initial(line, at)])
        if (standsAt(line, at, entry.words))
          return entry.line(hand, player, line, at + entry.words.length);
    }
    for (const entry of tableLines[line.charCodeAt(0) & 127])
      if (standsAt(line, 0, entry.words)) return entry.line(hand, line, entry.words.length);
    if (wording.seatStranger?.(hand, line)) readLine(hand, line);
  }

  return (hand, text) => {
    for (let from = text.indexOf('\n') + 1; from > 0 && !hand.finished;) {
      const end = text.indexOf('\n', from);
      const line = text.slice(from, end < 0 ? text.length : end).trim();
      try {
        if (line !== '' && line.length < LONGEST_LINE) readLine(hand, line);
      } catch (error) {
        throw error instanceof HandFault && end < 0 ? new HandFault('cut-off') : error;
      }
      from = end + 1;
    }
  };
}

/** Far above a real header, and short enough for any pattern to be quick on. */
const LONGEST_HEADER = 600;

/** The parts of a record's header. A record that is nothing but a broken header was cut off. */
export function headerOf(text: string, pattern: RegExp): string[] {
  const found = pattern.exec(text.slice(0, LONGEST_HEADER));
  if (found) return found;
  throw new HandFault(text.length < LONGEST_HEADER / 3 ? 'cut-off' : 'unreadable');
}

type Payment = 'put' | 'postAnte' | 'postDead' | 'postSmall' | 'postBig' | 'postLive' | 'postBoth';

const paying =
  (payment: Payment): PlayerLine =>
  (hand, player, line, at) => {
    hand.finished = hand.ended;
    if (!hand.finished) hand[payment](player, centsAt(line, at));
  };

/** The things that players do, for a site to put its words to. */
export const DOES = {
  ante: paying('postAnte'),
  dead: paying('postDead'),
  smallBlind: paying('postSmall'),
  bigBlind: paying('postBig'),
  bothBlinds: paying('postBoth'),
  liveBlind: paying('postLive'),
  buttonBlind: (hand, player, line, at) => {
    hand.buttonBlind = true;
    hand.postBig(player, centsAt(line, at));
  },
  /** The amount is the player's whole bet, also on straddling again. */
  straddle: (hand, player, line, at) =>
    hand.postLive(player, Math.max(0, centsAt(line, at) - player.bet)),
  /** A blind posted out of turn. More than a big blind is both blinds in one. */
  missedBlinds: (hand, player, line, at) =>
    paying(centsAt(line, at) > hand.bigBlind ? 'postBoth' : 'postDead')(hand, player, line, at),
  fold: (hand, player) => hand.fold(player),
  check: (hand, player) => hand.put(player, 0),
  put: paying('put'),
  show: (hand, player, line, at) => hand.show(player, bracketedCards(line, at)),
  collect: (_, player, line, at) => {
    player.won += centsAt(line, at);
  },
} satisfies Record<string, PlayerLine>;

/** "raises 20 to 60", where the second amount is the player's whole bet. Alone, one is added to it. */
export const raise =
  (to: string): PlayerLine =>
  (hand, player, line, at) => {
    const total = line.indexOf(to, at);
    if (total < 0) hand.put(player, centsAt(line, at));
    else hand.raiseTo(player, centsAt(line, total));
  };

/** "3: Ana (1500 in chips, $5 bounty)". Names can hold brackets, so the stack is found from the end. */
export function seatLine(hand: Replay, line: string, at: number, afterStack = ')'): void {
  const colon = line.indexOf(':', at);
  let end = line.lastIndexOf(afterStack);
  if (end < 0) end = line.lastIndexOf(afterStack.replace('chips', 'Chips'));
  const open = line.lastIndexOf('(', end);
  hand.finished = hand.ended;
  if (colon < 0 || end < 0 || open < colon || end === open + 1 || hand.finished) return;
  const name = line.slice(colon + 1, open).trim();
  const player = hand.seat(centsAt(line, at) / 100, name, centsAt(line, open));
  const bounty = hand.tournament ? line.indexOf(', ', open) : -1;
  if (bounty > 0) player.bounty = centsAt(line, bounty);
}

/** The player that a summary's "3: …" is about. */
export function seatedAt(hand: Replay, line: string, at: number): Player | undefined {
  const seat = parseInt(line.slice(at, at + 2));
  return hand.players.find((player) => player.seat === seat);
}

/** The things that happen at the table. */
export const HAPPENS = {
  button: (hand, line) => {
    const at = line.lastIndexOf('#');
    if (at > 0 && hand.players.length === 0) hand.button = parseInt(line.slice(at + 1)) || 0;
  },
  /** "Ana [Ah Kh]". Some sites list the other players too, with no cards. */
  dealt: (hand, line, at) => {
    if (!line.endsWith(']')) return;
    const open = line.lastIndexOf('[');
    const name = line.slice(at, open).trim();
    const player = hand.players.find((seated) => seated.name === name);
    const cards = cardsIn(line, open);
    // One card each is the draw for the button.
    if (!player || cards.length < 2) return;
    // Where every hand is shown from the deal, the hero is the one called so.
    if (!hand.hero || name === 'Hero') hand.hero = player;
    hand.show(player, cards);
  },
  /** The new cards are in the last brackets. */
  street: (hand, line) => {
    const open = Math.max(0, line.lastIndexOf('['));
    // An all-in hand may give its flop only on the turn's line.
    const flop = hand.board.length === 0 ? bracketedCards(line.slice(0, open), 0) : [];
    if (flop.length > 0) hand.deal(flop);
    hand.deal(cardsIn(line, open));
  },
  drop: (hand, line, at) => {
    hand.drop += centsAt(line, at);
  },
  secondRun: (hand) => {
    hand.runs = Math.max(hand.runs, 2);
  },
  /** "($5) returned to Ana". */
  uncalled: (hand, line, at) => {
    const [player] = hand.players
      .filter(({ name }) => line.endsWith(name) && line[line.length - name.length - 1] === ' ')
      .sort((a, b) => b.name.length - a.name.length);
    if (!player) throw new HandFault('unreadable');
    hand.returnUncalled(player, centsAt(line, at));
  },
  ended: (hand) => {
    hand.ended = true;
  },
  cancelled: () => {
    throw new HandFault('cancelled');
  },
} satisfies Record<string, TableLine>;

/** "Total pot $5 | Rake $0.20 | Jackpot $0.05": the rake, then any other fees. */
export function takeFees(hand: Replay, line: string): void {
  hand.ended = hand.rakeStated = true;
  const first = line.indexOf('|');
  for (let at = first; at >= 0; at = line.indexOf('|', at + 1)) {
    if (at > first) hand.fees += centsAt(line, at);
    else if (!line.includes('No rake', at)) hand.rake = centsAt(line, at);
  }
}
