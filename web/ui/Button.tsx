import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button as AriaButton, type ButtonProps } from 'react-aria-components';
import { classes } from './classes.js';

interface Props extends Omit<ButtonProps, 'children' | 'className'> {
  label: string;
  icon?: LucideIcon;
  /** Shows the icon alone. The label is still read out. */
  iconOnly?: boolean;
  look?: 'primary' | 'quiet';
}

export function Button({ label, icon: Icon, iconOnly, look, ...props }: Props): ReactElement {
  return (
    <AriaButton
      className={classes('button', look, iconOnly && 'icon')}
      aria-label={iconOnly ? label : undefined}
      {...props}
    >
      {Icon && <Icon aria-hidden />}
      {!iconOnly && label}
    </AriaButton>
  );
}

interface SegmentsProps<Value> {
  label: string;
  choices: [value: Value, label: ReactNode][];
  value: Value;
  onChange: (value: Value) => void;
}

/** One of a few, all in view. */
export function Segments<Value>({
  label,
  choices,
  value,
  onChange,
}: SegmentsProps<Value>): ReactElement {
  return (
    <div className="segments" role="group" aria-label={label}>
      {choices.map(([choice, text], at) => (
        <button key={at} aria-pressed={choice === value} onClick={() => onChange(choice)}>
          {text}
        </button>
      ))}
    </div>
  );
}
