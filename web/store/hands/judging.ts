// The short-stack decisions among the chosen hands, and their verdicts, which are kept once solved.
import { parseAmount, parseRate } from '../../../src/base/amounts.js';
import { checkNumber, checkWhole } from '../../../src/base/checks.js';
import { digest } from '../../../src/review/hands/hand-set.js';
import { entryOf } from '../../../src/review/hands/listed.js';
import { playedHand, type PlayedHand } from '../../../src/review/hands/played-hand.js';
import { choiceOf, pushFoldHand, type PushFoldChoice } from '../../../src/review/hands/spots.js';
import { questionOf, verdictOf } from '../../../src/review/hands/verdict.js';
import { inputError } from '../../../src/review/problems.js';
import type { Question, SpotAnswer } from '../../../src/tournament/pushfold/spot-solutions.js';
import type { Inputs } from '../../app/address.js';
import { readFields } from '../../page/typed.js';
import { inOne } from '../database.js';
import type { Library } from './library.js';
import { lineOf, rowsIn, type HandLine } from './lists.js';
import { readRow } from './open-hand.js';
import { handsStore, type StoredVerdict } from './schema.js';
import { listedInputs, moneyOfRows, type Money } from './stakes.js';

/** Raise it when a change to the solver alters its answers. Every decision is then judged again. */
const SOLVER_VERSION = 1;
const DEEPEST = 15;
const MOST_LISTED = 1000;

export interface Judged extends Pick<StoredVerdict, 'action' | 'verdict'> {
  stackBb: number;
  money: Pick<Money, 'inputs' | 'note'>;
}

export interface Mistakes {
  /** The decisions, those of them still to judge, and those whose table could not be solved. */
  spots: number;
  waiting: number;
  unsolved: number;
  mistakes: number;
  /** What the mistakes cost, by what they were judged for. */
  costs: { inputs: Inputs; cost: number }[];
  notes: Partial<Record<NonNullable<Money['note']>, number>>;
  /** The costliest first, those for prizes before those for chips. */
  lines: (HandLine & Judged)[];
  /** Hands that only the preflop solver can judge. */
  raised: number;
}

export interface Ticket extends Omit<StoredVerdict, 'action' | 'verdict'> {
  choice: PushFoldChoice;
  question: Question;
}

let verdicts: Promise<Map<number, StoredVerdict>> | undefined;

/** Another tab's later verdicts are not seen, and are at worst solved twice. */
const storedVerdicts = (): Promise<Map<number, StoredVerdict>> =>
  (verdicts ??= handsStore
    .use((database) => database.getAll('verdicts'))
    .then((all) => new Map(all.map((one) => [one.key, one]))));

async function moneyOf(library: Library, link: Inputs): Promise<(row: number) => Money> {
  const [keys, prizes] = await handsStore.use((database) => {
    const { store } = database.transaction('prizes');
    return Promise.all([store.getAllKeys(), store.getAll()]);
  });
  return moneyOfRows(library, new Map(keys.map((key, at) => [key, prizes[at]])), link);
}

const basisOf = ({ columns }: Library, row: number, money: Money): number =>
  digest(
    [
      SOLVER_VERSION,
      money.digest,
      columns.seat[row],
      columns.cards[row],
      columns.pushFoldStack[row],
    ].join(),
  );

interface Spot {
  row: number;
  money: Money;
  basis: number;
  stored?: StoredVerdict;
}

async function spotsAt(library: Library, rows: Iterable<number>, link: Inputs): Promise<Spot[]> {
  const [moneyAt, known] = await Promise.all([moneyOf(library, link), storedVerdicts()]);
  return Array.from(rows, (row) => {
    const money = moneyAt(row);
    const basis = basisOf(library, row, money);
    const stored = known.get(library.columns.key[row]);
    return { row, money, basis, stored: stored?.basis === basis ? stored : undefined };
  });
}

/** The latest first. */
async function spotsIn(library: Library, rows: Uint32Array, link: Inputs): Promise<Spot[]> {
  const { options } = await readFields(
    (args) => ({
      stack: args.read('maxStack', parseRate),
      most: args.read('maxSpots', parseAmount),
    }),
    link,
  );
  const deepest = Math.fround(
    checkNumber('maxStack', options.stack ?? DEEPEST, { above: 0, max: 100 }),
  );
  const most = checkWhole('maxSpots', options.most ?? rows.length + 1, { min: 1 });
  const { pushFoldStack: stacks } = library.columns;
  const short = rows.filter((row) => stacks[row] > 0 && stacks[row] <= deepest);
  return spotsAt(library, short.slice(-most).reverse(), link);
}

const judgedOf = (
  { columns }: Library,
  { row, money: { inputs, note } }: Spot,
  { action, verdict }: StoredVerdict,
): Judged => ({ action, verdict, stackBb: columns.pushFoldStack[row], money: { inputs, note } });

