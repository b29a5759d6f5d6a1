// What the equity page holds, and the questions that it asks of that.
import { readQuantity } from '../../../src/base/amounts.js';
import { read, showEstimate } from '../../../src/calculators/equity/index.js';
import type { Phrase } from '../../../src/i18n/locale.js';
import type { Inputs } from '../../app/address.js';
import { CalculatorWorker } from '../../calculator/client.js';
import { answerHook, type Asked } from '../../page/answer.js';
import { pick } from '../../app/address.js';
import { Store, type Texts } from '../../page/store.js';
import { linesOf, readFields } from '../../page/typed.js';
import {
  boardSize,
  isUnfinished,
  isUnfinishedPlayer,
  rulesInForce,
  SPOT_LABELS,
} from '../../poker/spot-settings.js';
import { cardsIn, gameNamed } from '../../poker/typed-cards.js';

const SETTINGS = [
  'board',
  'dead',
  'game',
  'tripsBeatStraight',
  'method',
  'trials',
  'seed',
] as const;
/** Each is a tab, an option of the calculator and a name in the link. */
const BREAKDOWNS = ['nextCards', 'byHand', 'hits', 'categories'] as const;
const TABS = [...BREAKDOWNS, 'pots', 'working'] as const;
export const INPUTS = ['players', ...SETTINGS, 'bets', 'pot', ...TABS];

export type Breakdown = (typeof BREAKDOWNS)[number];

export interface Spot extends Texts<(typeof SETTINGS)[number]> {
  players: string[];
}

export interface State {
  spot: Spot;
  /** By player. With `pot`, they change only their own tab. */
  bets: string[];
  pot?: string;
  tab?: string;
}

export const store = new Store<State>({
  key: 'equity',
  example: { players: 'AhKh\nQsQd', board: 'Jh7h2c' },
  fromInputs(inputs) {
    const [first, second = '', ...more] = linesOf(inputs.players);
    return {
      spot: { ...pick(inputs, SETTINGS), players: [first, second, ...more] },
      bets: linesOf(inputs.bets),
      pot: inputs.pot,
      tab: TABS.find((tab) => inputs[tab]) ?? (inputs.bets ? 'pots' : undefined),
    };
  },
  toInputs: ({ spot, bets, pot, tab }) => ({
    ...spot,
    bets: bets.join('\n').trimEnd(),
    pot,
    players: spot.players.join('\n'),
    ...(tab && { [tab]: '1' }),
  }),
});

/** Whether two players have put in more than a third. */
export function hasSidePot({ bets }: State): boolean {
  const amounts = bets.flatMap((bet) => readQuantity(bet)?.value ?? []).sort((a, b) => b - a);
  return amounts[1] > amounts[amounts.length - 1];
}

export const withoutPlayer = ({ spot, bets, ...state }: State, at: number): State => ({
  ...state,
  spot: { ...spot, players: spot.players.toSpliced(at, 1) },
  bets: bets.toSpliced(at, 1),
});

/** The breakdowns that a spot has, in the order of their tabs. */
export function breakdownsOf({ players, board, game }: Spot): Breakdown[] {
  const dealt = boardSize(board) ?? 0;
  const allKnown = players.every((hand) => cardsIn(hand) && !isUnfinished(hand, game));
  const hasRange = !allKnown && !gameNamed(game).omaha;
  const has: Record<Breakdown, boolean> = {
    nextCards: dealt === 3 || dealt === 4,
    byHand: hasRange,
    hits: hasRange && dealt >= 3,
    categories: dealt < 5 || !allKnown,
  };
  return BREAKDOWNS.filter((breakdown) => has[breakdown]);
}

export function ask(spot: Spot, extras?: Inputs): Phrase | Promise<Asked<'equity'>> {
  const { players, game } = spot;
  const seat = 1 + players.findIndex((hand) => isUnfinishedPlayer(hand, game));
  if (seat > 0) {
    return gameNamed(game).omaha
      ? [
          `Give player ${seat} a whole hand or a range.`,
          `Dê uma mão inteira ou um range ao jogador ${seat}.`,
        ]
      : [
          `Give player ${seat} two cards or a range.`,
          `Dê duas cartas ou um range ao jogador ${seat}.`,
        ];
  }
  if ([1, 2].includes(boardSize(spot.board) ?? 0))
    return ['Finish the flop: it has three cards.', 'Complete o flop: ele tem três cartas.'];
  return readFields(read, {
    ...spot,
    ...rulesInForce(spot),
    ...(spot.method === 'exact' && { trials: '', seed: '' }),
    ...extras,
    players: players.join('\n'),
  });
}

export const LABELS = {
  ...SPOT_LABELS,
  players: ['Players', 'Jogadores'],
  method: ['Always exact', 'Sempre exato'],
  trials: ['Trials', 'Rodadas'],
  seed: ['Seed', 'Semente'],
} satisfies Record<string, Phrase>;

export const useEquity = answerHook({
  calculator: 'equity',
  labels: LABELS,
  ask: (spot: Spot) => ask(spot),
  showEstimate,
});

/** A tab may take far longer than the answer, so it has its own worker and never holds that up. */
export const tabWorker = new CalculatorWorker('replaceable');

export const useBreakdown = answerHook({
  calculator: 'equity',
  labels: LABELS,
  worker: tabWorker,
  ask: ({ spot, breakdown }: { spot: Spot; breakdown: Breakdown }) =>
    ask(spot, { [breakdown]: '1' }),
});
