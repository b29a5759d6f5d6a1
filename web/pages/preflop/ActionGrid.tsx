import type { ReactElement } from 'react';
import {
  ABSENT,
  fromAggressive,
  mainActions,
  presenceIn,
} from '../../../src/calculators/preflop/strategy.js';
import { kindOf, marksOf } from '../../../src/calculators/preflop/words.js';
import type { PreflopDecision } from '../../../src/tournament/preflop/types.js';
import { useLocale } from '../../app/language.js';
import { HandGrid, type HandCell } from '../../poker/HandGrid.js';
import { shortName } from './words.js';

/** A cell with more folding than this, or with less of its hand here, is pale enough for plain text. */
const FULL = 0.9;
/** The most characters that fit under a hand's name on a phone. */
const LONGEST_MARK = 4;

const mix = (colour: string, part: number, other: string): string =>
  `color-mix(in srgb, ${colour} ${Math.round(100 * part)}%, ${other})`;

/** By action. Each larger raise is darker. */
export function coloursOf({ actions }: PreflopDecision): string[] {
  const first = actions.findIndex((action) => kindOf(action) === 'raise');
  return actions.map((action, at) =>
    kindOf(action) === 'raise' && at > first
      ? mix('var(--raise)', 0.72 ** (at - first), 'black')
      : `var(--${kindOf(action)})`,
  );
}

interface Props {
  /** Without one, the grid only keeps its place. */
  decision?: PreflopDecision;
  selected: string;
  onSelect: (hand: string) => void;
}

/** Each hand in the colours of its actions, as wide as their frequencies, and paler the less of it gets here. */
export function ActionGrid({ decision, ...choice }: Props): ReactElement {
  const locale = useLocale();
  const { say, percent } = locale;

  function cellsOf(solved: PreflopDecision): (hand: string) => HandCell {
    const { actions, hands, line } = solved;
    const [colours, marks, presence] = [coloursOf(solved), marksOf(solved), presenceIn(solved)];
    return (hand) => {
      const [{ frequencies }, here] = [hands[hand], presence(hand)];
      if (here < ABSENT)
        return { background: 'none', meaning: say('Does not get here', 'Não chega aqui') };
      const taken = fromAggressive(solved).filter((at) => frequencies[at] > 0);
      const played = 1 - (frequencies[actions.indexOf('F')] ?? 0);
      const isFull = here >= FULL && played >= FULL;
      let edge = 0;
      const stripes = taken.map((at) => {
        const paled = isFull ? colours[at] : mix(colours[at], 0.55, 'var(--fold)');
        edge += 100 * frequencies[at];
        return `${here >= FULL ? paled : mix(paled, 0.25 + 0.7 * here, 'var(--page)')} 0 ${Math.round(edge)}%`;
      });
      const main = mainActions(solved, hand).map((at) => (actions[at] === 'F' ? 'F' : marks[at]));
      const mark = main.join('/').length > LONGEST_MARK ? main[0] : main.join('/');
      return {
        background: `linear-gradient(to right, ${stripes.join()})`,
        light: isFull,
        strong: played >= 0.5,
        text: mark === 'F' ? undefined : mark,
        meaning: taken
          .map((at) => `${shortName(actions[at], line, locale)} ${percent(frequencies[at], 0)}`)
          .join(', '),
      };
    };
  }

  return (
    <HandGrid
      label={say('What each hand does', 'O que cada mão faz')}
      cell={decision ? cellsOf(decision) : () => ({})}
      {...choice}
    />
  );
}
