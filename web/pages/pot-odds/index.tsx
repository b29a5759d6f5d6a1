import type { ReactElement } from 'react';
import { read, report } from '../../../src/calculators/pot-odds/index.js';
import type { Phrase } from '../../../src/i18n/locale.js';
import { useLocale } from '../../app/language.js';
import type { Mode } from '../../app/pages.js';
import { answerHook, blames } from '../../page/answer.js';
import { PageHead, reportText } from '../../page/PageHead.js';
import { textStore, type Texts } from '../../page/store.js';
import { readFields } from '../../page/typed.js';
import { usePage } from '../../page/usePage.js';
import { Verdict, Warnings } from '../../page/Verdict.js';
import { workingTab } from '../../page/Working.js';
import { Message, PercentField, TextField, type TextFieldProps } from '../../ui/fields.js';
import { Setting } from '../../ui/Overlay.js';
import { Tabs } from '../../ui/Tabs.js';

const INPUTS = [
  'pot',
  'call',
  'equity',
  'outs',
  'street',
  'allIn',
  'implied',
  'stack',
  'game',
  'unseen',
] as const;
const LABELS = {
  pot: ['Pot, with the bet', 'Pote, com a aposta'],
  call: ['To call', 'Para pagar'],
  equity: ['Your equity', 'Sua equity'],
  implied: ['Later winnings', 'Ganhos futuros'],
} satisfies Record<string, Phrase>;

const store = textStore('pot-odds', INPUTS, { pot: '10000', call: '3000', equity: '35%' });
const usePotOdds = answerHook({
  calculator: 'pot-odds',
  ask: (texts: Texts<(typeof INPUTS)[number]>) => readFields(read, texts),
  labels: LABELS,
});

function Page(): ReactElement {
  const locale = useLocale();
  const { say, percent } = locale;
  const page = usePage(store);
  const { state, change } = page;
  const answer = usePotOdds(state);
  const { shown, stale } = answer;
  const field = (key: keyof typeof LABELS): TextFieldProps => ({
    label: say(...LABELS[key]),
    value: state[key],
    invalid: blames(answer, key),
    onChange: (text) => change({ [key]: text }),
  });
  return (
    <>
      <PageHead
        history={page}
        share={{
          text:
            shown && !stale
              ? () => reportText(report(shown.result, shown.locale), shown.warnings)
              : undefined,
        }}
      />
      <Verdict status={answer} figure={shown && percent(shown.result.requiredEquity, 0)}>
        {say('is the equity that you need.', 'é a equity de que você precisa.')}
      </Verdict>
      <div className="card fields">
        <TextField {...field('pot')} />
        <TextField {...field('call')} />
        <PercentField {...field('equity')} />
      </div>
      <div className="chips">
        <Setting
          title={say(...LABELS.implied)}
          value={state.implied && `${say(...LABELS.implied)} ${state.implied}`}
          fault={blames(answer, 'implied')}
          onClear={() => change({ implied: '' })}
        >
          <TextField {...field('implied')} autoFocus />
          <Message fault={blames(answer, 'implied') && answer.problem?.message} />
        </Setting>
      </div>
      <Warnings status={answer} />
      {shown && (
        <Tabs
          stale={stale}
          tabs={[
            workingTab(locale, () => ({
              formulas: [],
              notes: Object.values(report(shown.result, shown.locale).blocks),
            })),
          ]}
        />
      )}
    </>
  );
}

export const modes: Mode[] = [{ calculator: 'pot-odds', inputs: INPUTS, Page }];
