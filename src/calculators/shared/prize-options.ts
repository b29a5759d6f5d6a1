// The prizes in any of their forms: typed, from a file, by a structure's name, or a satellite's seats.
import { parseAmount } from '../../base/amounts.js';
import type { FichaError } from '../../base/error.js';
import { inputError } from '../../base/problems.js';
import { prizeTable } from '../../tournament/prizes/prize-table.js';
import { parsePrizes, sum, type Prizes } from '../../tournament/prizes/prizes.js';
import { satellitePrizes, STRUCTURE_NAMES } from '../../tournament/prizes/structures.js';
import { warning } from '../../tournament/problems.js';
import type { Arguments } from '../arguments.js';
import {
  asText,
  listFlag,
  parsedFlag,
  textFlag,
  type Option,
  type OptionTable,
} from '../option.js';

export const MAX_TABLE_BYTES = 20e6;

export const PRIZE_OPTIONS = {
  prizes: listFlag('LIST', [
    'from first place down: 500 300 200, 50% 30% 20%, or tiers like 10-18:21.60',
    'do primeiro lugar para baixo: 500 300 200, 50% 30% 20%, ou faixas como 10-18:21,60',
  ]),
  pool: parsedFlag('AMOUNT', parseAmount, [
    'the prize pool, for percentages',
    'a premiação total, para porcentagens',
  ]),
  structure: textFlag('NAME|FILE', [
    'prizes from a pasted table, an HRC file, or a name that "ficha prizes" lists',
    'prêmios de uma tabela colada, de um arquivo do HRC ou de um nome que "ficha prizes" lista',
  ]),
  field: parsedFlag('N', parseAmount, [
    'the number of entries, for a typical structure',
    'o número de inscritos, para uma estrutura típica',
  ]),
  seats: parsedFlag('N', parseAmount, [
    'satellite: the seats to be won',
    'satélite: as vagas em disputa',
  ]),
  seatValue: parsedFlag('AMOUNT', parseAmount, [
    'satellite: what a seat is worth',
    'satélite: quanto vale uma vaga',
  ]),
  prizeColumn: parsedFlag('COLUMN', asText, [
    "a file's column of prizes, by heading or number",
    'a coluna de prêmios do arquivo, por título ou número',
  ]),
  pick: parsedFlag('NAME', asText, [
    'which structure of an HRC file',
    'qual estrutura de um arquivo do HRC',
  ]),
} satisfies OptionTable;

export const TABLE_FILE = { label: ['FILE', 'ARQUIVO'], words: 1 } satisfies Option;

type PrizeKey = keyof typeof PRIZE_OPTIONS;

/** The reader loads only when there is a file. */
export async function openTable(
  args: Arguments<never>,
  file: string,
): Promise<typeof import('../../import/tables/read.js') & { text: string }> {
  const text = await args.readText(file, MAX_TABLE_BYTES);
  return { ...(await import('../../import/tables/read.js')), text };
}

/** Refuses each of these flags, since without `other` it would be ignored. */
function refuseWithout(args: Arguments<PrizeKey>, other: string, ...flags: PrizeKey[]): void {
  const field = flags.find((flag) => args.has(flag));
  if (field) throw inputError('option-needs', { field, other });
}

/** Adds a warning if a pool was given for prizes that are neither shares of it nor add up to it. */
function notePool(read: Prizes, text: string, pool: number | undefined): Prizes {
  const total = sum(read.prizes);
  if (pool === undefined || text.includes('%') || Math.abs(total / pool - 1) < 1e-9) return read;
  return { ...read, warnings: [...read.warnings, warning('pool-unused', { total })] };
}

async function prizesIn(args: Arguments<PrizeKey>, file?: string): Promise<Prizes | undefined> {
  const typed = args.text('structure');
  const structure = STRUCTURE_NAMES.find(
    (name) => name === typed?.toLowerCase().replace(/[/,]/g, '-'),
  );
  const sources: string[] = (['prizes', 'seats', 'structure'] as const).filter(args.has);
  if (file !== undefined) sources.push('file');
  if (args.has('field') && !structure) sources.push('field');
  if (sources.length > 1)
    throw inputError('options-conflict', { field: sources[0], other: sources[1] });
  const path = structure ? undefined : (typed ?? file);
  if (!args.has('seats')) refuseWithout(args, 'seats', 'seatValue');
  if (path === undefined) refuseWithout(args, 'structure', 'pick');
  if (path === undefined && sources.length > 0) refuseWithout(args, 'file', 'prizeColumn');

  const { pool, field, seats, seatValue, prizeColumn, pick } = args.values(PRIZE_OPTIONS);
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
    return notePool(readPrizes(text, { pool, prizeColumn, pick }), text, pool);
  }
  if (seats !== undefined) {
    if (pool !== undefined) throw inputError('options-conflict', { field: 'seats', other: 'pool' });
    const warnings = seatValue === undefined ? [warning('prizes-in-seats', {})] : [];
    return { prizes: satellitePrizes(seats, seatValue), warnings };
  }
  return sources.length > 0 ? prizeTable({ structure, field, pool }) : undefined;
}

/** The prizes of whichever option gives them, or else of `file`. */
export async function readPrizeOptions(
  args: Arguments<PrizeKey>,
  file?: string,
): Promise<number[] | undefined> {
  const read = await prizesIn(args, file);
  args.warnings.push(...(read?.warnings ?? []));
  return read?.prizes;
}

/** Bounties are money, and cannot be added to prizes that are shares or seats. */
export const prizesAreMoney = ({ warnings }: Arguments<never>): boolean =>
  !warnings.some(({ code }) => code === 'prizes-in-percent' || code === 'prizes-in-seats');
