import { checkChoice, checkOptions, checkWhole } from '../../base/checks.js';
import type { Warning } from '../../base/error.js';
import { inputError as optionError } from '../../base/problems.js';
import { MAX_ENTRANTS } from '../limits.js';
import { checkPool, checkPrizes, sum } from './prizes.js';
import { warning } from '../problems.js';
import { apportion } from '../deals/rounding.js';
import { COMMON_STRUCTURES, STRUCTURE_NAMES, typicalPrizes } from './structures.js';

export type StructureName = (typeof STRUCTURE_NAMES)[number];

export interface PrizeTableOptions {
  /** Prizes from first place down, in place of the other options. */
  prizes?: readonly number[];
  /** With only `field`, it is "typical". */
  structure?: StructureName;
  /** The number of entries, for "typical" and "double-or-nothing". */
  field?: number;
  /** Without it, amounts are in percent. */
  pool?: number;
}

export interface PrizeTable {
  /** What each place pays, from first down. */
  prizes: number[];
  pool: number;
  warnings: Warning[];
}

function weightsOf(structure: StructureName, entries: number | undefined): number[] {
  if (structure !== 'typical' && structure !== 'double-or-nothing') {
    if (entries === undefined) return COMMON_STRUCTURES[structure];
    throw optionError('options-conflict', { field: 'field', other: 'structure' });
  }
  const field = checkWhole('field', entries, { min: 2, max: MAX_ENTRANTS });
  if (structure === 'typical') return typicalPrizes(field, 100);
  return new Array<number>(field >> 1).fill(100 / (field >> 1));
}

/** In cents, or finer where the last prize would be under a hundred of them. */
function sharePool(percents: number[], pool: number): number[] {
  const smallest = (percents[percents.length - 1] * pool) / 100;
  let scale = 100;
  while (smallest * scale < 100 && scale < 1e8) scale *= 100;
  const units = Math.round(pool * scale);
  const exact = percents.map((percent) => (percent * pool) / 100);
  if (units > 1e13 || Math.abs(units - pool * scale) > 1e-3 || units === 0) return exact;
  return apportion(exact, units).map((share) => share / scale);
}

export function prizeTable(options: PrizeTableOptions): PrizeTable {
  checkOptions(options, ['prizes', 'structure', 'field', 'pool']);
  const { field, pool } = options;
  if (options.prizes !== undefined || (options.structure ?? field) === undefined) {
    const prizes = checkPrizes(options.prizes);
    const other = (['structure', 'field', 'pool'] as const).find(
      (key) => options[key] !== undefined,
    );
    if (other) throw optionError('options-conflict', { field: 'prizes', other });
    return { prizes, pool: sum(prizes), warnings: [] };
  }
  const structure = checkChoice('structure', options.structure ?? 'typical', STRUCTURE_NAMES);
  const total = checkPool(pool ?? 100);
  const prizes = sharePool(weightsOf(structure, field), total);
  const warnings: Warning[] = [];
  if (structure === 'typical') warnings.push(warning('prizes-typical', { entries: field ?? 0 }));
  if (pool === undefined) warnings.push(warning('prizes-in-percent', {}));
  return { prizes, pool: total, warnings };
}
