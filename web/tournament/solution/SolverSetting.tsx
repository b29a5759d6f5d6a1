import type { ReactElement } from 'react';
import { useLocale } from '../../app/language.js';
import type { Status } from '../../page/answer.js';
import type { PageState } from '../../page/usePage.js';
import { Message } from '../../ui/fields.js';
import { Setting } from '../../ui/Overlay.js';
import { AMOUNT, type Amount } from '../amount.js';
import { AmountField } from '../AmountField.js';
import { faultIn } from '../hand/setting.js';
import { LABELS } from '../inputs.js';
import type { Tournament } from '../model.js';

interface Props {
  page: PageState<Tournament>;
  status: Status;
  /** For Preflop: the exploitability that it stops at unless it is given another. */
  usualTolerance?: number;
}

export function SolverSetting({ page, status, usualTolerance }: Props): ReactElement {
  const locale = useLocale();
  const { say, number, brief } = locale;
  const { state, change } = page;
  const [most, until] = [say(...LABELS.iterations), say(...LABELS.tolerance)];
  const fault = faultIn(status, 'iterations', 'tolerance');
  const written = (amount: Amount): string => AMOUNT.write(amount, { locale, grouped: true });
  const withTolerance = (tolerance: Amount): Partial<Tournament> =>
    usualTolerance ? { tree: { ...state.tree, tolerance } } : {};
  const stated = [
    usualTolerance &&
      state.tree.tolerance !== undefined &&
      `${until} ${written(state.tree.tolerance)} bb`,
    state.iterations !== undefined && `${most}: ${written(state.iterations)}`,
  ];
  return (
    <Setting
      title="Solver"
      value={stated.filter(Boolean).join('; ')}
      fault={Boolean(fault)}
      onClear={() => change({ iterations: undefined, ...withTolerance(undefined) })}
    >
      <AmountField
        autoFocus
        label={most}
        placeholder={number(2000)}
        invalid={Boolean(faultIn(status, 'iterations'))}
        value={state.iterations}
        onChange={(iterations) => change({ iterations })}
      />
      {usualTolerance && (
        <AmountField
          label={until}
          unit="bb"
          placeholder={brief(usualTolerance, 4)}
          invalid={Boolean(faultIn(status, 'tolerance'))}
          value={state.tree.tolerance}
          onChange={(tolerance) => change(withTolerance(tolerance))}
        />
      )}
      <Message
        fault={fault}
        hint={say(
          'It stops sooner once the ranges settle.',
          'Ele para antes, assim que os ranges se estabilizam.',
        )}
      />
    </Setting>
  );
}