export async function mistakesIn(
  library: Library,
  rows: Uint32Array,
  link: Inputs,
): Promise<Mistakes> {
  const spots = await spotsIn(library, rows, link);
  const done = spots.flatMap(({ stored, ...spot }) => (stored ? { ...spot, stored } : []));
  const costOf = ({ stored }: Spot): number => stored?.verdict?.cost ?? 0;
  const wrong = done.filter((spot) => costOf(spot) > 0);
  const costs = new Map<Money, Mistakes['costs'][number]>();
  for (const spot of wrong)
    entryOf(costs, spot.money, () => ({ inputs: spot.money.inputs, cost: 0 })).cost += costOf(spot);
  const notes: Mistakes['notes'] = {};
  for (const { money } of spots) if (money.note) notes[money.note] = (notes[money.note] ?? 0) + 1;
  const tier = (spot: Spot): number => (costOf(spot) === 0 ? 0 : spot.money.stakes.prizes ? 2 : 1);
  return {
    spots: spots.length,
    waiting: spots.length - done.length,
    unsolved: done.filter(({ stored }) => !stored.verdict).length,
    mistakes: wrong.length,
    costs: [...costs.values()],
    notes,
    lines: done
      .sort((a, b) => tier(b) - tier(a) || costOf(b) - costOf(a))
      .slice(0, MOST_LISTED)
      .map((spot) => ({
        ...lineOf(library.columns, spot.row),
        ...judgedOf(library, spot, spot.stored),
      })),
    raised: rowsIn(library.columns, rows, 'raised').length,
  };
}

async function ticketFor(library: Library, { row, money, basis }: Spot): Promise<Ticket> {
  const read = await readRow(library, row);
  const choice = choiceOf(read[0], read[1]);
  if (!choice) throw inputError('hand-not-stored', {});
  const question = questionOf(pushFoldHand(...read, choice), money.stakes);
  return {
    batch: library.placeOf(row).batch,
    key: library.columns.key[row],
    basis,
    choice,
    question,
  };
}

/** The next decisions for a solver. */
export async function ticketsIn(
  library: Library,
  rows: Uint32Array,
  link: Inputs,
  most: number,
): Promise<Ticket[]> {
  const waiting = (await spotsIn(library, rows, link)).filter(({ stored }) => !stored);
  const tickets: Ticket[] = [];
  for (const spot of waiting.slice(0, most)) tickets.push(await ticketFor(library, spot));
  return tickets;
}

export async function keepVerdicts(tickets: Ticket[], answers: SpotAnswer[]): Promise<void> {
  const solved = tickets.map(({ choice, question, ...ticket }, at): StoredVerdict => {
    const verdict = verdictOf(
      choice,
      answers[at].solution,
      question.table.prizes ? 'prizes' : 'chips',
    );
    return { ...ticket, action: choice.action, verdict };
  });
  const known = await storedVerdicts();
  for (const one of solved) known.set(one.key, one);
  await handsStore.use((database) => {
    const change = database.transaction('verdicts', 'readwrite');
    return inOne(change, Promise.all(solved.map((one) => change.store.put(one))));
  });
}

export interface OpenedHand {
  hand: PlayedHand;
  money: Judged['money'];
  tripsBeatStraight: boolean;
  /** Of its push/fold decision, if that has been judged. */
  judged?: Judged;
}

export async function openHand(library: Library, key: string, link: Inputs): Promise<OpenedHand> {
  const wanted = parseInt(key, 36);
  const keys = library.columns.key;
  let row = keys.indexOf(wanted);
  while (row >= 0 && !library.order.includes(row)) row = keys.indexOf(wanted, row + 1);
  if (row < 0) throw inputError('hand-not-stored', {});
  const [read, [spot]] = await Promise.all([readRow(library, row), spotsAt(library, [row], link)]);
  const { inputs, note } = spot.money;
  return {
    hand: playedHand(...read),
    money: { inputs, note },
    tripsBeatStraight: library.terms.tripsBeatStraight,
    judged: spot.stored && judgedOf(library, spot, spot.stored),
  };
}

/** A tournament's remembered prizes, else those that its summary lists. */
export async function prizesOf(library: Library, key: string): Promise<Inputs | undefined> {
  const event = library.tournaments.find((one) => one.key === key);
  const remembered = await handsStore.use((database) => database.get('prizes', key));
  return remembered ?? (event && listedInputs(event));
}

/** With `where` at 'unknown', only for those whose prizes are not known. No inputs forget them. Returns the keys that changed. */
export async function rememberPrizes(
  library: Library,
  keys: string[],
  inputs: Inputs | undefined,
  where: 'all' | 'unknown',
): Promise<string[]> {
  const changed: string[] = [];
  const listed = new Set(
    library.tournaments.flatMap(({ key, review }) => (review.prizes ? key : [])),
  );
  await handsStore.use((database) => {
    const change = database.transaction('prizes', 'readwrite');
    async function write(): Promise<void> {
      for (const key of keys) {
        if (where === 'unknown' && (listed.has(key) || (await change.store.count(key)))) continue;
        await (inputs ? change.store.put(inputs, key) : change.store.delete(key));
        changed.push(key);
      }
    }
    return inOne(change, write());
  });
  handsStore.announce();
  return changed;
}
