// 888poker. It states no rake, so the rake is what the winners did not collect.
import { balance } from '../balance.js';
import type { Format } from '../format.js';
import type { Hand, Summary } from '../hand.js';
import { DOES, HAPPENS, headerOf, lineReader, raise, seatLine, type Wording } from '../lines.js';
import { HandFault } from '../problems.js';
import { Replay } from '../replay.js';
import { setCurrency } from '../stakes.js';
import { buyInOf, centsAt, centsBy, countBy, currencyIn, gameIn, timeIn } from '../tokens.js';
import { withEnglishCards } from './888poker-cards.js';

/** The layout that 888poker and partypoker share. */
export const DEALING_WORDING: Wording = {
  player: {
    ' posts ante': DOES.ante,
    ' posts small blind': DOES.smallBlind,
    ' posts big blind': DOES.bigBlind,
    ' posts button blind': DOES.buttonBlind,
    ' posts straddle': DOES.liveBlind,
    ' folds': DOES.fold,
    ' checks': DOES.check,
    ' calls': DOES.put,
    ' bets': DOES.put,
    ' raises': raise(' to '),
    ' shows': DOES.show,
    ' mucks': DOES.show,
  },
  table: {
    'Seat '(hand, line, at) {
      if (line.endsWith('is the button')) hand.button = centsAt(line, at) / 100;
      else seatLine(hand, line, at);
    },
    'Dealt to ': HAPPENS.dealt,
  },
};

const readLines = lineReader({
  player: {
    ...DEALING_WORDING.player,
    // "[$0.01 + $0.02]": the dead part, then the live one.
    ' posts dead blind'(hand, player, line, at) {
      DOES.dead(hand, player, line, at);
      if (line.includes('+', at)) DOES.liveBlind(hand, player, line, line.indexOf('+', at));
    },
    ' collected '(hand, player, line, at) {
      if (!line.endsWith(']')) throw new HandFault('cut-off');
      DOES.collect(hand, player, line, at);
    },
  },
  table: {
    ...DEALING_WORDING.table,
    '** Dealing flop': HAPPENS.street,
    '** Dealing turn': HAPPENS.street,
    '** Dealing river': HAPPENS.street,
    '** Summary': HAPPENS.ended,
  },
});

function readHand(text: string): Hand {
  const [, id, blind, game, table] = headerOf(
    text,
    /Game (\d+) .*\s+[^/\n]*\/(.*) Blinds (.*)\s+(.*)\n/,
  );
  const hand = new Replay('888poker', id, gameIn(game));
  hand.time = timeIn(game);
  hand.bigBlind = centsAt(blind);
  hand.irregular = !game.includes('No Limit');
  const event = /^Tournament #(\d+) (.*?)(?: - Table| \d+ Max|$)/.exec(table);
  if (event) {
    // A price with no digits is the word for "free" in the client's language.
    hand.tournament = {
      id: event[1],
      currency: currencyIn(event[2]),
      buyIn: buyInOf(event[2]) ?? 0,
    };
  } else if (table.includes('Real Money')) setCurrency(hand, blind, true);
  readLines(hand, withEnglishCards(text));
  return balance(hand, 'left-out');
}

function readSummary(text: string): Summary {
  const [, id, price] = headerOf(text, /ID: (\d+)\s+Buy-In: (.*)\n/);
  const place = countBy(text, / finished (\d+)\//);
  const award = / and won (.{1,30})/.exec(text)?.[1];
  const spent = (what: string): number =>
    (countBy(text, new RegExp(`performed (\\d+) ${what}`, 'i')) ?? 0) *
    (centsBy(text, new RegExp(`^ *${what}: (.{1,30})`, 'im')) ?? 0);
  return {
    site: '888poker',
    id,
    currency: currencyIn(price),
    buyIn: buyInOf(price),
    entrants: countBy(text, / finished \d+\/(\d+)/),
    rebuyCost: spent('rebuy') + spent('add-?on'),
    place,
    prize: place && (award ? buyInOf(award) : 0),
    prizeCurrency: currencyIn(award),
  };
}

export const POKER_888: Format = {
  start: /\*{5} (?:888|Cassava|Pacific|LuckyAce)[\w .-]{0,30} Hand History for Game /,
  read: readHand,
};
export const POKER_888_SUMMARY: Format = {
  start: /\*{5} (?:888|Cassava|Pacific|LuckyAce)[\w .-]{0,30} Tournament Summary/,
  read: readSummary,
};
