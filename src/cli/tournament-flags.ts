// The stacks and prizes that every tournament command takes, typed or from a file.
import type { Warning } from '../base/error.js';
import { splitList } from '../base/lists.js';
import { parsePrizes } from '../tournament/prizes.js';
import { parseStacks } from '../tournament/stacks.js';
import { satellitePrizes } from '../tournament/structures.js';
import type { Arguments, Flags } from './arguments.js';

export const PRIZE_FLAGS: Flags = {
  prizes: {
    value: 'LIST',
    many: true,
    help: [
      'from first place down: 500 300 200, 50% 30% 20%, or tiers like 10-18:21.60',
      'do primeiro lugar para baixo: 500 300 200, 50% 30% 20%, ou faixas como 10-18:21,60',
    ],
  },
  pool: {
    value: 'AMOUNT',
    help: ['the prize pool, for percentages', 'a premiação total, para porcentagens'],
  },
  structure: {
    value: 'NAME|FILE',
    help: [
      'prizes from a pasted table, an HRC file, or a name that "ficha prizes" lists',
      'prêmios de uma tabela colada, de um arquivo do HRC ou de um nome que "ficha prizes" lista',
    ],
  },
  seats: { value: 'N', help: ['satellite: the seats to be won', 'satélite: as vagas em disputa'] },
  seatValue: {
    value: 'AMOUNT',
    help: ['satellite: what a seat is worth', 'satélite: quanto vale uma vaga'],
  },
};

/** A command with these flags also takes one word, the FILE of stacks: give it `words: 1`. */
export const TOURNAMENT_FLAGS: Flags = {
  stacks: {
    value: 'LIST',
    many: true,
    help: ["each player's chips", 'as fichas de cada jogador'],
  },
  names: {
    value: 'LIST',
    many: true,
    help: ['a name for each stack', 'um nome para cada stack'],
  },
  ...PRIZE_FLAGS,
};

/** What was left out is undefined, for the calculator to ask for or do without. */
export interface Tournament {
  names?: string[];
  stacks?: number[];
  prizes?: number[];
  warnings: Warning[];
}

/** With `bigBlind`, stacks typed as "25bb" become chips. */
export function readTournament(args: Arguments, bigBlind?: number): Promise<Tournament> {
  const [stacks, names, prizes] = ['stacks', 'names', 'prizes'].map((flag) => args.list(flag));
  const seats = args.amount('seats');
  return Promise.resolve({
    names: names && splitList(names, 'names'),
    stacks: stacks && parseStacks(stacks, bigBlind),
    warnings: [],
    ...(prizes && parsePrizes(prizes, args.amount('pool'))),
    ...(seats !== undefined && { prizes: satellitePrizes(seats, args.amount('seatValue')) }),
  });
}
