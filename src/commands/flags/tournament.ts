// The stacks and prizes that every tournament command takes, typed or from a file.
import type { FichaError, Warning } from '../../base/error.js';
import { currencyWarnings, splitAmounts } from '../../base/lists.js';
import { inputError } from '../../base/problems.js';
import { inputError as tableError } from '../../import/tables/problems.js';
import { prizeTable } from '../../tournament/prizes/prize-table.js';
import { parsePrizes, sum, type Prizes } from '../../tournament/prizes/prizes.js';
import { warning } from '../../tournament/problems.js';
import { parseStacks } from '../../tournament/table/stacks.js';
import { satellitePrizes, STRUCTURE_NAMES } from '../../tournament/prizes/structures.js';
import type { Arguments, Flags } from '../arguments.js';

const MAX_FILE_BYTES = 20e6;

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
  field: {
    value: 'N',
    help: [
      'the number of entries, for a typical structure',
      'o número de inscritos, para uma estrutura típica',
    ],
  },
  seats: { value: 'N', help: ['satellite: the seats to be won', 'satélite: as vagas em disputa'] },
  seatValue: {
    value: 'AMOUNT',
    help: ['satellite: what a seat is worth', 'satélite: quanto vale uma vaga'],
  },
  prizeColumn: {
    value: 'COLUMN',
    help: [
      "a file's column of prizes, by heading or number",
      'a coluna de prêmios do arquivo, por título ou número',
    ],
  },
  pick: {
    value: 'NAME',
    help: ['which structure of an HRC file', 'qual estrutura de um arquivo do HRC'],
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
  column: {
    value: 'COLUMN',
    help: [
      "a file's column of stacks, by heading or number",
      'a coluna de stacks do arquivo, por título ou número',
    ],
  },
  ...PRIZE_FLAGS,
};

/** Prizes that were left out are undefined, for the calculator to ask for or do without. */
export interface Tournament {
  names?: string[];
  stacks?: number[];
  prizes?: number[];
  warnings: Warning[];
}

/** The readers and their libraries load only when there is a file. */
async function openTable(
  args: Arguments,
  file: string,
): Promise<typeof import('../../import/tables/read.js') & { text: string }> {
  const { decodeText } = await import('../../import/text.js');
  const text = decodeText(await args.host.readBytes(file, MAX_FILE_BYTES));
  return { ...(await import('../../import/tables/read.js')), text };
}

/** FILE. Typed after a list, as in "--prizes 500 300 table.txt", it is taken back out of it. */
function takeFile(args: Arguments): string | undefined {
  for (const list of [args.list('prizes'), args.list('stacks')]) {
    if (args.words.length === 0 && list && /^-$|\.[a-z]{2,4}$/i.test(list[list.length - 1])) {
      if (list.length > 1) args.words.push(...list.splice(-1));
    }
  }
  return args.words[0];
}

/** Refuses each of these flags, since without `other` it would be ignored. */
function refuseWithout(args: Arguments, other: string, ...flags: string[]): void {
  const field = flags.find((flag) => args.has(flag));
  if (field) throw inputError('option-needs', { field, other });
}

/** Adds a warning if a pool was given for prizes that are neither shares of it nor add up to it. */
function notePool(read: Prizes, text: string, pool: number | undefined): Prizes {
  const total = sum(read.prizes);
  if (pool === undefined || text.includes('%') || Math.abs(total / pool - 1) < 1e-9) return read;
  return { ...read, warnings: [...read.warnings, warning('pool-unused', { total })] };
}

/** The prizes of whichever flag gives them, or else of `file`. */
export async function readPrizeFlags(args: Arguments, file?: string): Promise<Prizes | undefined> {
  const typed = args.text('structure');
  const structure = STRUCTURE_NAMES.find(
    (name) => name === typed?.toLowerCase().replace(/[/,]/g, '-'),
  );
  const sources = ['prizes', 'seats', 'structure'].filter((flag) => args.has(flag));
  if (file !== undefined) sources.push('FILE');
  if (args.has('field') && !structure) sources.push('field');
  if (sources.length > 1)
    throw inputError('options-conflict', { field: sources[0], other: sources[1] });
  const path = structure ? undefined : (typed ?? file);
  if (!args.has('seats')) refuseWithout(args, 'seats', 'seatValue');
  if (path === undefined) refuseWithout(args, 'structure', 'pick');
  if (path === undefined && sources.length > 0) refuseWithout(args, 'FILE', 'prizeColumn');

  const pool = args.amount('pool');
  const list = args.list('prizes');
  if (list) return notePool(parsePrizes(list, pool), list.join(), pool);
  if (path !== undefined) {
    const { readPrizes, text } = await openTable(args, path).catch((error: FichaError) => {
      // What is no file and does not look like one was meant as a structure's name.
      if (typed === undefined || typed.includes('.') || error.details?.reason !== 'ENOENT')
        throw error;
      throw inputError('not-a-choice', {
        field: 'structure',
        token: typed,
        choices: STRUCTURE_NAMES,
      });
    });
    const choices = { prizeColumn: args.text('prizeColumn'), pick: args.text('pick') };
    return notePool(readPrizes(text, { pool, ...choices }), text, pool);
  }
  const seats = args.amount('seats');
  if (seats !== undefined) {
    if (pool !== undefined) throw inputError('options-conflict', { field: 'seats', other: 'pool' });
    const value = args.amount('seatValue');
    const warnings = value === undefined ? [warning('prizes-in-seats', {})] : [];
    return { prizes: satellitePrizes(seats, value), warnings };
  }
  if (sources.length === 0) return undefined;
  return prizeTable({ structure, field: args.amount('field'), pool });
}

/** Names are split as numbers are, but "Ana,Bia" may hold digits and spaces. */
function parseNames(words: string[]): string[] {
  if (words.length > 1) return words.map((word) => word.replace(/[,;]$/, ''));
  return words[0].split([';', ','].find((mark) => words[0].includes(mark)) ?? / +/);
}

/**
 * FILE holds the stacks, and the prizes too unless a flag gives them. Beside --stacks it holds the
 * prizes alone. With `bigBlind`, stacks given as "25bb" become chips.
 */
export async function readTournament(args: Arguments, bigBlind?: number): Promise<Tournament> {
  const file = takeFile(args);
  const [typed, typedNames] = [args.list('stacks'), args.list('names')];
  const names = typedNames && parseNames(typedNames);
  if (typed) {
    if (args.has('column'))
      throw inputError('options-conflict', { field: 'column', other: 'stacks' });
    const stacks = parseStacks(typed, bigBlind);
    const { prizes, warnings = [] } = (await readPrizeFlags(args, file)) ?? {};
    warnings.push(...currencyWarnings(splitAmounts(typed, 'stacks'), 'stacks'));
    return { names, stacks, prizes, warnings };
  }
  if (file === undefined) throw tableError('stacks-missing', {});

  const given = await readPrizeFlags(args);
  const { readStacks, text } = await openTable(args, file);
  const table = readStacks(text, {
    column: args.text('column'),
    bigBlind,
    ...(given
      ? { ignorePrizes: true }
      : { pool: args.amount('pool'), prizeColumn: args.text('prizeColumn') }),
  });
  return {
    names: names ?? table.names,
    stacks: table.stacks,
    prizes: given?.prizes ?? table.prizes,
    warnings: [...table.warnings, ...(given?.warnings ?? [])],
  };
}
