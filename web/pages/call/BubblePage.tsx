import type { ReactElement } from 'react';
import { bubbleReport, pairFigures } from '../../../src/calculators/bubble/report.js';
import { decimalsFor } from '../../../src/calculators/shared/table-report.js';
import type { Locale } from '../../../src/i18n/locale.js';
import type { Grid } from '../../../src/report/report.js';
import type { BubblePair, BubbleResult } from '../../../src/tournament/allin/bubble.js';
import { useLocale } from '../../app/language.js';
import { useRemembered } from '../../app/session.js';
import { answerHook, type Shown } from '../../page/answer.js';
import { PageHead, reportText } from '../../page/PageHead.js';
import { usePage } from '../../page/usePage.js';
import { Verdict, Warnings } from '../../page/Verdict.js';
import { workingTab } from '../../page/Working.js';
import { HandChips } from '../../tournament/hand/HandChips.js';
import { HandTable } from '../../tournament/hand/HandTable.js';
import { withSeatNames } from '../../tournament/hand/seat-words.js';
import { unitsNote } from '../../tournament/hand/worth.js';
import { LABELS } from '../../tournament/inputs.js';
import type { Tournament } from '../../tournament/model.js';
import { askBubble } from '../../tournament/options.js';
import { PasteTable } from '../../tournament/PasteTable.js';
import { tournamentStore } from '../../tournament/store.js';
import { Blocks, HeatGrid } from '../../ui/Blocks.js';
import { Segments } from '../../ui/Button.js';
import { classes } from '../../ui/classes.js';
import { Tabs, type TabEntry } from '../../ui/Tabs.js';
import './call.css';

const useBubble = answerHook({ calculator: 'bubble', ask: askBubble, labels: LABELS });

type Figure = 'factor' | 'premium';

/** A table with less pressure than this risk premium is not shaded to the full. */
const LEAST_FULL_PREMIUM = 0.1;

const hardest = ({ pairs }: BubbleResult): BubblePair =>
  pairs.reduce((a, b) => ((b.requiredEquity ?? -1) > (a.requiredEquity ?? -1) + 1e-12 ? b : a));

/** In at most four characters, which is all that a phone's cell holds at a full table. */
function showShort(pair: BubblePair, figure: Figure, { number }: Locale): string {
  const { bubbleFactor, riskPremium } = pair;
  if (riskPremium === null) return '=';
  if (figure === 'premium') return number(100 * riskPremium, riskPremium <= -0.0995 ? 0 : 1);
  if (bubbleFactor === null || bubbleFactor >= 99.95) return '>99';
  return number(bubbleFactor, bubbleFactor < 9.995 ? 2 : 1);
}

/** Every player against every other, redder with more pressure. */
function pressureGrid(result: BubbleResult, figure: Figure, locale: Locale): Grid {
  const { players, pairs } = result;
  const full = Math.max(LEAST_FULL_PREMIUM, hardest(result).riskPremium ?? 0);
  const names = players.map(({ name }) => name);
  return {
    title: pairFigures(locale)[figure].title,
    labels: names.map((name) => name.replace(/^UTG\+/, '+')),
    rowLabels: names,
    cells: players.map((_, row) =>
      players.map((_, column) => {
        const pair = pairs.find(({ seat, against }) => seat === row + 1 && against === column + 1);
        if (!pair) return { text: '·' };
        return {
          text: showShort(pair, figure, locale),
          level: (1 - (pair.riskPremium ?? 0) / full) / 2,
        };
      }),
    ),
  };
}

/** Nothing where there is no pressure. */
function hardestInWords(result: BubbleResult, { say, percent }: Locale): string | undefined {
  const { seat, against, requiredEquity } = hardest(result);
  if (requiredEquity === null || result.pairs.every(({ riskPremium }) => !riskPremium))
    return undefined;
  const [name, other] = [seat, against].map((each) => result.players[each - 1].name);
  const need = percent(requiredEquity, 1);
  return say(
    `is the highest: ${name} needs ${need} to call ${other}.`,
    `é o maior: ${name} precisa de ${need} para pagar ${other}.`,
  );
}

function formulasOf(result: BubbleResult, { say, number, percent }: Locale): string[] {
  const { seat, against, risked, gained, bubbleFactor, requiredEquity } = hardest(result);
  const [player, other] = [result.players[seat - 1], result.players[against - 1]];
  const [lost, won] = [risked, gained].map((value) => number(value, decimalsFor(player.value)));
  const rule = say(
    'bubble factor = value risked / value gained',
    'bubble factor = valor arriscado / valor a ganhar',
  );
  if (bubbleFactor === null || requiredEquity === null) return [rule];
  return [
    rule,
    `${player.name} ${say('against', 'contra')} ${other.name}: ${lost} / ${won} = ${number(bubbleFactor, 2)}`,
    `${say('equity needed', 'equity necessária')} = ${lost} / (${lost} + ${won}) = ${percent(requiredEquity)}`,
  ];
}

function tabsOf({ state, result, locale }: Shown<'bubble', Tournament>): TabEntry[] {
  const { say } = locale;
  const { values, meaning, bounties, tournament } = bubbleReport(result, locale).blocks;
  const units = unitsNote({ ...state, prizes: { ...state.prizes, chips: false } }, locale);
  return [
    {
      id: 'values',
      label: say('Players', 'Jogadores'),
      content: () => <Blocks blocks={[values, units, bounties]} />,
    },
    workingTab(locale, () => ({
      formulas: formulasOf(result, locale),
      notes: [
        meaning,
        say(
          'At 1, chips and money are the same thing. Blinds in the pot lower the equity that a real call needs.',
          'Com 1, fichas e dinheiro são a mesma coisa. Os blinds no pote reduzem a equity de que um call real precisa.',
        ),
        tournament,
      ],
    })),
  ];
}

export function BubblePage(): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const page = usePage(tournamentStore);
  const answer = useBubble(page.state);
  const { shown, stale } = answer;
  const status = withSeatNames(answer, page.state, locale);
  const [figure, setFigure] = useRemembered<Figure>('figure', 'factor');
  const report = shown && bubbleReport(shown.result, shown.locale);
  const text = shown && report && !stale ? () => reportText(report, shown.warnings) : undefined;
  return (
    <>
      <PageHead history={page} share={{ text }}>
        <PasteTable />
      </PageHead>
      <Verdict
        status={status}
        figure={shown && pairFigures(locale).factor.show(hardest(shown.result))}
      >
        {shown && (hardestInWords(shown.result, locale) ?? report?.answer)}
      </Verdict>
      <div className="call">
        <HandTable {...{ page, status }} counts="stacks" />
        <div
          className={classes('card pressure', stale && 'stale')}
          data-picture
          data-seats={shown?.result.players.length}
        >
          <Segments<Figure>
            label={say('Measure of pressure', 'Medida da pressão')}
            choices={[
              ['factor', 'Bubble factor'],
              ['premium', say('Risk premium', 'Prêmio de risco')],
            ]}
            value={figure}
            onChange={setFigure}
          />
          {shown && <HeatGrid grid={pressureGrid(shown.result, figure, locale)} />}
        </div>
        <HandChips {...{ page, status }} beforeBlinds />
      </div>
      <Warnings status={status} />
      {shown && <Tabs stale={stale} tabs={tabsOf(shown)} />}
    </>
  );
}
