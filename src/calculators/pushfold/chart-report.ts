import type { Locale } from '../../i18n/locale.js';
import { handGrid } from '../../report/hand-grid.js';
import type { Block, Report, Table } from '../../report/report.js';
import type { PushFoldChart, StackSpan } from '../../tournament/pushfold/chart.js';

const DEPTH_IN_ANSWER = 10;

function actionBlocks(
  { hands, depths }: PushFoldChart,
  action: 'push' | 'call',
  title: string,
  { say, brief, number }: Locale,
): Block[] {
  const [least, most] = [depths[0].stack, depths[depths.length - 1].stack];
  const hasGap = (spans: StackSpan[]): boolean => spans.some(({ from }) => from > least);
  const grid = handGrid(title, (hand) => {
    const spans = hands[hand][action];
    const deepest = spans.at(-1)?.to;
    if (deepest === undefined) return undefined;
    const text = deepest === most ? `${brief(most)}+` : number(deepest, 1);
    return { text: (hasGap(spans) ? '*' : '') + text, level: deepest / most };
  });
  const showSpan = ({ from, to }: StackSpan): string =>
    from === to ? brief(from) : `${brief(from)}-${brief(to)}`;
  const rows = Object.entries(hands)
    .filter(([, hand]) => hasGap(hand[action]))
    .map(([name, hand]) => [name, hand[action].map(showSpan).join('; ')]);
  const gaps = say('* Only with these stacks', '* Só com estes stacks');
  return rows.length > 0 ? [grid, { title: gaps, rows, textColumns: [0, 1] }] : [grid];
}

function depthsBlock({ depths }: PushFoldChart, { say, brief, percent, signed }: Locale): Table {
  return {
    caption: say('Share of hands, by stack', 'Parte das mãos, por stack'),
    head: ['Stack, bb', 'Push', 'Call', say('Small blind wins, bb', 'Ganho do small blind, bb')],
    rows: depths
      .filter(({ stack }) => Number.isInteger(stack))
      .map(({ stack, push, call, smallBlindGain }) => [
        brief(stack),
        percent(push, 1),
        percent(call, 1),
        signed(smallBlindGain, 3),
      ]),
    textColumns: [],
  };
}

export function chartReport(chart: PushFoldChart, locale: Locale): Report {
  const { say, brief, percent } = locale;
  const { depths } = chart;
  const shown = depths.findLast(({ stack }) => stack <= DEPTH_IN_ANSWER) ?? depths[0];
  const [stack, push, call] = [brief(shown.stack), percent(shown.push, 1), percent(shown.call, 1)];
  const level = [
    `Blinds ${chart.blinds.map((blind) => brief(blind, 4)).join('/')}`,
    ...(chart.ante > 0 ? [`ante ${brief(chart.ante, 4)}`] : []),
    ...(chart.bbAnte > 0
      ? [`${say('big-blind ante', 'ante do big blind')} ${brief(chart.bbAnte, 4)}`]
      : []),
  ].join(', ');
  return {
    answer: say(
      `Heads-up with ${stack} bb, the small blind pushes ${push} of hands and the big blind calls with ${call}.`,
      `No heads-up com ${stack} bb, o small blind dá push com ${push} das mãos e o big blind paga com ${call}.`,
    ),
    blocks: {
      push: actionBlocks(
        chart,
        'push',
        say(
          'The small blind pushes up to this many bb (suited above the diagonal)',
          'O small blind dá push até este número de bb (naipadas acima da diagonal)',
        ),
        locale,
      ),
      call: actionBlocks(
        chart,
        'call',
        say('The big blind calls up to this many bb', 'O big blind paga até este número de bb'),
        locale,
      ),
      depths: depthsBlock(chart, locale),
      note: say(
        `${level}. Both players start the hand with the stack shown. The chart is in chips, which is also right for the last two players of a tournament.`,
        `${level}. Os dois começam a mão com o stack indicado. A tabela é em fichas, o que vale também para os dois últimos de um torneio.`,
      ),
    },
  };
}
