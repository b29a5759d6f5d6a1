// Winamax. It plays in euros only, and counts an uncalled bet among the winnings.
import { balance } from '../balance.js';
import type { Format } from '../format.js';
import type { Hand, Summary } from '../hand.js';
import {
  DOES,
  HAPPENS,
  headerOf,
  lineReader,
  raise,
  seatLine,
  takeFees,
  type PlayerLine,
  type Wording,
} from '../lines.js';
import { eitherReading } from '../problems.js';
import { Replay } from '../replay.js';
import { bigBlindIn } from '../stakes.js';
import { buyInOf, centsAt, centsBy, countBy, gameIn, timeIn } from '../tokens.js';

/** A raise written before the blinds is a player posting both to come in. */
const raised: PlayerLine = (hand, player, line, at) => {
  if (hand.turn === 0) DOES.bothBlinds(hand, player, line, line.indexOf(' to ', at));
  else raise(' to ')(hand, player, line, at);
};

const WORDING: Wording = {
  player: {
    ' posts ante': DOES.ante,
    ' posts small blind': (hand, player, line, at) =>
      (line.endsWith('out of position') || player.bet > 0 ? DOES.missedBlinds : DOES.smallBlind)(
        hand,
        player,
        line,
        at,
      ),
    ' posts big blind': (hand, player, line, at) =>
      (line.endsWith('out of position') ? DOES.liveBlind : DOES.bigBlind)(hand, player, line, at),
    ' posts straddle': DOES.liveBlind,
    ' folds': DOES.fold,
    ' checks': DOES.check,
    ' calls': DOES.put,
    ' bets': DOES.put,
    ' raises': raised,
    ' shows': DOES.show,
    ' collected ': DOES.collect,
  },
  table: {
    Table: HAPPENS.button,
    'Seat '(hand, line, at) {
      if (!hand.ended) seatLine(hand, line, at);
    },
    'Escape to Pot': HAPPENS.drop,
    'Dealt to ': HAPPENS.dealt,
    '*** FLOP': HAPPENS.street,
    '*** TURN': HAPPENS.street,
    '*** RIVER': HAPPENS.street,
    'Total pot ': takeFees,
  },
};

const readLines = lineReader(WORDING);
/** The total of a raise before the flop may hold the player's dead blind too. */
const readLinesWithDead = lineReader({
  ...WORDING,
  player: {
    ...WORDING.player,
    ' raises'(hand, player, line, at) {
      const dead = hand.board.length === 0 ? player.dead : 0;
      hand.raiseTo(player, centsAt(line, line.lastIndexOf(' to ') + 1 || at) - dead);
    },
  },
});

function replay(text: string, read: typeof readLines): Hand {
  const [, title, id, rest, table] = headerOf(text, /- (.*) - HandId: #([\d-]+) - (.*)\n\s*(.*)\n/);
  const hand = new Replay('winamax', id, gameIn(rest));
  hand.time = timeIn(rest);
  hand.bigBlind = bigBlindIn(rest);
  hand.irregular = !rest.includes('no limit');
  const currency = table.includes('(play money)') ? undefined : 'EUR';
  const event = /^Tournament "(.*)" buyIn: (.*) level/.exec(title);
  if (event) {
    const [, name, price] = event;
    const number = /\((\d+)\)#/.exec(table)?.[1];
    hand.tournament = { id: number ?? name, name, currency, buyIn: buyInOf(price) };
  } else hand.currency = currency;
  read(hand, text);
  return balance(hand, 'in-winnings');
}

const readHand = (text: string): Hand =>
  eitherReading(
    () => replay(text, readLines),
    () => replay(text, readLinesWithDead),
  );

/** "18€ + Ticket 5€ + Bounty 7.50€", less the bounty. Undefined with a ticket of no stated value. */
function prizeIn(won: string): number | undefined {
  const parts = won.split(' + ').filter((part) => part.trim() !== '' && !part.startsWith('Bounty'));
  const priced = parts.every((part) => /^(?:Ticket )?\d/.test(part));
  return priced ? parts.reduce((sum, part) => sum + centsAt(part), 0) : undefined;
}

/** Each entry has a block of its own, one after the other in the same file. */
function readSummary(text: string): Summary {
  const [, name, id, price] = headerOf(text, /: (.*)\((\d+)\).*\n[^]*?Buy-In : (.*)\n/);
  const spent = (what: string): number =>
    (countBy(text, new RegExp(`Your ${what}s : (\\d+)`, 'i')) ?? 0) *
    (buyInOf(new RegExp(`${what} cost : (.{1,60})`, 'i').exec(text)?.[1]) ?? 0);
  const won = /You won (.{1,200})/m.exec(text)?.[1] ?? '';
  const place = countBy(text, /You finished in (\d+)/);
  return {
    site: 'winamax',
    id,
    name,
    currency: 'EUR',
    buyIn: buyInOf(price),
    time: timeIn(/started (.{1,30})/.exec(text)?.[1]),
    entrants: countBy(text, /Registered players : (\d+)/),
    rebuyCost: spent('rebuy') + spent('addon'),
    place,
    entry: `${place} ${/You played (.{1,30})/.exec(text)?.[1].trim()}`,
    prize: place && prizeIn(won),
    bounties: centsBy(won, /Bounty (\d.*)/) ?? 0,
  };
}

export const WINAMAX: Format = { start: /Winamax Poker - (?!Tournament summary)/, read: readHand };
export const WINAMAX_SUMMARY: Format = {
  start: /Winamax Poker - Tournament summary/,
  read: readSummary,
};
