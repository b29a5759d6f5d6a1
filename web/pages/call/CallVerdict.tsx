import type { ReactElement, ReactNode } from 'react';
import type { Locale } from '../../../src/i18n/locale.js';
import type { CallResult } from '../../../src/tournament/allin/call-types.js';
import type { Status } from '../../page/answer.js';
import { Verdict } from '../../page/Verdict.js';
import type { Worth } from '../../tournament/hand/worth.js';

interface Said {
  figure: string;
  tone?: 'gain' | 'loss';
  words: string;
  /** Ends the sentence. */
  amount?: string;
  /** Follows a simulated amount. */
  margin?: string;
}

export function verdictOf(result: CallResult, worth: Worth, { say, percent }: Locale): Said {
  const { best, fold, call, toCall, callingShare, requiredEquity, requiredWin } = result;
  if (toCall === 0) {
    const words = say('You have nothing to call.', 'Não há nada a pagar.');
    return { figure: say('Stay in', 'Siga'), tone: 'gain', words };
  }
  const even = {
    figure: say('Even', 'Tanto faz'),
    words: say('Calling and folding are worth the same.', 'Call e fold valem o mesmo.'),
  };
  if (best === 'break-even') return even;
  if (call !== null) {
    const margin = result.margin ? ` (±${worth(result.margin)})` : '';
    const amount = worth(Math.abs(call - fold));
    return best === 'call'
      ? {
          figure: 'Call',
          tone: 'gain',
          words: say('Calling gains', 'O call ganha'),
          amount,
          margin,
        }
      : {
          figure: 'Fold',
          tone: 'loss',
          words: say('Calling loses', 'O call perde'),
          amount,
          margin,
        };
  }
  if (callingShare !== undefined) {
    const words = say('of hands can call. Tap yours.', 'das mãos podem pagar. Toque na sua.');
    return { figure: percent(callingShare, 1), words };
  }
  const needed = requiredEquity ?? requiredWin;
  if (typeof needed !== 'number') {
    const words = say('Having the best hand changes nothing.', 'Ter a melhor mão não muda nada.');
    return { ...even, words };
  }
  return {
    figure: percent(needed, 1),
    words:
      typeof requiredEquity === 'number'
        ? say('is the equity that you need to call.', 'é a equity de que o call precisa.')
        : say('is how often you need the best hand.', 'das vezes você precisa ter a melhor mão.'),
  };
}

interface Props {
  status: Status;
  said?: Said;
  /** A few words on what the answer takes for granted. */
  children?: ReactNode;
}

export function CallVerdict({ status, said, children }: Props): ReactElement {
  return (
    <Verdict status={status} figure={said?.figure} tone={said?.tone}>
      {said?.words}{' '}
      {said?.amount && (
        <>
          <b>{said.amount}</b>
          {said.margin}.
        </>
      )}
      {children && <small className="aside muted"> {children}</small>}
    </Verdict>
  );
}
