// Winamax. It plays in euros only, and counts an uncalled bet among the winnings.
import { balance } from '../balance.js';
import type { Format } from '../format.js';
import type { Hand, Summary } from '../hand.js';
import {
  bigBlindIn,
  DOES,
  HAPPENS,
  headerOf,
  lineReader,
  raise,
  seatLine,
  takeFees,
} from '../lines.js';
import { Replay } from '../replay.js';
import { buyInOf, centsBy, countBy, gameIn, timeIn } from '../tokens.js';

const readLines = lineReader({
  player: {
    ' posts ante': DOES.ante,
    ' posts small blind': (hand, player, line, at) =>
      (line.endsWith('out of position') ? DOES.dead : DOES.smallBlind)(hand, player, line, at),
    ' posts big blind': DOES.bigBlind,
    ' posts straddle': DOES.liveBlind,
    ' folds': DOES.fold,
    ' checks': DOES.check,
    ' calls': DOES.put,
    ' bets': DOES.put,
    ' raises': raise(' to '),
    ' shows': DOES.show,
    ' collected ': DOES.collect,
  },
  table: {
    Table: HAPPENS.button,
    'Seat '(hand, line, at) {
      if (!hand.ended) seatLine(hand, line, at);
    },
    'Dealt to ': HAPPENS.dealt,
    '*** FLOP': HAPPENS.street,
    '*** TURN': HAPPENS.street,
    '*** RIVER': HAPPENS.street,
    'Total pot ': takeFees,
  },
});

function readHand(text: string): Hand {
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
  readLines(hand, text);
  return balance(hand, 'in-winnings');
}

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
    prize: place && (centsBy(won, /^(?:Ticket )?(\d.*)/) ?? (/ticket/i.test(won) ? undefined : 0)),
    bounties: centsBy(won, /Bounty (\d.*)/) ?? 0,
  };
}

export const WINAMAX: Format = { start: /Winamax Poker - (?!Tournament summary)/, read: readHand };
export const WINAMAX_SUMMARY: Format = {
  start: /Winamax Poker - Tournament summary/,
  read: readSummary,
};
