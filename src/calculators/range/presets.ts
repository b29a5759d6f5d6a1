import {
  PRESET_KINDS,
  PRESET_POSITIONS,
  PRESET_STACKS,
  presetName,
  type PresetKind,
} from '../../cards/preset-names.js';
import type { RangePresets } from '../../cards/presets.js';
import type { Locale } from '../../i18n/locale.js';
import { PRESET_TITLES, presetSource } from '../../i18n/presets.js';
import type { Report, Table } from '../../report/report.js';
import type { Help } from '../calculator.js';
import type { OptionTable } from '../option.js';

export const HELP: Help = {
  usage: ['[options]', '[opções]'],
  about: [
    "Lists the ready-made ranges by position and stack, which come from Ficha's own solvers. Any command takes their names in a range.",
    'Lista os ranges prontos por posição e stack, que vêm dos solvers do próprio Ficha. Todo comando aceita seus nomes em um range.',
  ],
  examples: ['range presets'],
};

export const OPTIONS = {} satisfies OptionTable;

export const read = (): undefined => undefined;

export { rangePresets as run } from '../../cards/presets.js';

export function report({ presets }: RangePresets, locale: Locale): Report {
  const { say, percent } = locale;
  function table(kind: PresetKind): Table {
    const stacks = PRESET_STACKS[PRESET_KINDS[kind]];
    const example = presetName({ kind, position: 'btn', stack: stacks[1] });
    return {
      title: `${say(...PRESET_TITLES[kind])}, ${say('as in', 'como em')} ${example}`,
      head: [say('First in', 'Quem abre'), ...stacks.map((stack) => `${stack}bb`)],
      rows: PRESET_POSITIONS.map((position) => [
        position,
        ...presets
          .filter((preset) => preset.kind === kind && preset.position === position)
          .map(({ share }) => percent(share, 1)),
      ]),
    };
  }
  const from = (solver: keyof typeof PRESET_STACKS): (string | Table)[] => [
    `${say('From', 'Do')} ${presetSource(solver, locale)}`,
    ...(Object.keys(PRESET_KINDS) as PresetKind[])
      .filter((kind) => PRESET_KINDS[kind] === solver)
      .map(table),
  ];
  return {
    answer: say(
      `There are ${presets.length} ready-made ranges. These are their shares of all hands.`,
      `Há ${presets.length} ranges prontos. Estas são suas partes de todas as mãos.`,
    ),
    blocks: {
      preflop: from('preflop'),
      pushfold: from('pushfold'),
      orders: say(
        'At a table of six, the first seat is lj. For a range of any width, open25% and shove25% take the hands that these ranges play most often.',
        'Em mesa de seis, o primeiro a falar é lj. Para um range de qualquer tamanho, open25% e shove25% usam as mãos que estes ranges mais jogam.',
      ),
    },
  };
}
