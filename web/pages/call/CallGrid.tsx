import type { ReactElement } from 'react';
import type { CallResult } from '../../../src/tournament/allin/call-types.js';
import { useLocale } from '../../app/language.js';
import { HandGrid, type HandCell } from '../../poker/HandGrid.js';
import type { Worth } from '../../tournament/hand/worth.js';
import { classes, shade } from '../../ui/classes.js';

interface Props {
  result?: CallResult;
  worth?: Worth;
  busy: boolean;
  stale: boolean;
  /** Why there is no grid, though there is a verdict. */
  fault?: string;
  /** Of the hands that call. Without a hand, the verdict already says it. */
  showsShare: boolean;
  /** The class of the hero's hand, such as "AQo". */
  selected?: string;
  onSelect: (hand: string) => void;
}

/** The faintest shades, so that the side of the closest hand can still be told. */
const LEAST_GAIN = 0.45;
const LEAST_LOSS = 0.1;

/** All 169 hands, coloured by what calling gains with each. */
export function CallGrid(props: Props): ReactElement {
  const { result, worth, busy, stale, fault, showsShare, selected, onSelect } = props;
  const { say, percent } = useLocale();
  const { hands = {}, callingRange = '', callingShare } = result ?? {};
  const gains = Object.values(hands).map(({ gain }) => gain);
  const [best, worst] = [Math.max(...gains), Math.min(...gains)];

  function cell(hand: string): HandCell {
    if (!worth || !Object.hasOwn(hands, hand)) return {};
    const { gain } = hands[hand];
    const amount = worth(Math.abs(gain));
    if (gain === 0) return { meaning: say('No difference', 'Tanto faz') };
    return gain > 0
      ? {
          strong: true,
          background: shade(LEAST_GAIN + ((1 - LEAST_GAIN) * gain) / best),
          meaning: say(`Calling gains ${amount}`, `O call ganha ${amount}`),
        }
      : {
          background: shade(-LEAST_LOSS - (0.7 * gain) / worst),
          meaning: say(`Calling loses ${amount}`, `O call perde ${amount}`),
        };
  }

  const range = callingRange.replaceAll(',', ', ');
  const heading =
    callingShare === undefined
      ? busy
        ? say('Working…', 'Calculando…')
        : say('Your hand', 'Sua mão')
      : callingShare === 0
        ? say('No hand gains by calling', 'Nenhuma mão ganha com o call')
        : callingShare === 1
          ? say('Call with any two cards', 'Call com quaisquer duas cartas')
          : say(`Call with ${range}`, `Call com ${range}`);
  return (
    <div className={classes('call-grid', result && stale && 'stale')} aria-busy={busy}>
      <h2 className="row">
        <span title={fault ?? heading}>{fault ?? heading}</span>{' '}
        {showsShare && callingShare !== undefined && (
          <span className="muted">{percent(callingShare, 1)}</span>
        )}
        {result?.handTrials && <span className="muted">{say('simulated', 'simulado')}</span>}
      </h2>
      <HandGrid
        label={say('What calling gains with each hand', 'O que o call ganha com cada mão')}
        {...{ cell, selected, onSelect }}
      />
    </div>
  );
}
