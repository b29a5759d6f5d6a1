// The Winning Poker Network (Americas Cardroom), in its layout since 2019 and in the one before.
import { balance } from '../balance.js';
import type { FileState, Format } from '../format.js';
import type { Hand } from '../hand.js';
import {
  bigBlindIn,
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
import {
  bracketedCards,
  centsAfter,
  centsAt,
  centsBy,
  currencyIn,
  gameIn,
  timeIn,
} from '../tokens.js';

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
    ' posts dead': DOES.dead,
    ' shows': DOES.show,
    ' collected ': DOES.collect,
  },
  table: {
    ...DEALING,
    // Without a showdown, only the summary names the winner.
    'Seat '(hand, line, at) {
      if (!hand.ended) return seatLine(hand, line, at);
      const player = seatedAt(hand, line, at);
      if (player) player.won ||= centsAfter(line, ' did not show and won ') ?? 0;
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
  else hand.currency = currencyIn(title);
  hand.bigBlind = event ? bigBlindIn(title) : (centsBy(title, /\d\/(\D?\d[\d.,]*) -/) ?? 0);
  readLines(hand, text);
  return balance(hand, 'left-out');
}

/** "shows: Two pairs [2s Kc]. Bets: 0.04. Collects: 0.16. Wins: 0.12." */
const summarised: PlayerLine = (hand, player, line, at) => {
  player.won += centsAfter(line.slice(at), 'Collects:') ?? 0;
  DOES.show(hand, player, line, at);
};

const readOldLines = lineReader({
  beforeName: 'Player ',
  player: {
    ...BETTING,
    ' ante': DOES.ante,
    ' has small blind': DOES.smallBlind,
    ' has big blind': DOES.bigBlind,
    ' allin': DOES.put,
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

function readOld(text: string, file: FileState): Hand {
  const [, started, id, blind, table] = headerOf(text, /: (.*)\s+Game ID: (\d+) \S+\/(\S+) (.*)\n/);
  const hand = new Replay('wpn', id, gameIn(table));
  hand.time = timeIn(started);
  hand.bigBlind = centsAt(blind);
  const name = /^(.*), Table \d+ /.exec(table)?.[1];
  // Only the file's name holds the tournament's number.
  if (name) hand.tournament = { id: /[ _]T(\d+)-G/.exec(file.name)?.[1] ?? name, name };
  else hand.currency = 'USD';
  readOldLines(hand, text.replaceAll('*Player ', 'Player '));
  return balance(hand, 'left-out');
}

export const WPN: Format = { start: /(?:Game )?Hand #\d+ - /, read };
export const WPN_OLD: Format = { start: /Game started at: /, read: readOld };
