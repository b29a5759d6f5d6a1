import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import type { HandState } from '../../src/review/hands/hand-states.js';
import { useLocale } from '../app/language.js';
import { isTyping } from '../page/usePage.js';
import { Button, Segments } from '../ui/Button.js';
import { STREET_NAMES } from './words.js';

export interface Stepping {
  states: HandState[];
  step: number;
  goTo: (step: number) => void;
}

/** The steps at which a street or the result begins. */
export const streetStarts = (states: HandState[]): number[] =>
  [...states.keys()].filter((at) => {
    const { event } = states[at];
    return event === 'deal' || event === 'board' || event === 'result';
  });

/** Left and right go by a step, and with Shift by a street. Other controls keep their own arrows. */
function useArrowKeys({ states, step, goTo }: Stepping): void {
  useEffect(() => {
    function onKey({ key, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): void {
      const isElsewhere = document.activeElement?.closest('select, [role=dialog], [role=tablist]');
      if (altKey || ctrlKey || metaKey || isElsewhere || isTyping()) return;
      const stops = shiftKey ? streetStarts(states) : [...states.keys()];
      if (key === 'ArrowRight') goTo(stops.find((stop) => stop > step) ?? step);
      if (key === 'ArrowLeft') goTo(stops.findLast((stop) => stop < step) ?? step);
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
}

export function Controls(stepping: Stepping): ReactElement {
  const { say } = useLocale();
  const { states, step, goTo } = stepping;
  useArrowKeys(stepping);
  const [starts, last] = [streetStarts(states), states.length - 1];
  const buttons = [
    { icon: ChevronFirst, to: 0, label: say('Start', 'Início') },
    { icon: ChevronLeft, to: Math.max(0, step - 1), label: say('Step back', 'Voltar um passo') },
    {
      icon: ChevronRight,
      to: Math.min(last, step + 1),
      label: say('Step forward', 'Avançar um passo'),
      look: 'primary' as const,
    },
    { icon: ChevronLast, to: last, label: say('End', 'Fim') },
  ];
  return (
    <div className="replay-controls">
      <div className="row">
        {buttons.map(({ to, ...button }) => (
          <Button
            key={button.label}
            {...button}
            iconOnly
            isDisabled={to === step}
            onPress={() => goTo(to)}
          />
        ))}
      </div>
      <Segments
        label={say('Street', 'Rodada')}
        choices={starts.map((at) => [
          at,
          at === last ? say('Result', 'Resultado') : say(...STREET_NAMES[states[at].street]),
        ])}
        value={starts.findLast((at) => at <= step) ?? 0}
        onChange={goTo}
      />
    </div>
  );
}
