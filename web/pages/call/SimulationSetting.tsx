import type { ReactElement } from 'react';
import { useLocale } from '../../app/language.js';
import type { Status } from '../../page/answer.js';
import type { PageState } from '../../page/usePage.js';
import { AMOUNT } from '../../tournament/amount.js';
import { AmountField } from '../../tournament/AmountField.js';
import { faultIn } from '../../tournament/hand/setting.js';
import { LABELS } from '../../tournament/inputs.js';
import type { Tournament } from '../../tournament/model.js';
import { Message } from '../../ui/fields.js';
import { Setting } from '../../ui/Overlay.js';

const OPTIONS = ['trials', 'seed'] as const;

export function SimulationSetting({
  page,
  status,
}: {
  page: PageState<Tournament>;
  status: Status;
}): ReactElement {
  const locale = useLocale();
  const { say, number } = locale;
  const { state, change } = page;
  const fault = faultIn(status, ...OPTIONS);
  const stated = OPTIONS.filter((key) => state[key] !== undefined).map(
    (key) => `${say(...LABELS[key])} ${AMOUNT.write(state[key], { locale, grouped: true })}`,
  );
  return (
    <Setting
      title={say('Simulation', 'Simulação')}
      value={stated.join(', ')}
      fault={Boolean(fault)}
      onClear={() => change({ trials: undefined, seed: undefined })}
    >
      <div className="fields">
        {OPTIONS.map((key) => (
          <AmountField
            key={key}
            label={say(...LABELS[key])}
            placeholder={key === 'seed' ? number(1) : say('Automatic', 'Automático')}
            invalid={Boolean(faultIn(status, key))}
            value={state[key]}
            onChange={(typed) => change({ [key]: typed })}
          />
        ))}
      </div>
      <Message
        fault={fault}
        hint={say(
          'Several wide ranges, and players behind, are simulated. More trials are slower, and surer.',
          'Vários ranges largos, e quem falta falar, são simulados. Mais rodadas demoram, e erram menos.',
        )}
      />
    </Setting>
  );
}
