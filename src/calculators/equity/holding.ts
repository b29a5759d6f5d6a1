import { bestHand } from '../../cards/best-hand.js';
import { readWord } from '../../cards/card.js';
import { checkGame, type ResolvedGame } from '../../cards/game.js';
import { handHits } from '../../cards/hits.js';
import { handName } from '../../i18n/hands.js';
import type { Locale } from '../../i18n/locale.js';
import { HIT_NAMES } from '../range/report.js';
import { lowName } from './showdown.js';

/** What known cards have on the board so far: "Top pair, flush draw". Undefined for a range. */
export function holdingName(
  spot: ResolvedGame & { board: string[] },
  hand: string,
  locale: Locale,
): string | undefined {
  const { say } = locale;
  const hole = readWord(hand)?.sort((a, b) => b - a);
  if (!hole) return undefined;
  const game = checkGame(spot);
  const board = readWord(spot.board.join('')) ?? [];
  if (board.length === 0) {
    if (game.omaha) return '';
    if (hand[0] === hand[2]) return say('Pocket pair', 'Par na mão');
    return hand[1] === hand[3] ? say('Suited', 'Naipadas') : say('Offsuit', 'Naipes diferentes');
  }
  const best = bestHand(game, hole, board);
  const name = handName(best, locale);
  if (game.omaha || board.length === 5)
    return best.low ? `${name}; low ${lowName(best.low)}` : name;

  const { made, draws } = handHits(game, hole, board);
  const drawNames = draws
    .filter((draw) => draw !== 'combo-draw' && draw !== 'backdoor-flush-draw')
    .map((draw) =>
      draw === 'open-ended' ? say('Two-way straight draw', 'Duas pontas') : say(...HIT_NAMES[draw]),
    );
  const isUnmade = made === 'nothing' || made === 'ace-high';
  const isTopPair = made === 'overpair' || made === 'top-pair';
  const madeName = isTopPair && best.category === 'pair' ? say(...HIT_NAMES[made]) : name;
  const [first, ...rest] = isUnmade && drawNames.length > 0 ? drawNames : [madeName, ...drawNames];
  return [first, ...rest.map((draw) => draw.toLowerCase())].join(', ');
}
