// iPoker's hands as lines of text, the way PokerTracker and the client's own export write them.
import { balance } from '../balance.js';
import type { Format } from '../format.js';
import type { Hand } from '../hand.js';
import {
  DOES,
  HAPPENS,
  headerOf,
  lineReader,
  seatLine,
  type PlayerLine,
  type TableLine,
} from '../lines.js';
import { Replay } from '../replay.js';
import { setCurrency } from '../stakes.js';
import {
  bracketedCards,
  buyInOf,
  centsAfter,
  centsAt,
  currencyIn,
  gameIn,
  timeIn,
} from '../tokens.js';

const raiseTo: PlayerLine = (hand, player, line, at) => hand.raiseTo(player, centsAt(line, at));

/** More than the big blind is both blinds in one. */
const bigBlind: PlayerLine = (hand, player, line, at) => {
  const both = hand.bigBlind > 0 && centsAt(line, at) > hand.bigBlind;
  (both ? DOES.bothBlinds : DOES.bigBlind)(hand, player, line, at);
};

/** Some versions repeat the board so far. */
const street: TableLine = (hand, line, at) => {
  const cards = bracketedCards(line, at);
  hand.deal(cards.length > 3 ? cards.slice(-1) : cards);
};

const readLines = lineReader({
  player: {
    ': Post Ante': DOES.ante,
    ': Ante': DOES.ante,
    ': Post SB': DOES.smallBlind,
    ': SB': DOES.smallBlind,
    ': Post BB': bigBlind,
    ': BB': bigBlind,
    ': Fold': DOES.fold,
    ': Check': DOES.check,
    ': Call': DOES.put,
    ': Bet': DOES.put,
    ': Allin': DOES.put,
    // "Raise to" gives what is added, and only "Raise (NF)" the whole bet.
    ': Raise': DOES.put,
    ': Raise (NF)': raiseTo,
    ': Shows': DOES.show,
    ': Mucks': DOES.show,
    ': wins': DOES.collect,
  },
  table: {
    'Seat '(hand, line, at) {
      seatLine(hand, line, at, ' in chips');
      if (line.includes(') DEALER')) hand.button = centsAt(line, at) / 100;
    },
    'Dealt to ': HAPPENS.dealt,
    '*** FLOP': street,
    '*** TURN': street,
    '*** RIVER': street,
    'Total pot '(hand, line) {
      hand.ended = hand.rakeStated = true;
      hand.rake = centsAfter(line, 'Rake') ?? 0;
    },
  },
});

/** "[SQ D10]" becomes "[Qs 10d]". */
const rankFirst = (text: string): string =>
  text.replace(/\[[CDHSX\dTJQKA ]+\]/gi, (cards) =>
    cards.replace(/([CDHS])(\w+)/gi, (_, suit: string, rank: string) => rank + suit.toLowerCase()),
  );

function read(text: string): Hand {
  const [, id, title, table] = headerOf(text, /#(\d+):? (.*)\n\s*(.*)\n/);
  const hand = new Replay('ipoker', id, gameIn(title));
  hand.time = timeIn(title);
  hand.irregular = !/\bNL\b/.test(title);
  if (title.includes('Tournament')) {
    const [, number, name, price] = /(\d+) \(Tournament: (.*) Buy-In: ([^)]*)/.exec(table) ?? [];
    hand.tournament = {
      id: number ?? table,
      name,
      currency: currencyIn(price),
      buyIn: buyInOf(price),
    };
  } else {
    hand.bigBlind = centsAfter(/ \S*\d\/\S*\d /.exec(title)?.[0] ?? '', '/') ?? 0;
    setCurrency(hand, /\(([^()]*) in chips\)/.exec(text)?.[1] ?? '');
  }
  readLines(hand, rankFirst(text));
  return balance(hand, 'left-out');
}

export const IPOKER_TEXT: Format = {
  start: /(?<![\w] ?)GAME #\d+(?=:? (?:Version:|Texas Hold|Omaha|Hold))/,
  read,
};
