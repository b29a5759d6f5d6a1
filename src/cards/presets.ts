// The ready-made ranges, which come from Ficha's own solvers.
import type { Warning } from '../base/error.js';
import { CLASS_COMBOS, COMBOS } from './combos.js';
import { PRESET_STEPS } from './generated/presets.js';
import {
  PRESET_KINDS,
  presetName,
  PRESETS,
  WEIGHT_STEPS,
  type Preset,
  type PresetSolver,
} from './preset-names.js';
import { formatClasses } from './range-format.js';

export interface RangePresets {
  presets: (Preset & {
    /** A term for any range, such as "btn-open-25bb". */
    name: string;
    solver: PresetSolver;
    range: string;
    /** Of the 1,326 combos. */
    share: number;
  })[];
  warnings: Warning[];
}

/** The weight of each class, for a member of `PRESETS`. */
export const presetWeights = (preset: Preset): number[] =>
  Array.from(PRESET_STEPS[PRESETS.indexOf(preset)], (steps) => Number(steps) / WEIGHT_STEPS);

export function rangePresets(): RangePresets {
  return {
    presets: PRESETS.map((preset) => {
      const weights = presetWeights(preset);
      return {
        name: presetName(preset),
        ...preset,
        solver: PRESET_KINDS[preset.kind],
        range: formatClasses(weights),
        share:
          weights.reduce((sum, weight, at) => sum + weight * CLASS_COMBOS[at].length, 0) / COMBOS,
      };
    }),
    warnings: [],
  };
}
