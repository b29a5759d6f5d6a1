import type { ReactElement } from 'react';
import { isShareOfPot, read, report } from '../../../src/calculators/bet/index.js';
import { checksBetter, valueSentence } from '../../../src/calculators/bet/report.js';
import type { Locale, Phrase } from '../../../src/i18n/locale.js';
import type { BetOddsResult } from '../../../src/odds/bet-odds.js';
import { narrowed } from '../../../src/report/table.js';
import { useLocale } from '../../app/language.js';
import { answerHook, blames } from '../../page/answer.js';
import { PageHead, reportText } from '../../page/PageHead.js';
import { textStore, type Texts } from '../../page/store.js';
import { readFields } from '../../page/typed.js';
import { usePage } from '../../page/usePage.js';
import { Verdict, Warnings } from '../../page/Verdict.js';
import { workingTab } from '../../page/Working.js';
import { Segments } from '../../ui/Button.js';
import { classes, toneOf } from '../../ui/classes.js';
import { DataTable } from '../../ui/DataTable.js';
import { PercentField, TextField, type TextFieldProps } from '../../ui/fields.js';
import { Tabs, type TabEntry } from '../../ui/Tabs.js';
import { usePhone } from '../../ui/usePhone.js';
import { BetPicture } from './BetPicture.js';
import { NO_HINT, reading } from './Fields.js';

export const BET_INPUTS = ['pot', 'bet', 'equity', 'fold'] as const;
type Field = (typeof BET_INPUTS)[number];

const LABELS: Record<Field, Phrase> = {
  pot: ['Pot', 'Pote'],
  bet: ['Your bet', 'Sua aposta'],
  equity: ['Equity when called', 'Equity quando pagam'],
  fold: ['They fold', 'O vilão desiste'],
};
const QUICK_SIZES = ['33%', '50%', '75%', '100%', '150%'];

const store = textStore('bet', BET_INPUTS, { pot: '100', bet: '75', equity: '20%', fold: '45%' });

const useBet = answerHook({
  calculator: 'bet',
  labels: LABELS,
  ask: (texts: Texts<Field>) =>
    texts.pot?.trim() && texts.bet?.trim()
      ? readFields(read, texts)
      : ['Enter the pot and the bet.', 'Informe o pote e a aposta.'],
});

function headline(result: BetOddsResult, locale: Locale): [figure: string, sentence: string] {
  const { say, percent } = locale;
  const { value, breakEvenFold } = result;
  if (value === undefined) {
    return [
      percent(breakEvenFold, 0),
      breakEvenFold > 0
        ? say('folds are needed to break even.', 'de folds bastam para a aposta empatar.')
        : say(
            'folds: it does not lose even when called.',
            'de folds: não perde nem quando é paga.',
          ),
    ];
  }
  const bets = value > 0 ? say('Bet', 'Aposte') : say('Even', 'Tanto faz');
  return [value < 0 || checksBetter(result) ? 'Check' : bets, valueSentence(result, locale)];
}

function tabsOf(result: BetOddsResult, locale: Locale, phone: boolean): TabEntry[] {
  const { say, percent, signed } = locale;
  const { figures, sizes, values, model } = report(result, locale).blocks;
  const { equity, fold, value = 0, calledValue } = result;
  const [pot, bet] = [result.pot, result.bet].map((amount) => locale.brief(amount, 6));
  const gain = (text: string, row: number, column: number): ReactElement => (
    <span className={toneOf(result.sizes[row].values[column - 1] ?? 0)}>{text}</span>
  );
  return [
    {
      id: 'sizes',
      label: say('By size', 'Por tamanho'),
      content: () => (
        <DataTable
          hideTitle
          table={
            phone && equity > 0
              ? narrowed(sizes, ['size', 'bluff', 'semiBluff', 'defence', 'bluffs'])
              : sizes
          }
        />
      ),
    },
    {
      id: 'values',
      label: say('Value', 'Valor'),
      content: () => <DataTable table={values} cell={gain} />,
    },
    workingTab(locale, () => ({
      formulas: [
        `${say('folds for a pure bluff', 'folds para um blefe puro')} = ${bet} / (${pot} + ${bet}) = ${percent(result.pureBluffFold)}`,
        `${say('minimum defence', 'defesa mínima')} = ${pot} / (${pot} + ${bet}) = ${percent(result.minimumDefence)}`,
        `${say('bluffs', 'blefes')} = ${bet} / (${pot} + 2 × ${bet}) = ${percent(result.bluffShare)}`,
        equity > 0 &&
          `${say('when called', 'quando pagam')} = ${percent(equity)} × (${pot} + 2 × ${bet}) − ${bet} = ${signed(calledValue, 2)}`,
        fold !== undefined &&
          `${say('value', 'valor')} = ${percent(fold)} × ${pot} + ${percent(1 - fold)} × (${signed(calledValue, 2)}) = ${signed(value, 2)}`,
      ],
      notes: [figures, model],
    })),
  ];
}

export function BetPage(): ReactElement {
  const locale = useLocale();
  const { say, brief } = locale;
  const page = usePage(store);
  const { state, change } = page;
  const answer = useBet(state);
  const { shown, stale } = answer;
  const [figure, sentence] = shown ? headline(shown.result, locale) : [];
  const field = (name: Field, hint: string): TextFieldProps => ({
    label: say(...LABELS[name]),
    value: state[name],
    hint,
    invalid: blames(answer, name),
    onChange: (text) => change({ [name]: text }),
  });
  const betHint = isShareOfPot(state.bet)
    ? shown && !stale && `= ${brief(shown.result.bet)}`
    : reading(state.bet, locale);
  const phone = usePhone();
  const optional = say('Optional', 'Opcional');
  return (
    <>
      <PageHead
        history={page}
        share={
          shown && !stale
            ? {
                text: () => reportText(report(shown.result, shown.locale), shown.warnings),
                table: () => report(shown.result, shown.locale).blocks.sizes,
              }
            : {}
        }
      />
      <Verdict
        status={answer}
        figure={figure}
        tone={shown && checksBetter(shown.result) ? 'loss' : toneOf(shown?.result.value ?? 0)}
      >
        {sentence}
      </Verdict>
      <div className="pot-odds">
        <div className={classes('card stack pot-price', stale && 'stale')} data-picture>
          {shown && !answer.prompt && <BetPicture result={shown.result} />}
        </div>
        <div className="stack inputs">
          <div className="card stack">
            <div className="amounts">
              <TextField
                {...field(
                  'pot',
                  reading(state.pot, locale) ?? say('Before the bet', 'Antes da aposta'),
                )}
              />
              <TextField {...field('bet', betHint || NO_HINT)} />
            </div>
            <Segments
              label={say('The bet, as a share of the pot', 'A aposta, como parte do pote')}
              choices={QUICK_SIZES.map((size) => [size, size])}
              value={state.bet}
              onChange={(bet) => change({ bet })}
            />
          </div>
          <div className="card amounts">
            <PercentField
              {...field('equity', say('None for a pure bluff', 'Nenhuma no blefe puro'))}
              placeholder={optional}
            />
            <PercentField
              {...field('fold', say('Your guess', 'Seu palpite'))}
              placeholder={optional}
            />
          </div>
        </div>
        <div className="stack">
          <Warnings status={answer} />
          {shown && <Tabs stale={stale} tabs={tabsOf(shown.result, shown.locale, phone)} />}
        </div>
      </div>
    </>
  );
}
