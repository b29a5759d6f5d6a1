// The stacks and prizes that every tournament command takes, typed or from a file.
import { currencyWarnings, splitAmounts } from '../../base/lists.js';
import { inputError } from '../../base/problems.js';
import { inputError as tableError } from '../../import/tables/problems.js';
import { parseStacks } from '../../tournament/table/stacks.js';
import type { ArgumentsOf } from '../arguments.js';
import { listFlag, required, textFlag, type OptionTable } from '../option.js';
import { openTable, PRIZE_OPTIONS, readPrizeOptions, TABLE_FILE } from './prize-options.js';

export const TOURNAMENT_OPTIONS = {
  file: TABLE_FILE,
  stacks: listFlag('LIST', ["each player's chips", 'as fichas de cada jogador']),
  names: listFlag('LIST', ['a name for each stack', 'um nome para cada stack']),
  column: textFlag('COLUMN', [
    "a file's column of stacks, by heading or number",
    'a coluna de stacks do arquivo, por título ou número',
  ]),
  ...PRIZE_OPTIONS,
} satisfies OptionTable;

/** Names are split as numbers are, but "Ana,Bia" may hold digits and spaces. */
function parseNames(words: string[]): string[] {
  if (words.length > 1) return words.map((word) => word.replace(/[,;]$/, ''));
  return words[0].split([';', ','].find((mark) => words[0].includes(mark)) ?? / +/);
}

/** The file. Typed after a list, as in "--prizes 500 300 table.txt", it is taken back out of it. */
function takeFile(args: ArgumentsOf<typeof TOURNAMENT_OPTIONS>): string | undefined {
  const endsInFile = (list: string[] = []): boolean =>
    list.length > 1 && /^-$|\.[a-z]{2,4}$/i.test(list[list.length - 1]);
  return args.text('file') ?? [args.list('prizes'), args.list('stacks')].find(endsInFile)?.pop();
}

/**
 * The file holds the stacks, and the prizes too unless an option gives them. Beside typed stacks
 * it holds the prizes alone. With `bigBlind`, stacks given as "25bb" become chips.
 */
export async function readTournament(
  args: ArgumentsOf<typeof TOURNAMENT_OPTIONS>,
  bigBlind?: number,
): Promise<{ names?: string[]; stacks: number[]; prizes?: number[] }> {
  const file = takeFile(args);
  const [typed, typedNames] = [args.list('stacks'), args.list('names')];
  const names = typedNames && parseNames(typedNames);
  if (typed) {
    if (args.has('column'))
      throw inputError('options-conflict', { field: 'column', other: 'stacks' });
    const stacks = parseStacks(typed, bigBlind);
    const prizes = await readPrizeOptions(args, file);
    args.warnings.push(...currencyWarnings(splitAmounts(typed, 'stacks'), 'stacks'));
    return { names, stacks, prizes };
  }
  if (file === undefined) throw tableError('stacks-missing', { field: 'stacks' });

  const given = await readPrizeOptions(args);
  const { pool, prizeColumn } = args.values(PRIZE_OPTIONS);
  const { readStacks, text } = await openTable(args, file);
  const table = readStacks(text, {
    column: args.text('column'),
    bigBlind,
    ...(given ? { ignorePrizes: true } : { pool, prizeColumn }),
  });
  args.warnings.unshift(...table.warnings);
  return { names: names ?? table.names, stacks: table.stacks, prizes: given ?? table.prizes };
}

/** For a calculator that cannot do without prizes. */
export function withPrizes<Table extends { prizes?: readonly number[] }>(
  table: Table,
): Table & { prizes: readonly number[] } {
  return { ...table, prizes: required(table.prizes, 'prizes') };
}
