import type { ReactElement } from 'react';
import { read } from '../../../src/calculators/pushfold/chart.js';
import { chartReport } from '../../../src/calculators/pushfold/chart-report.js';
import type { Locale, Phrase } from '../../../src/i18n/locale.js';
import { blocksIn } from '../../../src/report/report.js';
import type { PushFoldChart } from '../../../src/tournament/pushfold/chart.js';
import { useLocale } from '../../app/language.js';
import { useRemembered } from '../../app/session.js';
import { answerHook } from '../../page/answer.js';
import { PageHead, reportText } from '../../page/PageHead.js';
import { Store } from '../../page/store.js';
import { readFields } from '../../page/typed.js';
import { usePage } from '../../page/usePage.js';
import { Verdict, Warnings } from '../../page/Verdict.js';
import { workingTab } from '../../page/Working.js';
import { HandGrid, type HandCell } from '../../poker/HandGrid.js';
import { AMOUNT, asItem, CHIPS, type Amount } from '../../tournament/amount.js';
import { AmountField } from '../../tournament/AmountField.js';
import { BlindsSetting } from '../../tournament/hand/BlindsSetting.js';
import { faultIn } from '../../tournament/hand/setting.js';
import { LABELS } from '../../tournament/inputs.js';
import { readBlinds } from '../../tournament/link.js';
import type { Blinds } from '../../tournament/model.js';
import { Blocks } from '../../ui/Blocks.js';
import { Segments } from '../../ui/Button.js';
import { classes } from '../../ui/classes.js';
import { Message } from '../../ui/fields.js';
import { Setting } from '../../ui/Overlay.js';
import { Tabs, type TabEntry } from '../../ui/Tabs.js';
import { usePhone } from '../../ui/usePhone.js';
import './pushfold.css';

interface ChartState {
  blinds: Blinds;
  /** In big blinds. */
  upTo: Amount;
}

const store = new Store<ChartState>({
  key: 'pushfold chart',
  example: { blinds: '200/400' },
  fromInputs: ({ blinds = '', ante = '', bbAnte = '', upTo = '' }) => ({
    blinds: {
      ...readBlinds(blinds),
      ante: CHIPS.read(ante),
      bbAnte: CHIPS.read(bbAnte),
      anteFirst: false,
    },
    upTo: AMOUNT.read(upTo.replace(/bb\s*$/i, '')),
  }),
  toInputs: ({ blinds: { small, big, ante, bbAnte }, upTo }) => ({
    blinds: [small, big]
      .map((blind) => asItem(AMOUNT.write(blind)))
      .join('/')
      .replace(/^\/$/, ''),
    ante: CHIPS.write(ante),
    bbAnte: CHIPS.write(bbAnte),
    upTo: AMOUNT.write(upTo),
  }),
});

const UP_TO: Phrase = ['Deepest stack', 'Maior stack'];
const BOTH_BLINDS: Phrase = ['Enter both blinds.', 'Informe os dois blinds.'];

const useChart = answerHook({
  calculator: 'pushfold chart',
  ask: (state: ChartState) =>
    (state.blinds.small === undefined) === (state.blinds.big === undefined)
      ? readFields(read, store.model.toInputs(state))
      : BOTH_BLINDS,
  labels: { ...LABELS, upTo: UP_TO },
});

type Play = 'push' | 'call';

/** Coloured by what the hand does with this stack. The figure is the deepest with which it goes in. */
function cellOf(
  chart: PushFoldChart,
  play: Play,
  stack: number,
  hand: string,
  { brief }: Locale,
): HandCell {
  const spans = chart.hands[hand][play];
  const [least, most] = [chart.depths[0].stack, chart.depths[chart.depths.length - 1].stack];
  const deepest = spans.at(-1)?.to;
  if (deepest === undefined) return { meaning: 'Fold' };
  const plays = spans.some(({ from, to }) => from <= stack && stack <= to);
  const gap = spans.some(({ from }) => from > least) ? '*' : '';
  return {
    background: plays ? `var(--${play === 'push' ? 'all-in' : 'call'})` : undefined,
    light: plays,
    strong: plays,
    text: gap + brief(deepest, 1) + (deepest === most ? '+' : ''),
    meaning: `${play === 'push' ? 'Push' : 'Call'}: ${spans.map(({ from, to }) => `${brief(from)}–${brief(to)}`).join('; ')} bb`,
  };
}

