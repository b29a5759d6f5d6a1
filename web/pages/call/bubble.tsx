import { read, report } from '../../../src/calculators/bubble/index.js';
import { pairFigures } from '../../../src/calculators/bubble/report.js';
import { decimalsFor } from '../../../src/calculators/shared/table-report.js';
import type { Grid } from '../../../src/report/report.js';
import type { BubblePair, BubbleResult } from '../../../src/tournament/allin/bubble.js';
import { mode } from '../../page/mode.js';
import type { View } from '../../page/types.js';
import {
  BOUNTY_FIELDS,
  BUBBLE_TABLE,
  OTHER_TABLES_FIELDS,
  SEATS_FIELD,
} from '../../tournament/hand-fields.js';
import { PRIZE_FIELDS } from '../../tournament/prize-fields.js';
import { askTable, positionOf } from '../../tournament/table.js';
import { Blocks } from '../../views/Blocks.js';

/** A table with less pressure than this risk premium is not shaded to the full. */
const LEAST_FULL_PREMIUM = 0.1;

const hardest = ({ pairs }: BubbleResult): BubblePair =>
  pairs.reduce((a, b) => ((b.requiredEquity ?? -1) > (a.requiredEquity ?? -1) + 1e-12 ? b : a));

/** Every player against every other, shaded by risk premium. */
function heatMaps({ result, locale }: View<BubbleResult>): Grid[] {
  const { players, pairs } = result;
  const full = Math.max(LEAST_FULL_PREMIUM, hardest(result).riskPremium ?? 0);
  const labels = players.map((_, at) => positionOf(at, players.length));
  return Object.values(pairFigures(locale)).map(({ title, show }) => ({
    title,
    labels,
    rowLabels: players.map(({ name }, at) => [...new Set([labels[at], name])].join(' ')),
    cells: players.map((_, row) =>
      players.map((_, column) => {
        const pair = pairs.find(({ seat, against }) => seat === row + 1 && against === column + 1);
        return pair
          ? { text: show(pair), level: Math.max(0, pair.riskPremium ?? 0) / full }
          : { text: '·' };
      }),
    ),
  }));
}

export const bubble = mode({
  id: 'bubble',
  label: ['Bubble factors', 'Bubble factors'],
  calculator: 'bubble',
  read,
  report,

  example: BUBBLE_TABLE,
  fields: [
    { ...SEATS_FIELD, hint: ['The players at your table.', 'Os jogadores da sua mesa.'] },
    ...PRIZE_FIELDS,
    ...OTHER_TABLES_FIELDS,
    ...BOUNTY_FIELDS,
  ],
  ask: (inputs) => askTable(inputs, true),
  headline({ result, locale: { say, number } }) {
    const { bubbleFactor, risked } = hardest(result);
    const factor = bubbleFactor ?? (risked > 0 ? Infinity : 1);
    return {
      figure: factor > 1000 ? `>${number(1000)}` : number(factor, 2),
      caption: say('is the highest bubble factor', 'é o maior bubble factor'),
    };
  },
  Picture: ({
    report: {
      blocks: { meaning, values, bounties, tournament },
    },
    ...view
  }) => (
    <div className="compact">
      <Blocks name="bubble" blocks={[heatMaps(view), meaning, values, bounties, tournament]} />
    </div>
  ),
  blocks: () => [],
  working({ result, locale: { say, number, percent } }) {
    const { seat, against, risked, gained, bubbleFactor, requiredEquity } = hardest(result);
    const [player, other] = [result.players[seat - 1], result.players[against - 1]];
    const [lost, won] = [risked, gained].map((value) => number(value, decimalsFor(player.value)));
    return {
      formulas: [
        say(
          'bubble factor = value risked / value gained',
          'bubble factor = valor arriscado / valor a ganhar',
        ),
        ...(bubbleFactor === null || requiredEquity === null
          ? []
          : [
              `${player.name} ${say('against', 'contra')} ${other.name}: ${lost} / ${won} = ${number(bubbleFactor, 2)}`,
              `${say('equity needed', 'equity necessária')} = ${lost} / (${lost} + ${won}) = ${percent(requiredEquity)}`,
            ]),
      ],
      notes: [
        say(
          'At 1, chips and money are the same thing. Blinds in the pot lower the equity that a real call needs.',
          'Com 1, fichas e dinheiro são a mesma coisa. Os blinds no pote reduzem a equity de que um call real precisa.',
        ),
      ],
    };
  },
  manual: 'call',
});
