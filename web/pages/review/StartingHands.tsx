// The 169 starting hands, coloured by what they won or by how they were played.
import type { ReactElement } from 'react';
import { handCount } from '../../../src/calculators/review/parts.js';
import { showRate, STAT_TITLES } from '../../../src/calculators/review/stats-report.js';
import type { PlayFigures } from '../../../src/review/hands/tally.js';
import { useLocale } from '../../app/language.js';
import { useRemembered } from '../../app/session.js';
import { HandGrid, type HandCell } from '../../poker/HandGrid.js';
import { Button } from '../../ui/Button.js';
import { classes, shade, toneOf } from '../../ui/classes.js';
import { Select } from '../../ui/fields.js';
import { winningsOf } from './breakdowns.js';
import { StatRow } from './Statistics.js';
import type { Drill, HandsView } from './views.js';

const STATS = ['vpip', 'pfr', 'raiseFirstIn', 'threeBet', 'foldToThreeBet'] as const;

type Group = PlayFigures['byHand'][number];

interface Props {
  view: HandsView;
  byHand: Group[];
  drill: Drill;
}

export default function StartingHands({ view, byHand, drill }: Props): ReactElement {
  const locale = useLocale();
  const { say, number } = locale;
  const [shown, show] = useRemembered<'net' | (typeof STATS)[number]>('grid', 'net');
  const [picked, pick] = useRemembered('starting hand', '');
  const winnings = winningsOf(view, locale);
  const won = ({ net, winRate, hands }: Group): number => (view.cash ? net : winRate * hands);
  const groups = new Map(byHand.map((group) => [group.hand, group]));
  const chosen =
    groups.get(picked) ?? byHand.reduce((worst, one) => (won(one) < won(worst) ? one : worst));
  const most = Math.max(...byHand.map((group) => Math.abs(won(group)))) || 1;

  function cell(hand: string): HandCell {
    const group = groups.get(hand);
    if (!group) return { meaning: say('Never dealt', 'Nunca recebida') };
    if (shown === 'net') {
      const level = won(group) / most;
      return {
        background: shade(Math.sign(level) * Math.sqrt(Math.abs(level))),
        text: level > 0 ? '+' : level < 0 ? '−' : undefined,
        meaning: `${winnings(group, group.hands)}, ${handCount(group.hands, locale)}`,
      };
    }
    const stat = group.stats[shown];
    return {
      background: stat.rate === null ? undefined : shade(stat.rate),
      text: stat.rate === null ? undefined : number(100 * stat.rate),
      meaning: `${showRate(stat, locale, 0)}, ${number(stat.count)} ${say('of', 'de')} ${number(stat.chances)}`,
    };
  }

  const list = (name: string): void => drill('hands', { hand: chosen.hand, list: name });
  return (
    <div className="starting-hands columns">
      <HandGrid
        isDetail
        label={say('Starting hands', 'Mãos iniciais')}
        selected={chosen.hand}
        onSelect={pick}
        cell={cell}
      />
      <div className="stack">
        <Select
          label={say('Colour by', 'Colorir por')}
          value={shown}
          onChange={show}
          choices={[
            ['net', say('Profit', 'Lucro')],
            ...STATS.map((name): [typeof name, string] => [name, say(...STAT_TITLES[name])]),
          ]}
        />
        <h2 aria-live="polite">
          {chosen.hand}:{' '}
          <span className={classes(toneOf(won(chosen)))}>{winnings(chosen, chosen.hands)}</span>{' '}
          {say('in', 'em')} {handCount(chosen.hands, locale)}
        </h2>
        <ul className="stats">
          {STATS.map((name) => (
            <StatRow key={name} name={name} stat={chosen.stats[name]} onList={() => list(name)} />
          ))}
        </ul>
        <div className="row">
          <Button label={say('See these hands', 'Ver estas mãos')} onPress={() => list('')} />
        </div>
      </div>
    </div>
  );
}
