import { useMemo, useState, type ReactElement } from 'react';
import { showCombos } from '../../../src/calculators/range/report.js';
import { CLASS_COMBOS, formatCombo } from '../../../src/cards/combos.js';
import { checkGame } from '../../../src/cards/game.js';
import type { HitKind } from '../../../src/cards/hits.js';
import type { Range } from '../../../src/cards/range.js';
import { showHand } from '../../../src/i18n/hands.js';
import type { RangeResult } from '../../../src/odds/range-types.js';
import { useLocale } from '../../app/language.js';
import { HAND_NAMES, HandGrid } from '../../poker/HandGrid.js';
import { rangeIn } from '../../poker/typed-range.js';
import { Message } from '../../ui/fields.js';

const combosOf = (hand: string): number[] => CLASS_COMBOS[HAND_NAMES.indexOf(hand)];

/** Each hand filled by what is kept of it, over what this street drops. A kind that is pointed at stands alone. */
export function KeptGrid({ result, kind }: { result: RangeResult; kind?: HitKind }): ReactElement {
  const locale = useLocale();
  const { say, percent } = locale;
  const [selected, select] = useState<string>();
  const before = result.streets?.at(-1)?.before;
  const hit = before && [...before.hits.made, ...before.hits.draws].find((of) => of.kind === kind);
  const [reaching, pointed, kept] = useMemo(
    () =>
      [before?.range, hit?.range, result.range].map(
        (text) => text && rangeIn(text, checkGame(result)),
      ),
    [result, before, hit],
  );
  const shareIn = (range: Range | '' | undefined, hand: string): number =>
    range
      ? combosOf(hand).reduce((sum, combo) => sum + range[combo], 0) / combosOf(hand).length
      : 0;

  function detail(hand: string): string {
    const known = [
      ...result.board,
      ...result.dead,
      ...(result.blockers ? [result.hero] : []),
    ].join();
    const combos = combosOf(hand).flatMap((combo) => {
      const name = formatCombo(combo);
      const isBlocked = known.includes(name.slice(0, 2)) || known.includes(name.slice(2));
      if (!kept || kept[combo] === 0 || isBlocked) return [];
      const equity = result.equity?.range.combos.find((other) => other.hand === name)?.equity;
      const cards = showHand(name, locale).replace(' ', '');
      return equity === undefined ? cards : `${cards}\u00a0${percent(equity, 0)}`;
    });
    return `${hand}: ${combos.join(', ') || say('nothing is kept', 'nada é mantido')}`;
  }

  return (
    <div className="kept-grid">
      <HandGrid
        label={say('What is kept of each hand', 'O que é mantido de cada mão')}
        selected={selected}
        onSelect={select}
        cell={(hand) => {
          const { combos = 0, share = 0 } = result.hands[hand] ?? {};
          const [filled, colour] = pointed
            ? [shareIn(pointed, hand), 'color-mix(in srgb, var(--accent) 45%, var(--surface))']
            : [share, 'var(--gain-wash)'];
          const [first, second] = [filled, pointed ? 0 : shareIn(reaching, hand)].map(
            (part) => `${100 * part}%`,
          );
          return {
            strong: filled > 0,
            meaning: showCombos(combos, locale),
            background: `linear-gradient(to top, ${colour} ${first}, var(--edge) 0 ${second}, var(--sunken) 0)`,
          };
        }}
      />
      <Message
        hint={
          selected
            ? detail(selected)
            : say(
                'Green is kept, and the grey above it is dropped on this street. Tap a hand to see its combos.',
                'O verde fica, e o cinza acima dele sai nesta street. Toque em uma mão para ver seus combos.',
              )
        }
      />
    </div>
  );
}
