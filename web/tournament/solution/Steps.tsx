// The way through a solved hand, as Push/fold and Preflop draw it.
import { ArrowRight, Lock } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { ActionKind } from '../../../src/calculators/preflop/words.js';
import type { Locale } from '../../../src/i18n/locale.js';
import { useLocale } from '../../app/language.js';
import { variables } from '../../ui/classes.js';
import './solution.css';

export interface StepEntry {
  position: string;
  /** What the seat did, or else its stack. */
  text: string;
  action?: ActionKind;
  isInView?: boolean;
  isLocked?: boolean;
  /** Without it, the seat has no decision to go to. */
  onChoose?: () => void;
}

export const showDepth = (bigBlinds: number, { brief }: Locale): string =>
  `${brief(bigBlinds, bigBlinds < 100 ? 1 : 0)} bb`;

/** `rows` is how many it takes on a phone. */
export function Steps({ steps, rows }: { steps: StepEntry[]; rows: number }): ReactElement {
  const { say } = useLocale();
  return (
    <div
      className="line"
      role="group"
      aria-label={say('The hand, seat by seat', 'A mão, assento por assento')}
      style={variables({ '--seats': steps.length, '--in-row': Math.ceil(steps.length / rows) })}
    >
      {steps.map(({ position, text, action, isInView = false, isLocked, onChoose }, at) => (
        <button
          key={at}
          aria-pressed={isInView}
          data-action={action}
          disabled={!onChoose}
          onClick={onChoose}
        >
          <small>
            {position}
            {isLocked && <Lock role="img" aria-label={say('locked', 'travado')} />}
          </small>{' '}
          <b>{isInView ? say('To act', 'Na vez') : text}</b>
        </button>
      ))}
    </div>
  );
}

export interface ChoiceEntry {
  action: ActionKind;
  label: ReactNode;
  /** In place of the colour of its kind. */
  background?: string;
  /** Without it, the action ends the betting. */
  onChoose?: () => void;
}

/** A decision's actions in the colours of the grid. Each leads to the next decision. */
export const ChoiceRow = ({ choices }: { choices: ChoiceEntry[] }): ReactElement => (
  <div className="choices">
    {choices.map(({ action, label, background, onChoose }, at) => (
      <button
        key={at}
        data-action={action}
        style={{ background }}
        aria-disabled={!onChoose}
        onClick={onChoose}
      >
        {label}
        {onChoose && <ArrowRight aria-hidden />}
      </button>
    ))}
  </div>
);
