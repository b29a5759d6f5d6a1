import { equityHoldem, equityOmaha } from '@poker-apprentice/hand-evaluator';
import pec from 'pec';
import phe from 'phe';
import { equity, type PlayerEquity } from '../../dist/index.js';
import { equity as threadedEquity } from '../../dist/node.js';
import { native, time, type Case, type Peer, type Timing } from '../case.js';

const RANGES: Record<string, string> = {
  OPEN: '22+,A2s+,KTs+,QTs+,JTs,ATo+,KJo+',
  TIGHT: 'QQ+,AKs,AKo',
  MID: '77+,A9s+,KTs+,QTs+,AJo+,KQo',
  WIDE_A: '22+,A2s+,K2s+,Q5s+,J7s+,T7s+,96s+,86s+,75s+,64s+,54s,A2o+,K8o+,Q9o+,J9o+,T9o',
  WIDE_B:
    '22+,A2s+,K2s+,Q2s+,J2s+,T4s+,95s+,85s+,74s+,63s+,53s+,43s,A2o+,K5o+,Q8o+,J8o+,T8o+,98o,87o',
};
const FLOP = 'Kh7d2c';
const APPRENTICE = '@poker-apprentice/hand-evaluator';
/** The 95% margin that both simulations are timed to. */
const MARGIN = 0.0002;

const playersOf = (names: string): string[] => names.split(' ').map((name) => RANGES[name] ?? name);
const cardsOf = (hand: string): string[] => hand.match(/../g) ?? [];
const equities = (players: { equity: number }[]): number[] => players.map(({ equity }) => equity);

/** `deviation` is the standard error at which to stop simulating, or 0 to count exactly. */
function ompEval<Output = Timing>(names: string, board = '', deviation = 0): Output | undefined {
  return native('FICHA_BENCH_OMPEVAL', [board, String(deviation), ...playersOf(names)]);
}

function exact(names: string, board: string, target: number, others: Peer[] = []): Case {
  return {
    name: names.replaceAll(' ', ' v ') + (board && ` on ${board}`),
    measure: () =>
      time(() => equities(equity({ players: playersOf(names), board, method: 'exact' }).players)),
    peers: [{ name: 'OMPEval', target, measure: () => ompEval(names, board) }, ...others],
  };
}

function preflop(names: string, note: string, targetMs: number, options: object): Case {
  const players = playersOf(names);
  return {
    name: names.replaceAll(' ', ' v ') + note,
    targetMs,
    measure: () =>
      time(() => equities(equity({ ...options, players, method: 'exact' }).players), 1),
  };
}

function apprentice(names: string, calculate: typeof equityHoldem, target?: number): Peer {
  const hands = playersOf(names).map(cardsOf) as never;
  return { name: APPRENTICE, target, measure: () => time(() => equities(calculate(hands, []))) };
}

const headsUp = ({ win, loose, tie }: Record<string, number>): number[] =>
  [win, loose].map((boards) => (boards + tie / 2) / (win + loose + tie));

/** phe only scores hands, so it is given the plain loop over boards. */
function pheLoop(first: number[], second: number[]): number[] {
  const deck = [...Array(52).keys()].filter((card) => ![...first, ...second].includes(card));
  const hands = [first, second].map((hand) => [0, 0, 0, 0, 0, ...hand]);
  const counts = { win: 0, loose: 0, tie: 0 };
  const deal = (from: number, dealt: number): void => {
    if (dealt === 5) {
      const lead = phe.evaluateCardCodes(hands[1]) - phe.evaluateCardCodes(hands[0]);
      counts[lead > 0 ? 'win' : lead < 0 ? 'loose' : 'tie']++;
      return;
    }
    for (let at = from; at < deck.length; at++) {
      hands[0][dealt] = hands[1][dealt] = deck[at];
      deal(at + 1, dealt + 1);
    }
  };
  deal(0, 0);
  return headsUp(counts);
}

/** Both times are scaled to one margin for the first player, since trials are not of equal worth. */
function simulated(names: string): Case {
  const atMargin = (ms: number, margin: number): number => ms * (margin / MARGIN) ** 2;
  return {
    name: `Simulated to ±0.02 points: ${names.replaceAll(' ', ', ')}`,
    async measure() {
      const run = (): PlayerEquity[] => equity({ players: playersOf(names), trials: 4e6 }).players;
      const { ms, values } = await time(() => equities(run()));
      return { ms: atMargin(ms, run()[0].margin), values };
    },
    peers: [
      {
        name: 'OMPEval',
        target: 3,
        tolerance: 0.01,
        measure() {
          const theirs = ompEval<Timing & { stdev: number }>(names, '', MARGIN / 1.96);
          return theirs && { ...theirs, ms: atMargin(theirs.ms, 1.96 * theirs.stdev) };
        },
      },
    ],
  };
}

function twoThreads(name: string, options: Parameters<typeof equity>[0]): Case {
  const on = (threads: number) => () =>
    time(async () => equities((await threadedEquity({ ...options, threads })).players), 1);
  return {
    name: `Two threads: ${name}`,
    measure: on(2),
    peers: [{ name: 'one thread', target: 1.7, tolerance: 0, measure: on(1) }],
  };
}

const [ACE_KING, QUEENS] = ['AhKh', 'QsQd'].map(cardsOf);
const OMAHA = 'AsAhKsKh JdTd9c8c';
const SIX_RANGES = 'OPEN TIGHT MID WIDE_A WIDE_B random';

export const cases: Case[] = [
  exact('AhKh QsQd', '', 25, [
    { name: 'pec', measure: () => time(() => headsUp(pec.raceCombos(ACE_KING, QUEENS))) },
    apprentice('AhKh QsQd', equityHoldem),
    {
      name: 'phe',
      measure: () => time(() => pheLoop(phe.cardCodes(ACE_KING), phe.cardCodes(QUEENS))),
    },
  ]),
  exact('AhKh QsQd JcTc', '', 5),
  exact('AhKh QsQd JcTc 9s9h 7d6d Ac5s', '', 4),
  exact('AhKh random', '', 1000),
  exact('OPEN TIGHT', '', 1000),
  exact('WIDE_A WIDE_B', '', 5000),
  exact('OPEN TIGHT', FLOP, 8),
  exact('WIDE_A WIDE_B', FLOP, 120),
  exact('OPEN TIGHT MID', FLOP, 25),
  preflop('WIDE_A WIDE_B', ', 2c dead', 400, { dead: '2c' }),
  preflop('WIDE_A WIDE_B', ', with categories', 400, { categories: true }),
  preflop('WIDE_A MID OPEN', ', exact', 5000, {}),
  {
    name: 'Omaha AsAhKsKh v JdTd9c8c',
    measure: () =>
      time(() => equities(equity({ players: playersOf(OMAHA), game: 'omaha' }).players)),
    peers: [apprentice(OMAHA, equityOmaha, 40)],
  },
  simulated(SIX_RANGES),
  twoThreads('100 million trials', { players: playersOf(SIX_RANGES), trials: 1e8 }),
  twoThreads('WIDE_A v MID v OPEN, exact', {
    players: playersOf('WIDE_A MID OPEN'),
    method: 'exact',
  }),
];
