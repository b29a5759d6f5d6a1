// GGPoker: PokerStars' layout, with jackpot fees, cash drops and a cash-out that settles apart.
import { balance } from '../balance.js';
import type { Format } from '../format.js';
import type { Hand, Summary } from '../hand.js';
import { DOES, HAPPENS, headerOf, lineReader, raise, type PlayerLine } from '../lines.js';
import { Replay } from '../replay.js';
import { bigBlindIn, setCurrency, stakesIn } from '../stakes.js';
import { buyInOf, centsAfter, centsAt, countBy, currencyIn, gameIn, timeIn } from '../tokens.js';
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
    // A bluff that is thrown away if it is called.
    ': Bet & Muck': raise(' to '),
    ': Bet & Muck folds': DOES.fold,
    ': Receives Cashout': cashOut(1),
    ': Pays Cashout Risk': cashOut(-1),
  },
  table: {
    ...STARS_WORDING.table,
    // The tax that ends the line comes out of the pot in some hands, and not in others.
    'Total pot'(hand, line, at) {
      totalPot(hand, line, at);
      if (hand.fees === 0) return;
      const paid = hand.players.reduce((sum, { won }) => sum + won, hand.rake + hand.fees);
      const tax = centsAfter(line, '| Tax') ?? 0;
      if (paid - tax === hand.statedPot) hand.fees -= tax;
    },
    'Cash Drop to Pot': HAPPENS.drop,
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
  } else setCurrency(hand, stakesIn(rest));
  readLines(hand, text);
  return balance(hand, 'left-out');
}

/** "$50", "$0 Entry$7.02" (a seat, and knockouts) or "84,000 chips", which are no money yet. */
function moneyIn(award: string): string[] {
  return award.split(/Entry|Ticket|\+/i).filter((part) => /\d/.test(part) && !/chips/i.test(part));
}

function readSummary(text: string): Summary {
  const [, id, name, price] = headerOf(text, /#(\d+), (.*), [^,\n]*\n\s*Buy-in: (.*)\n/);
  const total = /received a total of (.{1,60})/.exec(text)?.[1];
  const award = total ?? /^ *\d{1,7}(?:st|nd|rd|th) : [^,\n]*, (.{1,60})/m.exec(text)?.[1] ?? '';
  const parts = moneyIn(award);
  const advanced = /have advanced to/.test(text) || (/\d chips/i.test(award) && centsAt(award) > 0);
  const currency = currencyIn(price);
  const prizeCurrency = currencyIn(parts[0]);
  // A ticket's name may hold a number too.
  const priced = parts.every(
    (part) =>
      centsAt(part) === 0 ||
      (/^\s*\S{0,4}\d/.test(part) && currencyIn(part) === (prizeCurrency ?? currency)),
  );
  const known = priced && /\d/.test(award) && (total !== undefined || advanced);
  return {
    site: 'ggpoker',
    id,
    name,
    currency,
    prizeCurrency,
    advanced,
    buyIn: buyInOf(price),
    time: timeIn(/started (.{1,30})/.exec(text)?.[1]),
    entrants: countBy(text, /^ *([\d,]{1,9}) Players/m),
    entries: 1 + (countBy(text, /You (?:made|have re-entered) (\d+) /) ?? 0),
    place: countBy(text, /^ *(\d{1,7})(?:st|nd|rd|th) : /m),
    prize: known ? parts.reduce((sum, part) => sum + centsAt(part), 0) : undefined,
    bounties: 0,
  };
}

export const GGPOKER: Format = { start: /Poker Hand #/, read: readHand };
export const GGPOKER_SUMMARY: Format = {
  start: /Tournament #\d+, (?=.{1,150}\n\s{0,9}Buy-in: )/,
  read: readSummary,
};
