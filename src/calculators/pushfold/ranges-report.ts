// One decision of a push/fold equilibrium: its name, its grid and its range.
import type { Locale } from '../../i18n/locale.js';
import { handGrid } from '../../report/hand-grid.js';
import type { Block, Grid } from '../../report/report.js';
import type { PushFoldDecision, PushFoldResult } from '../../tournament/pushfold/types.js';
import { seatName } from './seats-report.js';

/** "B (BB) calls A (SB) with 37.4% of hands". */
export function decisionPhrase(
  result: PushFoldResult,
  { seat, facing, share, locked }: PushFoldDecision,
  { say, list, percent }: Locale,
): string {
  const [name, part] = [seatName(result, seat), percent(share, 1)];
  const against = list(facing.map((other) => seatName(result, other)));
  const phrase =
    facing.length === 0
      ? say(`${name} pushes ${part} of hands`, `${name} dá push com ${part} das mãos`)
      : say(
          `${name} calls ${against} with ${part} of hands`,
          `${name} paga ${against} com ${part} das mãos`,
        );
  return phrase + (locked ? say(' (locked)', ' (travado)') : '');
}

export const showRange = ({ range }: PushFoldDecision, { say }: Locale): string =>
  range || say('no hand', 'nenhuma mão');

function frequencyGrid(title: string, { hands }: PushFoldDecision, { percent }: Locale): Grid {
  return handGrid(title, (hand) => {
    const { frequency } = hands[hand];
    if (frequency === 0) return undefined;
    return frequency === 1 ? { text: hand, level: 1 } : { text: percent(frequency, 0), level: 0.5 };
  });
}

function gainGrid(title: string, { hands }: PushFoldDecision, { signed }: Locale): Grid {
  const largest = Math.max(...Object.values(hands).map(({ gain }) => Math.abs(gain))) || 1;
  const decimals = Math.min(6, Math.max(0, 2 - Math.floor(Math.log10(largest))));
  return handGrid(title, (hand) => {
    const { gain } = hands[hand];
    const strength = Math.sign(gain) * (0.2 + 0.3 * Math.sqrt(Math.abs(gain) / largest));
    return { text: signed(gain, decimals), level: Math.min(1, Math.max(0, 0.5 + strength)) };
  });
}

export function decisionBlocks(
  result: PushFoldResult,
  decision: PushFoldDecision,
  gains: boolean,
  locale: Locale,
): Block[] {
  const grid = (gains ? gainGrid : frequencyGrid)(
    decisionPhrase(result, decision, locale),
    decision,
    locale,
  );
  return [grid, { lines: [showRange(decision, locale)] }];
}
