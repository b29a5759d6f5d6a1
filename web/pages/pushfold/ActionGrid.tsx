import type { ReactElement } from 'react';
import type { Locale } from '../../../src/i18n/locale.js';
import type { PushFoldDecision } from '../../../src/tournament/pushfold/types.js';
import { useLocale } from '../../app/language.js';
import { HandGrid, type HandCell } from '../../poker/HandGrid.js';
import type { Worth } from '../../tournament/hand/worth.js';
import { toneOf } from '../../ui/classes.js';
import { playOf, useActionNames } from './Line.js';
import { frequencyOf } from './strategy.js';

/** In about four characters, for a phone's cell: "-31k", "94", "-3.8", ".12". */
function showGain(gain: number, finest: number, locale: Locale): string {
  const size = Math.abs(gain);
  if (size >= 999_500) return `${showGain(gain / 1e6, 1, locale)}M`;
  if (size >= 999.5) return `${showGain(gain / 1e3, 1, locale)}k`;
  const decimals = size >= 9.95 ? 0 : size >= 0.995 ? 1 : finest;
  return locale.number(gain, decimals).replace(/^(-?)0(?=[.,])/, '$1');
}

/** "All in", "Fold", or "Call 40%, Fold 60%". */
function usePlayed(decision: PushFoldDecision): (hand: string) => string {
  const { percent } = useLocale();
  const names = useActionNames();
  const play = names[playOf(decision)];
  return (hand) => {
    const frequency = frequencyOf(decision, hand);
    if (frequency === 0 || frequency === 1) return frequency ? play : names.fold;
    return `${play} ${percent(frequency, 0)}, ${names.fold} ${percent(1 - frequency, 0)}`;
  };
}

interface Props {
  decision: PushFoldDecision;
  /** Prints each hand's gain in its cell. */
  gains: boolean;
  selected: string;
  onSelect: (hand: string) => void;
}

/** The hands in the colour of what they do. One that does both is filled from below by its share. */
export function ActionGrid({ decision, gains, ...choice }: Props): ReactElement {
  const locale = useLocale();
  const played = usePlayed(decision);
  const colour = `var(--${playOf(decision)})`;
  const finest = Object.values(decision.hands).some(({ gain }) => Math.abs(gain) >= 0.2) ? 2 : 3;

  function cell(hand: string): HandCell {
    const frequency = frequencyOf(decision, hand);
    // The part is paler than a whole cell, so that dark text can be read on both sides of its edge.
    const part = `color-mix(in srgb, ${colour} 55%, var(--fold)) ${100 * frequency}%`;
    return {
      background:
        frequency === 1
          ? colour
          : frequency === 0
            ? undefined
            : `linear-gradient(to top, ${part}, var(--fold) 0)`,
      light: frequency === 1,
      strong: frequency > 0,
      meaning: played(hand),
      text: gains ? showGain(decision.hands[hand].gain, finest, locale) : undefined,
    };
  }

  return (
    <HandGrid
      label={locale.say('What each hand does', 'O que cada mão faz')}
      cell={cell}
      {...choice}
    />
  );
}

/** What one hand does, and what going all in gains with it over folding. */
export function OpenedHand({
  decision,
  hand,
  worth,
}: {
  decision: PushFoldDecision;
  hand: string;
  worth: Worth;
}): ReactElement {
  const { say } = useLocale();
  const played = usePlayed(decision);
  const { gain } = decision.hands[hand];
  const act = decision.facing.length > 0 ? say('Calling', 'O call') : say('Pushing', 'O push');
  return (
    <>
      <strong>{hand}</strong>{' '}
      <p aria-live="polite">
        <b>{played(hand)}</b> {act} {gain < 0 ? say('loses', 'perde') : say('gains', 'ganha')}{' '}
        <span className={toneOf(gain)}>{worth(Math.abs(gain))}</span>
      </p>
    </>
  );
}
