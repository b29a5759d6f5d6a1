import type { ReactElement } from 'react';
import { useLocale } from '../../app/language.js';
import { blames, type Status } from '../../page/answer.js';
import { Message, Select, TextField } from '../../ui/fields.js';
import { Setting } from '../../ui/Overlay.js';
import { LABELS, type Spot } from './model.js';

interface Props {
  spot: Spot;
  status: Status;
  onChange: (changes: Partial<Spot>) => void;
}

export function MethodSetting({ spot, status, onChange }: Props): ReactElement {
  const { say, number } = useLocale();
  const { trials, seed } = spot;
  const method = spot.method === 'auto' ? '' : (spot.method ?? '');
  const title = say('Precision', 'Precisão');
  const choices: [string, string][] = [
    ['', say('Exact where that is quick', 'Exato quando for rápido')],
    ['exact', say('Always exact', 'Sempre exato')],
    ['simulation', say('Simulation', 'Simulação')],
  ];
  const exact = method === 'exact';
  const inForce = [
    method && (new Map(choices).get(method) ?? method),
    !exact && trials && `${say(...LABELS.trials)} ${trials}`,
    !exact && seed && `${say(...LABELS.seed)} ${seed}`,
  ];
  const fault = blames(status, 'method', 'trials', 'seed');
  return (
    <Setting
      title={title}
      value={inForce.filter(Boolean).join(' · ')}
      fault={fault}
      onClear={() => onChange({ method: '', trials: '', seed: '' })}
    >
      <Select
        hideLabel
        label={title}
        choices={choices}
        value={method}
        onChange={(chosen) => onChange({ method: chosen })}
      />
      <div className="fields">
        {(['trials', 'seed'] as const).map((name) => (
          <TextField
            key={name}
            label={say(...LABELS[name])}
            value={spot[name]}
            placeholder={number(name === 'seed' ? 1 : 2e6)}
            disabled={exact}
            invalid={blames(status, name)}
            onChange={(text) => onChange({ [name]: text })}
          />
        ))}
      </div>
      <Message
        fault={fault && status.problem?.message}
        hint={say(
          'More trials narrow the margin. Another seed deals other cards.',
          'Mais rodadas estreitam a margem. Outra semente dá outras cartas.',
        )}
      />
    </Setting>
  );
}
