// How the hero plays, and where the winnings come from.
import { useMemo, type ReactElement } from 'react';
import { handCount } from '../../../src/calculators/review/parts.js';
import {
  showRate,
  showStatInterval,
  STAT_TITLES,
  statsTable,
} from '../../../src/calculators/review/stats-report.js';
import type { Locale, Phrase } from '../../../src/i18n/locale.js';
import { STAT_NAMES, type StatName } from '../../../src/review/hands/stat-names.js';
import type { Stat } from '../../../src/review/hands/stats.js';
import { useLocale } from '../../app/language.js';
import { moneyIn } from '../../page/currency.js';
import type { ListTab } from '../../play/columns.js';
import { briefMoney } from '../../play/words.js';
import { Chart, type Drawing } from '../../ui/Chart.js';
import { classes, toneOf } from '../../ui/classes.js';
import { Behind, winningsOf } from './breakdowns.js';
import type { Drill, HandsView } from './views.js';

const MEANINGS: Record<StatName, Phrase> = {
  vpip: ['You call or raise before the flop', 'Você paga ou aumenta antes do flop'],
  pfr: ['You raise before the flop', 'Você aumenta antes do flop'],
  raiseFirstIn: [
    'You raise when all have folded to you',
    'Você aumenta quando todos antes desistem',
  ],
  steal: ['The same, from CO, BTN or SB', 'O mesmo, do CO, BTN ou SB'],
  foldToSteal: ['You fold a blind to such a raise', 'Você larga um blind para esse aumento'],
  threeBet: ['You re-raise the first raise', 'Você reaumenta o primeiro aumento'],
  foldToThreeBet: [
    'You raise, and fold to a re-raise',
    'Você aumenta, e desiste para um reaumento',
  ],
  cbet: ['You raised last, and bet the flop', 'Você aumentou por último, e aposta no flop'],
  foldToCbet: ['You fold to that bet', 'Você desiste para essa aposta'],
  wentToShowdown: ['You see a flop, and stay to the end', 'Você vê o flop, e fica até o fim'],
  wonAtShowdown: ['You take some of the pot there', 'Você leva parte do pote no showdown'],
};

/** A rate whose interval is wider than this says little, and is shown faint. */
const WIDEST_SOUND = 0.25;

export function StatRow({
  name,
  stat,
  onList,
}: {
  name: StatName;
  stat: Stat;
  onList: () => void;
}): ReactElement {
  const locale = useLocale();
  const { say, number } = locale;
  const { count, chances, rate } = stat;
  const [low, high] = stat.interval ?? [0, 1];
  return (
    <li>
      <button className="stat" disabled={chances === 0} onClick={onList}>
        <span>
          <b>{say(...STAT_TITLES[name])}</b>
          <small className="muted">{say(...MEANINGS[name])}</small>
        </span>
        <span className="stat-band" aria-hidden>
          {rate !== null && <i style={{ left: `${100 * low}%`, right: `${100 * (1 - high)}%` }} />}
          {rate !== null && <b style={{ left: `${100 * rate}%` }} />}
        </span>
        <span className="numeric">
          <b className={classes(high - low > WIDEST_SOUND && 'muted')}>{showRate(stat, locale)}</b>
          <small className="muted">
            {chances === 0
              ? say('no chances', 'sem chances')
              : `${number(count)} ${say('of', 'de')} ${number(chances)} · ${showStatInterval(stat, locale)}`}
          </small>
        </span>
      </button>
    </li>
  );
}

interface Props {
  view: HandsView;
  hands: NonNullable<HandsView['hands']>;
  drill: Drill;
}

function Winnings({ view, hands, drill }: Props): ReactElement {
  const locale = useLocale();
  const { say, number } = locale;
  const { cash } = view;
  const winnings = winningsOf(view, locale);
  const money = useMemo(() => moneyIn(cash?.currency ?? null, locale), [cash, locale]);
  const names = { showdown: 'Showdown', other: say('The rest', 'O resto') };
  const drawing = useMemo(
    (): Drawing => ({
      x: { show: (count) => handCount(count, locale), whole: true },
      y: { show: (net) => money(net) + (cash ? '' : ' bb'), tick: (net) => briefMoney(money, net) },
      lines: [
        {
          name: names.showdown,
          colour: 'var(--player-9)',
          points: hands.curve.map((at) => [at.hands, at.showdown]),
        },
        {
          name: names.other,
          colour: 'var(--player-4)',
          points: hands.curve.map((at) => [at.hands, at.net - at.showdown]),
        },
      ],
    }),
    [hands, money],
  );
  const fall = cash?.worstDownswing;
  const lines: [list: string, label: string, figure: string, sign: number][] = [
    [
      'showdown',
      say('With showdown', 'Com showdown'),
      winnings(hands.showdown, hands.hands),
      hands.showdown.winRate,
    ],
    [
      'no-showdown',
      say('Without showdown', 'Sem showdown'),
      winnings(hands.nonShowdown, hands.hands),
      hands.nonShowdown.winRate,
    ],
  ];
  if (cash)
    for (const [at, { net }] of [hands.showdown, hands.nonShowdown].entries()) lines[at][3] = net;
  if (fall)
    lines.push([
      'downswing',
      `${say('Worst downswing', 'Pior downswing')}, ${number(fall.hands)} ${say('hands', 'mãos')}`,
      money(-fall.amount),
      -1,
    ]);
  return (
    <section
      className="stack"
      aria-label={say('Where the winnings come from', 'De onde vêm os ganhos')}
    >
      <dl className="winnings">
        {lines.map(([list, label, figure, sign]) => (
          <div key={list}>
            <dt>
              <Behind onPress={() => drill('hands', { list })}>{label}</Behind>
            </dt>
            <dd className={classes('numeric', toneOf(sign))}>{figure}</dd>
          </div>
        ))}
      </dl>
      <Chart
        isDetail
        label={say(
          'Graph of winnings with and without showdown',
          'Gráfico dos ganhos com e sem showdown',
        )}
        height={260}
        phoneHeight={190}
        drawing={drawing}
      />
    </section>
  );
}

export function statisticsTab(props: Props, locale: Locale): ListTab {
  const label = locale.say('Statistics', 'Estatísticas');
  const { hands, drill } = props;
  const table = statsTable(hands.stats, label, locale);
  return {
    id: 'stats',
    label,
    table: table ? () => table : undefined,
    content: () => (
      <div className="statistics columns">
        <ul className="stats">
          {STAT_NAMES.map((name) => (
            <StatRow
              key={name}
              name={name}
              stat={hands.stats[name]}
              onList={() => drill('hands', { list: name })}
            />
          ))}
        </ul>
        <Winnings {...props} />
      </div>
    ),
  };
}
