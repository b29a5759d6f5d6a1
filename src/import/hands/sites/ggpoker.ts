// GGPoker: PokerStars' layout, with jackpot fees, cash drops and a cash-out that settles apart.
import { balance } from '../balance.js';
import type { Format } from '../format.js';
import type { Hand, Summary } from '../hand.js';
import { bigBlindIn, DOES, headerOf, lineReader, type PlayerLine } from '../lines.js';
import { Replay } from '../replay.js';
import {
  buyInOf,
  centsAfter,
  centsAt,
  centsBy,
  countBy,
  currencyIn,
  gameIn,
  timeIn,
} from '../tokens.js';
import { STARS_WORDING, totalPot } from './pokerstars.js';

const cashOut =
  (sign: number): PlayerLine =>
  (_, player, line, at) => {
    player.cashOut += sign * centsAt(line, at);
  };

const readLines = lineReader({
  player: {
    ...STARS_WORDING.player,
    ': posts missed blind': DOES.dead,
    // The amount is the player's whole bet, also on straddling again.
    ': straddle': (hand, player, line, at) =>
      hand.postLive(player, Math.max(0, centsAt(line, at) - player.bet)),
    ': Receives Cashout': cashOut(1),
    ': Pays Cashout Risk': cashOut(-1),
  },
  table: {
    ...STARS_WORDING.table,
    // The tax that ends the line comes out of the pot in some hands, and not in others.
    'Total pot '(hand, line, at) {
      totalPot(hand, line, at);
      if (hand.fees === 0) return;
      const paid = hand.players.reduce((sum, { won }) => sum + won, hand.rake + hand.fees);
      const tax = centsAfter(line, '| Tax') ?? 0;
      if (paid - tax === hand.statedPot) hand.fees -= tax;
    },
    'Cash Drop to Pot'(hand, line, at) {
      hand.drop += centsAt(line, at);
    },
    '*** THIRD'(hand) {
      hand.runs = 3;
    },
  },
});

function readHand(text: string): Hand {
  const [, id, tournament, rest] = headerOf(text, /#([\w-]+): +(?:Tournament #(\d+), )?(.*)\n/);
  const hand = new Replay('ggpoker', id, gameIn(rest));
  hand.time = timeIn(rest.slice(-24));
  hand.bigBlind = bigBlindIn(rest);
  if (tournament) {
    // A name such as "$25M GTD" is no guide to the buy-in, which is left to the summary.
    const name = /^(.*) (?:Hold'em|Omaha|PLO|ShortDeck)/.exec(rest)?.[1];
    hand.tournament = { id: tournament, name };
    hand.irregular = !rest.includes('No Limit');
  } else hand.currency = currencyIn(rest);
  readLines(hand, text);
  return balance(hand, 'left-out');
}

function readSummary(text: string): Summary {
  const [, id, name, price] = headerOf(text, /#(\d+), (.*), [^,\n]*\n\s*Buy-in: (.*)\n/);
  const total = /received a total of (.{1,60})/.exec(text)?.[1] ?? '';
  const currency = currencyIn(price) ?? currencyIn(total);
  // A flight pays in chips, which are worth nothing only when there are none.
  const unpriced = !/\d/.test(total) || (currencyIn(total) !== currency && centsAt(total) > 0);
  return {
    site: 'ggpoker',
    id,
    name,
    currency,
    buyIn: buyInOf(price),
    time: timeIn(/started (.{1,30})/.exec(text)?.[1]),
    entrants: countBy(text, /^ *([\d,]{1,9}) Players/m),
    entries: 1 + (countBy(text, /You (?:made|have re-entered) (\d+) /) ?? 0),
    place: countBy(text, /^ *(\d{1,7})(?:st|nd|rd|th) : /m),
    prize: unpriced ? undefined : centsBy(total, /(.*)/),
    bounties: 0,
  };
}

export const GGPOKER: Format = { start: /Poker Hand #/, read: readHand };
export const GGPOKER_SUMMARY: Format = {
  start: /Tournament #\d+, (?=.{1,150}\n\s{0,9}Buy-in: )/,
  read: readSummary,
};
