import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { FichaError } from '../../base/error.js';
import { Random } from '../../base/random.js';
import { readPrizes, readStacks } from './read.js';
import { Layouts } from './testing/layouts.js';

const RUNS = 1000;

/** The warnings that say that an amount, or a row, may be wrong. Notes on what was skipped do not. */
const DOUBTS = ['row-doubtful', 'line-split', 'number-in-name', 'column-used', 'total-differs'];

function namesTheDoubt({ code, details }, { otherLines }) {
  if (code !== 'table-lines-skipped') return DOUBTS.includes(code.replace('table-', ''));
  return details.lines.some((line) => !otherLines.includes(line));
}

/** A name may take in the country beside it, but must be the right player's. */
const hasNames = (read, { names = [] }) => names.every((name, at) => read.names[at].includes(name));

function outcomeOf(paste, kind) {
  try {
    const read = kind === 'stacks' ? readStacks(paste.text) : readPrizes(paste.text);
    if (isDeepStrictEqual(read[kind], paste.amounts) && hasNames(read, paste)) return 'right';
    return read.warnings.some((warning) => namesTheDoubt(warning, paste)) ? 'warned' : 'misread';
  } catch (error) {
    if (error instanceof FichaError) return 'refused';
    throw error;
  }
}

test.each([
  ['stacks', 0.93],
  ['prizes', 0.98],
])(
  'random layouts of %s are read rightly, warned of or refused',
  (kind, floor) => {
    const layouts = new Layouts(new Random(12));
    const outcomes = { right: [], warned: [], refused: [], misread: [] };
    for (let run = 0; run < RUNS; run++) {
      const paste = layouts[kind]();
      outcomes[outcomeOf(paste, kind)].push(paste.text);
    }
    expect(outcomes.misread).toEqual([]);
    expect(outcomes.right.length / RUNS).toBeGreaterThan(floor);
  },
  120_000,
);
