import { Random } from '../../dist/base/random.js';
import { icm } from '../../dist/index.js';
import { native, time, type Case, type Peer } from '../case.js';

interface Field {
  stacks: number[];
  prizes: number[];
}

/** Distinct log-normal stacks, and prizes that fall as a power of the place. */
function fieldOf(players: number, paid: number): Field {
  const random = new Random(players);
  const normal = (): number =>
    Math.sqrt(-2 * Math.log(random.fraction())) * Math.cos(2 * Math.PI * random.fraction());
  return {
    stacks: Array.from({ length: players }, () => 50_000 * Math.exp(0.8 * normal())),
    prizes: Array.from({ length: paid }, (_, at) => 100_000 * (at + 1) ** -0.85),
  };
}

const valuesOf = (field: Field): number[] => icm(field).players.map(({ value }) => value);

const npmPeer = ({ stacks, prizes }: Field, target: number): Peer => ({
  name: '@poker-apprentice/icm-calculator',
  target,
  // It rounds to cents.
  tolerance: 1e-6,
  async measure() {
    const { calculateExact } = await import('@poker-apprentice/icm-calculator');
    return time(() => calculateExact({ chipStacks: stacks, payouts: prizes }));
  },
});

/**
 * The program gets Ficha's values too, and raises its nodes until it is within 1e-11 of them, or
 * until more nodes bring it no closer.
 */
const nativePeer = (field: Field, target: number): Peer => ({
  name: 'Sarose550/ICM',
  target,
  tolerance: 1e-10,
  measure() {
    const { stacks, prizes } = field;
    const lines = [[stacks.length, prizes.length], stacks, prizes, valuesOf(field)];
    return native('FICHA_BENCH_ICM', [], lines.map((line) => line.join(' ')).join('\n'));
  },
});

function caseOf(players: number, paid: number, peer?: (field: Field) => Peer): Case {
  const field = fieldOf(players, paid);
  return {
    name: `ICM, ${players.toLocaleString('en')} players, ${paid.toLocaleString('en')} paid`,
    measure: () => time(() => valuesOf(field)),
    peers: peer && [peer(field)],
  };
}

export const cases: Case[] = [
  caseOf(9, 9, (field) => npmPeer(field, 4)),
  caseOf(200, 30, (field) => nativePeer(field, 20)),
  caseOf(1000, 150, (field) => nativePeer(field, 15)),
  caseOf(10_000, 1500, (field) => nativePeer(field, 30)),
  caseOf(100_000, 15_000),
];
