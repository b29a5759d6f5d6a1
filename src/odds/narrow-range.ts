// Follows a range street by street: what reaches each, what is kept, and what the hero's cards block.
import { checkOptions } from '../base/checks.js';
import { inputError as optionError } from '../base/problems.js';
import { formatCard, type Card } from '../cards/card.js';
import { cardsOf, CLASS_COMBOS, formatClass } from '../cards/combos.js';
import { checkGame, resolvedGame } from '../cards/game.js';
import { rangeHits, type Hits } from '../cards/hits.js';
import { keptOf, parseKeep, type KeepTerm } from '../cards/keep.js';
import type { OmahaOrder } from '../cards/omaha-hands.js';
import { TOP_ORDERING } from '../cards/ordering.js';
import { inputError, warning } from '../cards/problems.js';
import {
  combosIn,
  formatRange,
  parseRange,
  rangeSize,
  withoutCards,
  type Range,
} from '../cards/range.js';
import { describeOmahaRange } from './describe-omaha-range.js';
import type { Blocked, Blockers, RangeOptions, RangeResult, RangeStreet } from './range-types.js';
import { binomial, parseSpot, type EquitySpot } from './spot.js';

const STREETS = ['flop', 'turn', 'river'] as const;
const KEEP_FIELDS = ['keepFlop', 'keepTurn', 'keepRiver'] as const;
const FLOP_CARDS = 3;

/** The terms for each street that has been dealt. */
function keepsOf(options: RangeOptions, { game, board }: EquitySpot): KeepTerm[][] {
  const keeps = STREETS.filter((_, at) => FLOP_CARDS + at <= board.length).map(
    (): KeepTerm[] => [],
  );
  for (const [at, field] of [...KEEP_FIELDS, 'keep' as const].entries()) {
    const terms = parseKeep(options[field] ?? [], field, game);
    const street = field === 'keep' ? Math.max(0, keeps.length - 1) : at;
    if (terms.length === 0) continue;
    if (!keeps[street]) throw inputError('keep-needs-board', { field, cards: FLOP_CARDS + street });
    if (keeps[street].length > 0)
      throw optionError('options-conflict', { field, other: KEEP_FIELDS[street] });
    keeps[street] = terms;
  }
  return keeps;
}

function blockedOf(combos: number, left: number): Blocked {
  const blocked = Number((combos - left).toPrecision(10));
  return { combos, blocked, share: combos && blocked / combos };
}

function blockersOf(
  { game, board }: EquitySpot,
  { reaching, kept }: Record<'reaching' | 'kept', Range>,
  held: Card[],
  hits?: Hits,
): Blockers {
  const blockedIn = (range: Range): Blocked =>
    blockedOf(rangeSize(range), rangeSize(withoutCards(range, held)));
  const dropped = blockedIn(reaching.map((weight, combo) => weight - kept[combo]));
  const listed = (of?: Hits): Hits['made' | 'draws'][0][] => (of ? [...of.made, ...of.draws] : []);
  return {
    ...blockedIn(kept),
    range: formatRange(kept, game),
    ...(dropped.combos > 0 && { dropped }),
    kinds: listed(hits && rangeHits(game, kept, board)).map(({ kind, combos }) => ({
      kind,
      ...blockedOf(combos, listed(hits).find((hit) => hit.kind === kind)?.combos ?? 0),
    })),
  };
}

function handsOf(range: Range): RangeResult['hands'] {
  const hands: RangeResult['hands'] = {};
  CLASS_COMBOS.forEach((members, handClass) => {
    const combos = rangeSize(Float64Array.from(members, (combo) => range[combo]));
    if (combos > 0) hands[formatClass(handClass)] = { combos, share: combos / members.length };
  });
  return hands;
}

/** Whether the two can be dealt together. */
const canMeet = (range: Range, other: Range): boolean =>
  combosIn(range).some((combo) => withoutCards(other, cardsOf(combo)).some(Boolean));

/** All of `describeRange` but the equity, and whether there is an equity to ask for. */
export function narrowRange(
  options: RangeOptions,
  order?: OmahaOrder,
): { result: RangeResult; hasEquity: boolean } {
  checkOptions(options, [
    'range',
    'board',
    'dead',
    'game',
    'tripsBeatStraight',
    'hero',
    'keep',
    ...KEEP_FIELDS,
  ]);
  const game = checkGame(options);
  const place = { field: 'range' };
  if (game.omaha) {
    const field = (['hero', 'keep', ...KEEP_FIELDS] as const).find((name) => options[name]?.length);
    if (field) throw inputError('option-not-for-game', { field, games: ['holdem', 'shortdeck'] });
    return { result: describeOmahaRange(options, order), hasEquity: false };
  }
  const players =
    options.hero === undefined ? [] : [{ text: options.hero, place: { field: 'hero' } }];
  const { spot, warnings: heroWarnings } = parseSpot(players, options);
  const { board, dead } = spot;
  const hero = spot.seats.at(0);
  const held: Card[] = hero?.cards ?? [];
  const { weights, usesTop, warnings } = parseRange(options.range, place, game);
  if (rangeSize(withoutCards(weights, [...board, ...dead, ...held])) === 0)
    throw inputError('range-blocked', { ...place, token: options.range });
  warnings.push(...heroWarnings);

  // The combos that the hero blocks are carried along, so that they can be counted at the end.
  let kept = withoutCards(weights, dead);
  let reaching = kept;
  const streets = keepsOf(options, spot).map((terms, at): RangeStreet => {
    const dealt = board.slice(0, FLOP_CARDS + at);
    reaching = withoutCards(kept, dealt);
    kept = keptOf(game, reaching, dealt, terms);
    const seen = withoutCards(reaching, held);
    const [before, combos] = [seen, withoutCards(kept, held)].map(rangeSize);
    return {
      street: STREETS[at],
      keep: terms.map(({ text }) => text),
      before: {
        range: formatRange(seen, game),
        combos: before,
        hits: rangeHits(game, seen, dealt),
      },
      combos,
      share: before && combos / before,
    };
  });

  const live = withoutCards(kept, held);
  const combos = rangeSize(live);
  const hits = board.length > 0 ? rangeHits(game, live, board) : undefined;
  const isDealable = !hero?.range || canMeet(live, hero.range);
  if (combos === 0)
    warnings.push(
      warning('nothing-kept', { street: streets.find((street) => street.combos === 0)?.street }),
    );
  else if (!isDealable) warnings.push(warning('hero-blocks-all', { field: 'hero' }));
  const isFiltered = streets.some(({ keep }) => keep.length > 0);
  const result: RangeResult = {
    ...resolvedGame(game),
    range: formatRange(isFiltered ? live : weights, game),
    board: board.map(formatCard),
    dead: dead.map(formatCard),
    combos,
    share: combos / binomial(spot.deck.length, 2),
    ...((usesTop || hero?.usesTop) && { ordering: TOP_ORDERING }),
    hands: handsOf(live),
    ...(hits && { hits, streets }),
    ...(hero && { hero: hero.text }),
    ...(hero?.cards && { blockers: blockersOf(spot, { reaching, kept }, held, hits) }),
    warnings,
  };
  return { result, hasEquity: hero !== undefined && combos > 0 && isDealable };
}
