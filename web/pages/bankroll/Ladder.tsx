import type { ReactElement, ReactNode } from 'react';
import { read, report } from '../../../src/calculators/bankroll/ladder.js';
import { withdrawalSentence } from '../../../src/calculators/bankroll/plan-report.js';
import { stakeName } from '../../../src/calculators/bankroll/stakes-report.js';
import { narrowed, tabulate } from '../../../src/report/table.js';
import type { Mode } from '../../app/arrival.js';
import { useLocale } from '../../app/language.js';
import { LABELS, swingsPrompt, type MoneyTexts } from '../../money/inputs.js';
import { MoneyPage, type Told } from '../../money/MoneyPage.js';
import { moneyStore } from '../../money/store.js';
import { orDash, sumsOf } from '../../money/sums.js';
import { answerHook, type Shown } from '../../page/answer.js';
import { linesOf, readFields } from '../../page/typed.js';
import { usePage } from '../../page/usePage.js';
import { workingTab } from '../../page/Working.js';
import { Blocks } from '../../ui/Blocks.js';
import { noBankroll } from './plan.js';
import { INPUTS, kindOf, rowsByBuyIn, stakesInForce, type Examples } from './stakes.js';
import { Need, StakeChips, Stakes, StakeTerms } from './StakesForm.js';
import { generalFormulas, planNotes, stakeFormulas } from './working.js';

type Ladder = Shown<'bankroll ladder', MoneyTexts>;

const EXAMPLES: Examples = {
  cash: { bigBlind: 'NL2\nNL5\nNL10\nNL25', winRate: '8\n6\n5\n3', sd: '90' },
  tournament: { buyIn: '1+0.10\n2+0.20\n5+0.50', roi: '25%\n20%\n15%', field: '45' },
};

const store = moneyStore('bankroll ladder', INPUTS, { ...EXAMPLES.cash, bankroll: '200' });

const useLadder = answerHook({
  calculator: 'bankroll ladder',
  ask: (texts: MoneyTexts) =>
    swingsPrompt(texts, kindOf(texts)) ?? readFields(read, stakesInForce(texts)),
  labels: LABELS,
});

/** A rung as the user typed it, if that is a name such as NL10 or 1/2. */
function nameOf({ state, options, result, locale }: Ladder, rung: number): string {
  const stake = result.stakes[rung];
  const { short } = sumsOf(state, locale);
  if (stake.kind === 'tournament') return short(stake.buyIn);
  const lines = linesOf(state.bigBlind);
  const typed = lines.length === result.stakes.length ? lines[rowsByBuyIn(options)[rung]] : '';
  return /NL|PLO|\//i.test(typed) ? typed.trim() : `BB ${locale.brief(stake.bigBlind, 4)}`;
}

function headline(shown: Ladder): Pick<Told, 'figure' | 'sentence' | 'tone'> {
  const { state, result, locale } = shown;
  const { say } = locale;
  const { stakes, bankroll, current, next } = result;
  const { short } = sumsOf(state, locale);
  const first = stakes.findIndex(({ recommendedMoney }) => recommendedMoney !== null);
  if (first < 0) return noBankroll(locale);
  if (bankroll === null) {
    const needed = short(stakes[first].recommendedMoney ?? 0);
    const sentence = say(`is where to start, with ${needed}.`, `é onde começar, com ${needed}.`);
    return { figure: nameOf(shown, first), sentence };
  }
  const [missing, above] = next ? [short(next.missing), nameOf(shown, next.stake)] : [];
  const then = next
    ? say(`${above} needs ${missing} more.`, `Faltam ${missing} para ${above}.`)
    : '';
  return current === null
    ? { figure: say('Not yet', 'Ainda não'), sentence: then, tone: 'loss' }
    : {
        figure: nameOf(shown, current),
        sentence: `${say('is your stake.', 'é o seu limite.')} ${then}`,
      };
}

function tell(shown: Ladder): Told {
  const { state, result, locale } = shown;
  const { say } = locale;
  const { stakes, current } = result;
  const { exact, short } = sumsOf(state, locale);
  const whole = report(result, locale);
  const table = whole.blocks.stakes;
  const rule = say(
    "Move up on reaching the next stake's bankroll, and down at half the present one's.",
    'Suba ao chegar à banca do próximo limite, e desça com metade da banca do atual.',
  );
  const spare =
    current !== null && withdrawalSentence(stakes[current].withdrawable ?? 0, short, locale);
  const moves = tabulate([...stakes.keys()], {
    stake: { head: say('Stake', 'Limite'), cell: (at) => nameOf(shown, at), words: true },
    down: {
      head: say('Move down at', 'Desça com'),
      cell: (at) => orDash(stakes[at].moveDownAt, exact),
    },
    up: { head: say('Move up at', 'Suba com'), cell: (at) => orDash(stakes[at].moveUpAt, exact) },
    risk: result.bankroll !== null && {
      head: say('Your risk', 'Seu risco'),
      cell: (at) => locale.percent(stakes[at].riskOfRuin ?? 1, 1),
    },
  });
  return {
    ...headline(shown),
    report: whole,
    table,
    tabs: [
      {
        id: 'moves',
        label: say('When to move', 'Quando mudar'),
        content: () => <Blocks blocks={[moves, rule, spare]} />,
      },
      workingTab(locale, () => ({
        formulas: [
          ...new Set(stakes.flatMap((stake) => generalFormulas(stake, locale))),
          ...stakes.flatMap((stake) => [
            `\n${stakeName(stake, locale).replace('b', 'B')}`,
            ...stakeFormulas(stake, result, exact, locale),
          ]),
        ],
        notes: [
          narrowed(table, ['stake', 'rate', 'sd', 'buyIns']),
          whole.blocks.terms,
          planNotes(locale),
        ],
      })),
    ],
  };
}

function rungAnswer({ state, options, result, locale }: Ladder, row: number): ReactNode {
  const { say } = locale;
  const at = rowsByBuyIn(options).indexOf(row);
  if (at < 0) return null;
  const rung = result.stakes[at];
  const standings = {
    ready: at === result.current ? say('Your stake', 'Seu limite') : say('Ready', 'Pode jogar'),
    stay: say('Stay, if you are there', 'Fique, se já joga'),
    short: say('Not yet', 'Ainda não'),
  };
  return (
    <Need
      stake={rung}
      bankroll={result.bankroll}
      sums={sumsOf(state, locale)}
      tone={rung.standing === 'ready' ? 'gain' : undefined}
    >
      {rung.standing && standings[rung.standing]}
    </Need>
  );
}

function Page(): ReactElement {
  const { say } = useLocale();
  const page = usePage(store);
  const { state, change } = page;
  const status = useLadder(state);
  const form = { state, change, status };
  const { shown } = status;
  return (
    <MoneyPage
      history={page}
      form={form}
      told={shown && tell(shown)}
      layout="rows"
      inputs={<StakeTerms form={form} examples={EXAMPLES} />}
      picture={
        <Stakes
          form={form}
          answerHead={say(
            'Bankroll needed, and how much of it you have',
            'Banca necessária, e quanto dela você tem',
          )}
          answer={(row) => shown && rungAnswer(shown, row)}
        />
      }
      chips={<StakeChips form={form} />}
    />
  );
}

export const ladder: Mode = {
  id: 'ladder',
  label: ['Ladder', 'Escada'],
  calculator: 'bankroll ladder',
  inputs: INPUTS,
  Page,
};
