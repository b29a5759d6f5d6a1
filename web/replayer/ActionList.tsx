import { useEffect, useRef, type ReactElement } from 'react';
import type { Stepping } from './Controls.js';
import { positionIn, showEvent, type Teller } from './words.js';

/** Every step of the hand. It scrolls by itself, and never moves the page. */
export function ActionList({
  teller,
  states,
  step,
  goTo,
}: Stepping & { teller: Teller }): ReactElement {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const box = list.current;
    const row = box?.children[step];
    if (!box || !(row instanceof HTMLElement)) return;
    const lowest = row.offsetTop + row.offsetHeight - box.clientHeight;
    box.scrollTop = Math.min(row.offsetTop, Math.max(box.scrollTop, lowest));
  }, [step]);
  return (
    <ol ref={list} className="replay-actions" aria-label={teller.locale.say('Actions', 'Ações')}>
      {states.map((state, at) => {
        const seat = typeof state.event === 'object' ? state.event.seat : undefined;
        return (
          <li key={at}>
            <button
              aria-current={at === step ? 'step' : undefined}
              data-by={seat === undefined ? 'dealer' : seat === teller.hand.hero ? 'hero' : 'other'}
              onClick={() => goTo(at)}
            >
              {seat && <small className="muted">{positionIn(teller.hand, seat - 1)}</small>}{' '}
              <span>{showEvent(teller, state)}</span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
