import { useState, type ReactElement } from 'react';
import {
  PRESET_KINDS,
  PRESET_POSITIONS,
  PRESET_STACKS,
  presetName,
  presetNamed,
  type Preset,
  type PresetKind,
} from '../../src/cards/preset-names.js';
import { PRESET_TITLES, presetSource } from '../../src/i18n/presets.js';
import { useLocale } from '../app/language.js';
import { Select } from '../ui/fields.js';

const KINDS = Object.keys(PRESET_KINDS) as PresetKind[];
const FIRST: Preset = { kind: '*-open', position: 'btn', stack: 25 };

/** Chooses a ready-made range. Until a kind is chosen, the position and the stack replace nothing. */
export function PresetPicker(props: {
  text: string;
  onPick: (text: string) => void;
}): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const [draft, setDraft] = useState(FIRST);
  const named = presetNamed(props.text);
  const preset = named ?? draft;
  const solver = PRESET_KINDS[preset.kind];

  function choose(changes: Partial<Preset>): void {
    const next = { ...preset, ...changes };
    const away = (stack: number): number => Math.abs(stack - next.stack);
    const [stack] = PRESET_STACKS[PRESET_KINDS[next.kind]].toSorted((a, b) => away(a) - away(b));
    setDraft({ ...next, stack });
    if (named ?? changes.kind) props.onPick(presetName({ ...next, stack }));
  }

  return (
    <div className="preset-picker">
      <Select<PresetKind | ''>
        hideLabel
        label={say('Ready-made range', 'Range pronto')}
        choices={[
          ...(named ? [] : [['', say('Choose…', 'Escolha…')] as ['', string]]),
          ...KINDS.map((kind): [PresetKind, string] => [kind, say(...PRESET_TITLES[kind])]),
        ]}
        value={named?.kind}
        onChange={(kind) => kind && choose({ kind })}
      />
      <Select
        hideLabel
        label={say('Who is first in', 'Quem abre')}
        choices={PRESET_POSITIONS.map((position) => [position, position.toUpperCase()])}
        value={preset.position}
        onChange={(position) => choose({ position })}
      />
      <Select
        hideLabel
        label={say('Depth', 'Profundidade')}
        choices={PRESET_STACKS[solver].map((stack) => [`${stack}`, `${stack} bb`])}
        value={`${preset.stack}`}
        onChange={(stack) => choose({ stack: Number(stack) })}
      />
      <p className="hint">{`${say('From', 'Do')} ${presetSource(solver, locale)}`}</p>
    </div>
  );
}
