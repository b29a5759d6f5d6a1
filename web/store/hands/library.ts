// The hands that count, in memory: each once, in order of time, with their tournaments put together.
import type { Warning } from '../../../src/base/error.js';
import type { ReadingTerms } from '../../../src/import/hands/backup.js';
import { SITES } from '../../../src/import/hands/hand.js';
import type { Piece } from '../../../src/import/hands/pieces.js';
import { warning, type Skipped } from '../../../src/import/hands/problems.js';
import { ColumnTable } from '../../../src/review/hands/columns.js';
import { HandSet } from '../../../src/review/hands/hand-set.js';
import { heroWarnings, type Hero } from '../../../src/review/hands/heroes.js';
import { entryOf } from '../../../src/review/hands/listed.js';
import type { Review } from '../../../src/review/hands/review.js';
import { inOrderOfTime, type HandRows, type Origin } from '../../../src/review/hands/rows.js';
import {
  TournamentShelf,
  type ClosedTournament,
} from '../../../src/review/hands/tournament-shelf.js';
import { NO_SEAT, STORED_LAYOUT, type StoredColumns } from './layout.js';
import type { BatchFigures, PieceNotes } from './schema.js';

export interface Batch {
  id: number;
  figures: BatchFigures;
  /** By piece: whether an import lists it. */
  counts: boolean[];
}

export interface Library
  extends HandRows, Pick<Review, 'hands' | 'duplicates' | 'sites' | 'heroes'> {
  columns: StoredColumns;
  terms: ReadingTerms;
  tournaments: ClosedTournament[];
  skipped: Skipped[];
  warnings: Warning[];
  /** Where a row's text is. */
  placeOf: (row: number) => { batch: number; piece: number };
  piecesOf: (batch: number) => Promise<Piece[]>;
}

function heroesOf({ columns, origins, order }: HandRows): Hero[] {
  const hands = new Uint32Array(origins.length);
  for (let at = 0; at < order.length; at++) hands[columns.origin[order[at]]]++;
  const heroes = new Map<string, Hero>();
  origins.forEach(({ site, hero: name }, at) => {
    if (hands[at] > 0)
      entryOf(heroes, `${site} ${name}`, () => ({ site, name, hands: 0 })).hands += hands[at];
  });
  return [...heroes.values()];
}

function strangersIn(notes: PieceNotes[]): [string, number][] {
  const seen = new Map<string, number>();
  for (const [name, hands] of notes.flatMap(({ strangers }) => strangers ?? []))
    seen.set(name, (seen.get(name) ?? 0) + hands);
  return [...seen].sort((a, b) => b[1] - a[1]);
}

const rowsIn = ({ figures }: Batch): number => figures.hands.reduce((sum, hands) => sum + hands, 0);

/** Of a hand that is there twice, the copy that was stored first counts. */
export function libraryOf(
  batches: Batch[],
  terms: ReadingTerms,
  piecesOf: Library['piecesOf'],
): Library {
  const size = batches.reduce((sum, batch) => sum + rowsIn(batch), 0);
  const table = new ColumnTable(STORED_LAYOUT, size);
  const { columns } = table;
  const { key, seat, site, origin } = columns;
  const origins: Origin[] = [];
  const places: { batch: number; piece: number; end: number }[] = [];
  const notes: PieceNotes[] = [];
  const seen = new HandSet(size);
  const bySite = new Uint32Array(SITES.length);
  const played = new Uint32Array(size);
  let [count, duplicates, missing] = [0, 0, 0];
  for (const batch of batches) {
    const { figures } = batch;
    let end = table.length;
    table.unpack(figures.rows, rowsIn(batch));
    for (const [piece, hands] of figures.hands.entries()) {
      end += hands;
      places.push({ batch: batch.id, piece, end });
      if (!batch.counts[piece]) continue;
      notes.push(figures.notes[piece] ?? {});
      for (let row = end - hands; row < end; row++) {
        origin[row] += origins.length;
        if (!seen.addDigest(key[row])) duplicates++;
        else {
          bySite[site[row]]++;
          if (seat[row] === NO_SEAT.unknown) missing++;
          else if (seat[row] !== NO_SEAT.sittingOut) played[count++] = row;
        }
      }
    }
    origins.push(...figures.origins);
  }

  const rows = { columns, origins, order: inOrderOfTime(played.slice(0, count), columns.time) };
  const heroes = heroesOf(rows);
  const shelf = new TournamentShelf();
  for (const summary of notes.flatMap(({ summaries }) => summaries ?? []))
    shelf.addSummary(summary);
  const skipped = notes.flatMap((note) => note.skipped ?? []);
  return {
    ...rows,
    terms,
    hands: seen.size,
    duplicates,
    heroes,
    skipped,
    sites: SITES.map((name, at) => ({ site: name, hands: bySite[at] }))
      .filter(({ hands }) => hands > 0)
      .sort((a, b) => b.hands - a.hands),
    tournaments: shelf.close(rows, (on) =>
      terms.heroes.length > 0
        ? terms.heroes
        : heroes.filter((hero) => hero.site === on).map(({ name }) => name),
    ),
    warnings: [
      ...(skipped.length > 0
        ? [warning('hands-skipped', { count: skipped.length, listed: skipped.length })]
        : []),
      ...heroWarnings(terms.heroes, heroes, missing, strangersIn(notes)),
    ],
    placeOf: (row) => places.find(({ end }) => row < end) ?? places[0],
    piecesOf,
  };
}
