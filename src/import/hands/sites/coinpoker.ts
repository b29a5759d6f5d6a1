// CoinPoker. It plays in USDT, in PokerStars' layout with some words of its own.
import { balance, contenders, potOf } from '../balance.js';
import type { Format } from '../format.js';
import { isAllIn, type Hand } from '../hand.js';
import { DOES, headerOf, lineReader } from '../lines.js';
import { Replay } from '../replay.js';
import { stakesIn } from '../stakes.js';
import { centsAfter, centsAt, centsBy, currencyIn, gameIn, timeIn } from '../tokens.js';
import { STARS_WORDING } from './pokerstars.js';

const readLines = lineReader({
  player: {
    ...STARS_WORDING.player,
    ': posts ante': DOES.ante,
    ': posts small blind (dead)': DOES.dead,
    ': posts auto big blind': DOES.liveBlind,
    ': AUTOBB': DOES.liveBlind,
    ': STRADDLE': DOES.straddle,
    ': ALLIN': DOES.put,
    ': RETURN': (hand, player, line, at) => hand.returnUncalled(player, centsAt(line, at)),
    // The line may be repeated for each pot or board.
    ' cashed out the hand for'(hand, player, line, at) {
      hand.potsWithheld = true;
      player.cashOut = centsAt(line, at);
    },
  },
  table: {
    ...STARS_WORDING.table,
    '*** THIRD'(hand) {
      hand.runs = 3;
    },
  },
});

/** Older exports have no line for a cash-out: its amount stands as if collected, short of the pot. */
function settleCashOuts(hand: Replay): void {
  const live = contenders(hand).filter(({ dealtIn }) => dealtIn);
  const missing = live.reduce((sum, { won }) => sum - won, potOf(hand) - hand.rake - hand.fees);
  const offered =
    !hand.tournament && hand.boardAtLastBet < 5 && live.length > 1 && live.some(isAllIn);
  const unlisted = !hand.potsWithheld && offered && missing > 0 && live.some(({ won }) => won > 0);
  hand.potsWithheld ||= unlisted;
  for (const player of live) {
    if (player.cashOut > 0) player.won = 0;
    if (player === hand.hero && (unlisted || player.cashOut > 0)) hand.doubt('cash-out-assumed');
  }
}

/** "Tournament 'Sunday Special' '4321' 7-max", on the line after the header. */
const EVENT = /^\s*Tournament '(.*)' '(\d+)'/m;

function read(text: string): Hand {
  const [, id, number, rest] = headerOf(text, /#(\d+): +(?:Tournament #(\d+), )?(.*)\n/);
  const hand = new Replay('coinpoker', id, gameIn(rest));
  const stakes = stakesIn(rest);
  hand.time = timeIn(rest);
  // A third amount is the ante.
  hand.bigBlind = centsAfter(stakes, '/') ?? 0;
  hand.irregular = !/\bNL|No Limit/.test(rest);
  const [, name, event = number] = EVENT.exec(text.slice(0, 400)) ?? [];
  if (event) hand.tournament = { id: event, name };
  else hand.currency = currencyIn(stakes) ?? 'USDT';
  readLines(hand, text);
  settleCashOuts(hand);

  // A splash is in the total, but in nobody's winnings: the site shares it out by a rule that varies.
  const splash = centsBy(text, /^\s*(?:MEGA )?SPLASH dropped (.{1,30})/m);
  if (splash && hand.statedPot) {
    hand.statedPot -= splash;
    hand.doubt('splash-not-counted');
  }
  return balance(hand, 'left-out');
}

export const COINPOKER: Format = { start: /CoinPoker Hand #/, read };
