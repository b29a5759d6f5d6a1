// What the Ranges page holds: a range, a board, and what is kept on each street.
import { read } from '../../../src/calculators/range/index.js';
import type { Phrase } from '../../../src/i18n/locale.js';
import type { RangeResult } from '../../../src/odds/range-types.js';
import { pick } from '../../app/address.js';
import { answerHook, type Asked } from '../../page/answer.js';
import { Store, type Texts } from '../../page/store.js';
import { readFields } from '../../page/typed.js';
import { boardSize, isUnfinished, rulesInForce, SPOT_LABELS } from '../../poker/spot-settings.js';
import { gameNamed, looseCardsIn } from '../../poker/typed-cards.js';

export const STREETS = ['flop', 'turn', 'river'] as const;
export const KEEPS = ['keepFlop', 'keepTurn', 'keepRiver'] as const;
const FIELDS = [
  'range',
  'hero',
  'board',
  'dead',
  'game',
  'tripsBeatStraight',
  'street',
  ...KEEPS,
] as const;
/** A link's `keep` is for the board's last street, as in the command. */
export const INPUTS = [...FIELDS, 'keep'];

export type State = Texts<(typeof FIELDS)[number]>;

const FLOP_CARDS = 3;

/** The street in view, from 0 for the flop. Unless one was chosen, the last that is dealt. */
export function streetOf({ street, board }: State): number {
  const chosen = STREETS.findIndex((name) => name === street);
  const last = Math.min(STREETS.length - 1, (boardSize(board) ?? 0) - FLOP_CARDS);
  return chosen < 0 ? Math.max(0, last) : chosen;
}

/** The change for a board. Ticks for the turn and river go when the cards before them are replaced. */
export function withBoard({ board: before }: State, board: string): State {
  const [old, now] = [before, board].map((text) => looseCardsIn(text) ?? []);
  const changed = old.findIndex((card, at) => at < now.length && card !== now[at]);
  const stale = KEEPS.filter((_, at) => at > 0 && changed >= 0 && changed < FLOP_CARDS + at - 1);
  return { board, street: '', ...Object.fromEntries(stale.map((keep) => [keep, ''])) };
}

/** For use elsewhere, where the hero may differ, so it has the combos that this hero blocks. */
export const keptRange = ({ range, blockers, streets }: RangeResult): string =>
  blockers && streets?.some(({ keep }) => keep.length > 0) ? blockers.range : range;

/** Whether the street in view is still to be dealt. */
export const awaitsCard = (state: State): boolean =>
  (looseCardsIn(state.board)?.length ?? 0) < FLOP_CARDS + streetOf(state);

export const store = new Store<State>({
  key: 'ranges',
  example: {
    range: '22+,A2s+,K9s+,Q9s+,J9s+,T8s+,98s-54s,ATo+,KTo+,QTo+,JTo',
    hero: 'AhJs',
    board: 'Jh7h2c',
    keepFlop: 'second-pair+ gutshot+',
  },
  fromInputs: (inputs) => ({
    ...(inputs.keep && { [KEEPS[streetOf({ board: inputs.board })]]: inputs.keep }),
    ...pick(inputs, FIELDS),
  }),
  toInputs: (state) => state,
  emptied: ({ game, tripsBeatStraight }) => ({ game, tripsBeatStraight }),
});

export const LABELS = {
  ...SPOT_LABELS,
  range: ['Their range', 'Range do vilão'],
  hero: ['Your hand', 'Sua mão'],
  keepFlop: ['Kept on the flop', 'Mantido no flop'],
  keepTurn: ['Kept on the turn', 'Mantido no turn'],
  keepRiver: ['Kept on the river', 'Mantido no river'],
} satisfies Record<string, Phrase>;

/** The question as it stood on the street in view. Later cards and filters wait in the state. */
function ask(state: State): Phrase | Promise<Asked<'range'>> {
  const { range, hero, board, dead, game } = state;
  if (gameNamed(game).omaha) {
    return [
      "This page is for Hold'em and short deck. Omaha ranges are built on the Equity page.",
      "Esta página é para Hold'em e short deck. Ranges de Omaha são montados na página de Equity.",
    ];
  }
  if (!range?.trim()) return ['Give the opponent a range.', 'Dê um range ao adversário.'];
  const cards = looseCardsIn(board);
  const at = streetOf(state);
  const isPreflop = cards?.length === 0 && !state.street;
  if (cards && !isPreflop && cards.length < FLOP_CARDS + at) {
    return at === 0 || cards.length < FLOP_CARDS
      ? ['Tap the board, and deal the flop.', 'Toque na mesa e dê o flop.']
      : [
          `Tap the board, and deal the ${STREETS[at]}. What you kept goes on to it.`,
          `Toque na mesa e dê o ${STREETS[at]}. O que você manteve segue para ele.`,
        ];
  }
  return readFields(read, {
    ...{ range, dead, ...rulesInForce(state) },
    hero: isUnfinished(hero, game) ? undefined : hero,
    board: cards && state.street ? cards.slice(0, FLOP_CARDS + at).join('') : board,
    ...pick(state, isPreflop ? [] : KEEPS.slice(0, at + 1)),
  });
}

export const useRange = answerHook({ calculator: 'range', labels: LABELS, ask });
