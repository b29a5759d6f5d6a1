// From pieces of text to their figures. It is loaded, with the readers, only when there is text to read.
import type { ReadingTerms } from '../../../src/import/hands/backup.js';
import { potOf } from '../../../src/import/hands/balance.js';
import { isMove, SITES, type Hand, type Player } from '../../../src/import/hands/hand.js';
import { readPiece, type Piece } from '../../../src/import/hands/pieces.js';
import { showdownOf } from '../../../src/review/hands/all-in.js';
import { ColumnTable, type Row } from '../../../src/review/hands/columns.js';
import { digest } from '../../../src/review/hands/hand-set.js';
import { Heroes } from '../../../src/review/hands/heroes.js';
import { detached } from '../../../src/review/hands/listed.js';
import { Origins, rowOf } from '../../../src/review/hands/row-of.js';
import { atRisk, choiceOf, isSolvable } from '../../../src/review/hands/spots.js';
import { seatingOf } from '../../../src/review/hands/standings.js';
import { FinisherBudget } from '../../../src/review/hands/summaries.js';
import { NO_SEAT, packCards, STORED_LAYOUT } from './layout.js';
import type { BatchFigures, PieceNotes } from './schema.js';
import { basisOf } from './terms.js';

const STRANGERS_KEPT = 10;

function raisedStackOf(hand: Hand, hero: Player): number {
  const acts = hand.actions.some((action) => action.player === hero && isMove(action));
  return acts && isSolvable(hand, hero) ? atRisk(hero, hand.players) / hand.bigBlind : 0;
}

function heroRow(
  hand: Hand,
  hero: Player,
  origins: Origins,
  { tripsBeatStraight }: ReadingTerms,
): Partial<Row<typeof STORED_LAYOUT>>[] {
  const allIn = showdownOf(hand, hero, tripsBeatStraight);
  const choice = choiceOf(hand, hero);
  return [
    rowOf(hand, hero, origins.placeOf(hand, hero), allIn),
    {
      seat: hand.players.indexOf(hero) + 1,
      pot: potOf(hand),
      cards: packCards(hero.cards),
      board: packCards(allIn ? hand.board.slice(0, hand.boardAtLastBet) : hand.board),
      equity: allIn?.equity ?? NaN,
      pushFoldStack: choice?.stackBb ?? 0,
      raisedStack: choice ? 0 : raisedStackOf(hand, hero),
    },
    hand.tournament ? seatingOf(hand) : {},
  ];
}

/** Each piece is read by itself, so that its figures do not depend on what else is stored. */
export async function derive(pieces: Piece[], terms: ReadingTerms): Promise<BatchFigures> {
  const table = new ColumnTable(STORED_LAYOUT);
  const origins = new Origins();
  const finishers = new FinisherBudget();
  const figures: Pick<BatchFigures, 'hands' | 'notes'> = { hands: [], notes: [] };
  for (const piece of pieces) {
    const heroes = new Heroes(terms.heroes);
    const notes: PieceNotes = {};
    const first = table.length;
    await readPiece(piece, {
      hand(hand, file) {
        const { missing } = heroes;
        const hero = heroes.of(hand, file);
        const seat = heroes.missing > missing ? NO_SEAT.unknown : NO_SEAT.sittingOut;
        table.add(
          { key: digest(hand.identity), site: SITES.indexOf(hand.site), seat },
          ...(hero ? heroRow(hand, hero, origins, terms) : []),
        );
      },
      summary: (summary) => (notes.summaries ??= []).push(finishers.trim(summary, terms.heroes)),
      skip: (skipped) => (notes.skipped ??= []).push(skipped),
    });
    if (heroes.missing > 0) notes.strangers = heroes.strangers.slice(0, STRANGERS_KEPT);
    figures.hands.push(table.length - first);
    figures.notes.push(Object.keys(notes).length > 0 ? detached(notes) : undefined);
  }
  return { basis: basisOf(terms), rows: table.pack(), origins: origins.list, ...figures };
}
