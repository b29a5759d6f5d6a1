// The Winning Poker Network (Americas Cardroom), in its layout since 2019 and in the one before.
import { balance, potOf } from '../balance.js';
import type { FileState, Format } from '../format.js';
import { paidBy, type Hand } from '../hand.js';
import { boundStacks, markAllIn, seatLatecomer } from '../latecomers.js';
import {
  DOES,
  HAPPENS,
  headerOf,
  lineReader,
  raise,
  seatedAt,
  seatLine,
  takeFees,
  type PlayerLine,
} from '../lines.js';
import { Replay } from '../replay.js';
import { bigBlindIn, setCurrency } from '../stakes.js';
import { bracketedCards, centsAfter, centsAt, gameIn, timeIn } from '../tokens.js';

const BETTING = {
  ' folds': DOES.fold,
  ' checks': DOES.check,
  ' calls': DOES.put,
  ' bets': DOES.put,
  ' raises': raise(' to '),
  ' caps': DOES.put,
  ' posts ': DOES.liveBlind,
  ' straddle': DOES.liveBlind,
};
const DEALING = {
  '*** FLOP': HAPPENS.street,
  '*** TURN': HAPPENS.street,
  '*** RIVER': HAPPENS.street,
  'Uncalled bet ': HAPPENS.uncalled,
};

const readLines = lineReader({
  player: {
    ...BETTING,
    ' posts ante': DOES.ante,
    ' posts the small blind': DOES.smallBlind,
    ' posts the big blind': DOES.bigBlind,
    ' posts dead': DOES.missedBlinds,
    ' shows': DOES.show,
    ' collected ': DOES.collect,
  },
  table: {
    ...DEALING,
    // Without a showdown, only the summary names the winner.
    'Seat '(hand, line, at) {
      if (!hand.ended) return seatLine(hand, line, at);
      const player = seatedAt(hand, line, at);
      if (player) player.won ||= centsAfter(line.slice(at + player.name.length), ' and won ') ?? 0;
    },
    'Dealt to ': HAPPENS.dealt,
    '*** FLOP 2': HAPPENS.secondRun,
    '*** TURN 2': HAPPENS.secondRun,
    '*** RIVER 2': HAPPENS.secondRun,
    'Total pot ': takeFees,
  },
});

function read(text: string): Hand {
  const [, id, title, button] = headerOf(text, /#(\d+) - (.*)\s+.*#(\d+) is the button/);
  const hand = new Replay('wpn', id, gameIn(title));
  hand.time = timeIn(title);
  hand.button = +button;
  hand.irregular = !title.includes('No Limit');
  const event = /^(.*)Tournament #(\d+)/.exec(title);
  if (event) hand.tournament = { id: event[2], name: event[1].trim() || undefined };
  const stakes = / - (\S*\d\/\S*\d)/.exec(title)?.[1] ?? '';
  if (!event) setCurrency(hand, stakes);
  hand.bigBlind = event ? bigBlindIn(title) : (centsAfter(stakes, '/') ?? 0);
  readLines(hand, text);
  return balance(hand, 'left-out');
}

/** "shows: Two pairs [2s Kc]. Bets: 0.04. Collects: 0.16. Wins: 0.12." */
const summarised: PlayerLine = (hand, player, line, at) => {
  player.won += centsAfter(line.slice(at), 'Collects:') ?? 0;
  DOES.show(hand, player, line, at);
};

/** Stands for the empty name of a player who sat down after the seats were written. */
const NAMELESS = '?';

const readOldLines = lineReader({
  beforeName: 'Player ',
  seatStranger(hand, line) {
    const unseated =
      line.startsWith(`Player ${NAMELESS} `) && hand.players.every(({ name }) => name !== NAMELESS);
    if (unseated) seatLatecomer(hand, NAMELESS);
    return unseated;
  },
  player: {
    ...BETTING,
    ' ante': DOES.ante,
    ' has small blind': DOES.smallBlind,
    ' has big blind': DOES.bigBlind,
    ' posts ': (hand, player, line, at) =>
      (line.endsWith('dead bet') ? DOES.dead : DOES.liveBlind)(hand, player, line, at),
    ' allin'(hand, player, line, at) {
      // With no amount, a player who lost the connection plays for what is in so far.
      if (at < line.length) DOES.put(hand, player, line, at);
      else player.stack = paidBy(player);
      markAllIn(player);
    },
    ' received card'(hand, player, line, at) {
      hand.hero = player;
      player.cards.push(...bracketedCards(line, at));
    },
    ' shows': summarised,
    ' mucks': summarised,
    ' does not show': summarised,
  },
  table: {
    ...DEALING,
    'Seat '(hand, line, at) {
      if (line.endsWith('is the button')) hand.button = centsAt(line, at) / 100;
      else seatLine(hand, line, at);
    },
    'Pot: '(hand, line) {
      hand.rakeStated = true;
      hand.rake = centsAfter(line, 'Rake') ?? 0;
      hand.fees = centsAfter(line, 'JP fee') ?? 0;
    },
    'Game ended': HAPPENS.ended,
  },
});

/** What jackpot tables took from a pot, in the years when no line said so. */
const JACKPOT_FEE = 25;

function readOld(text: string, file: FileState): Hand {
  const [, started, id, blind, table] = headerOf(text, /: (.*)\s+Game ID: (\d+) \S+\/(\S+) (.*)\n/);
  const hand = new Replay('wpn', id, gameIn(table));
  hand.time = timeIn(started);
  hand.bigBlind = centsAt(blind);
  // Only the file's name holds a tournament's number. Its tables are numbered, or have no name.
  const name = /^(.*), Table \d+ /.exec(table)?.[1];
  const number = /(?:^|[ _/])T(\d+)-G\d[^/]*$/.exec(file.name)?.[1];
  if (number ?? name ?? /^\s*\([^()]*\)\s*$/.test(table))
    hand.tournament = { id: number ?? name ?? file.name, name };
  else if (!table.startsWith('PM ')) hand.currency = 'USD';
  const lines = text
    .replaceAll('*Player ', 'Player ')
    .replaceAll('Player  ', `Player ${NAMELESS} `)
    .replace(/returned to *$/m, `returned to ${NAMELESS}`);
  readOldLines(hand, lines);
  boundStacks(hand);

  const gap = hand.players.reduce((sum, { won }) => sum - won, potOf(hand) - hand.rake);
  if (hand.fees === 0 && gap === JACKPOT_FEE && /\( ?(?:JP|Beast) ?\)/i.test(table))
    hand.fees = gap;
  return balance(hand, 'left-out');
}

export const WPN: Format = { start: /(?:Game )?Hand #\d+ - /, read };
export const WPN_OLD: Format = { start: /Game started at: /, read: readOld };