function tabsOf(chart: PushFoldChart, locale: Locale): (TabEntry | false)[] {
  const { say, number } = locale;
  const { push, call, depths, note } = chartReport(chart, locale).blocks;
  const gaps = Object.entries({ Push: push, Call: call }).flatMap(([play, blocks]) =>
    blocksIn(blocks).flatMap((block) =>
      typeof block === 'object' && 'rows' in block
        ? { ...block, title: `${play}: ${block.title}` }
        : [],
    ),
  );
  return [
    {
      id: 'depths',
      label: say('By stack', 'Por stack'),
      content: () => <Blocks blocks={depths} />,
    },
    gaps.length > 0 && {
      id: 'gaps',
      label: say('Hands with *', 'Mãos com *'),
      content: () => <Blocks blocks={gaps} />,
    },
    workingTab(locale, () => ({
      formulas: [
        say(
          'gain of a push = chance of a fold × the pot + chance of a call × result of the showdown',
          'ganho do push = chance de fold × o pote + chance de call × resultado do showdown',
        ),
        `${say('exploitability at any depth', 'explorabilidade em qualquer stack')} ≤ ${number(Math.ceil(chart.exploitability * 1e4) / 1e4, 4)} bb`,
      ],
      notes: [
        say(
          'The game is solved at every tenth of a big blind. Read the chart with the shorter of the two stacks, from before the blinds.',
          'O jogo é resolvido a cada décimo de big blind. Leia a tabela com o menor dos dois stacks, de antes dos blinds.',
        ),
        note,
      ],
    })),
  ];
}

export function ChartPage(): ReactElement {
  const locale = useLocale();
  const { say, percent, brief } = locale;
  const phone = usePhone();
  const page = usePage(store);
  const { state, change } = page;
  const answer = useChart(state);
  const { shown, stale } = answer;
  const [wanted, setWanted] = useRemembered('stack', 10);
  const [chosen, choose] = useRemembered<Play>('play', 'push');
  const depths = shown?.result.depths ?? [];
  const depth = depths.findLast(({ stack }) => stack <= wanted) ?? depths.at(0);
  const stack = depth?.stack ?? wanted;
  const fault = faultIn(answer, 'upTo');
  const titles = { push: say('SB pushes', 'SB dá push'), call: say('BB calls', 'BB paga') };
  const plays: Play[] = phone ? [chosen] : ['push', 'call'];
  const text =
    shown && !stale
      ? () => reportText(chartReport(shown.result, shown.locale), shown.warnings)
      : undefined;
  return (
    <>
      <PageHead history={page} share={{ text }} />
      <Verdict status={answer} figure={depth && percent(depth.push, 1)}>
        {depth &&
          say(
            `of hands push at ${brief(stack)} bb, and ${percent(depth.call, 1)} call.`,
            `das mãos dão push com ${brief(stack)} bb, e ${percent(depth.call, 1)} pagam.`,
          )}
      </Verdict>
      <div className="chips">
        <BlindsSetting
          without="anteFirst"
          status={answer}
          value={state.blinds}
          onChange={(blinds) => change({ blinds })}
        />
        <Setting
          title={say(...UP_TO)}
          value={`${say('Up to', 'Até')} ${AMOUNT.write(state.upTo ?? 20, { locale })} bb`}
          fault={Boolean(fault)}
        >
          <AmountField
            autoFocus
            label={say(...UP_TO)}
            unit="bb"
            placeholder="20"
            invalid={Boolean(fault)}
            value={state.upTo}
            onChange={(upTo) => change({ upTo })}
          />
          <Message fault={fault} />
        </Setting>
        <label className="row depth">
          {say('Shorter stack', 'Menor stack')}
          <input
            type="range"
            min={1}
            max={depths.at(-1)?.stack ?? 20}
            step={0.1}
            value={stack}
            onChange={({ target }) => setWanted(target.valueAsNumber)}
          />
        </label>
      </div>
      {phone && (
        <Segments<Play>
          label={say('Seat', 'Assento')}
          choices={[
            ['push', titles.push],
            ['call', titles.call],
          ]}
          value={chosen}
          onChange={choose}
        />
      )}
      <div className={classes('charts', shown && stale && 'stale')}>
        {plays.map((play) => (
          <div key={play}>
            {!phone && <h2>{titles[play]}</h2>}
            <HandGrid
              label={titles[play]}
              cell={(hand) => (shown ? cellOf(shown.result, play, stack, hand, locale) : {})}
            />
          </div>
        ))}
      </div>
      <p className="hint">
        {say(
          'Under each hand is the deepest stack, in big blinds, with which it goes all in.',
          'Sob cada mão está o maior stack, em big blinds, com que ela vai all-in.',
        )}
      </p>
      <Warnings status={answer} />
      {shown && <Tabs stale={stale} tabs={tabsOf(shown.result, shown.locale)} />}
    </>
  );
}
