// The inputs of a ladder and of a mix.
import type { ReactElement, ReactNode } from 'react';
import type { Requirement } from '../../../src/bankroll/plan.js';
import { buyInCount } from '../../../src/calculators/bankroll/plan-report.js';
import { useLocale } from '../../app/language.js';
import {
  BuyInSizeChip,
  CashFlowChips,
  RakebackChip,
  SafetyChip,
  WithdrawalChip,
} from '../../money/chips.js';
import {
  Field,
  PresetField,
  SwingsSwitch,
  usePresets,
  type Form,
  type KindProps,
} from '../../money/fields.js';
import { LABELS, swingsOf, type Labelled } from '../../money/inputs.js';
import { StakeRows, type StakeColumn } from '../../money/StakeRows.js';
import type { Sums } from '../../money/sums.js';
import { blames } from '../../page/answer.js';
import { Segments } from '../../ui/Button.js';
import { Meter } from '../../ui/figures.js';
import { Setting } from '../../ui/Overlay.js';
import { kindOf, switchKind, type Examples } from './stakes.js';

export function StakeTerms({ form, examples }: { form: Form; examples: Examples }): ReactElement {
  const { say } = useLocale();
  const kind = kindOf(form.state);
  return (
    <div className="money-terms">
      <Segments
        label={say('You play', 'Você joga')}
        choices={[
          ['cash', say('Cash games', 'Cash game')],
          ['tournament', say('Tournaments', 'Torneios')],
        ]}
        value={kind}
        onChange={(chosen) => chosen !== kind && form.change(switchKind(form.state, examples))}
      />
      <Field form={form} name="bankroll" />
      <Field form={form} name="risk" placeholder="5" />
    </div>
  );
}

interface RowsProps {
  form: Form;
  withVolume?: boolean;
  answerHead: string;
  answer: (row: number) => ReactNode;
}

export function Stakes({ form, withVolume, ...answers }: RowsProps): ReactElement {
  const { say } = useLocale();
  const kind = kindOf(form.state);
  const isCash = kind === 'cash';
  const swings = swingsOf(form.state, kind);
  const columns: StakeColumn[] = isCash
    ? [{ name: 'bigBlind' }, { name: 'winRate', head: say('Win, bb/100', 'Ganho, bb/100') }]
    : [{ name: 'buyIn' }, { name: 'roi', head: 'ROI %' }];
  if (swings === 'sd') columns.push({ name: 'sd', head: say('Deviation', 'Desvio') });
  if (swings === 'field') columns.push({ name: 'field' });
  if (withVolume) {
    columns.push({
      name: 'volume',
      head: isCash
        ? say('Hands a month', 'Mãos por mês')
        : say('Events a month', 'Torneios por mês'),
    });
  }
  const kept: Labelled[] = isCash ? ['sd'] : ['sd', 'field'];
  return (
    <StakeRows
      {...answers}
      // Naming the swings keeps them in force while their column is empty.
      form={{ ...form, change: (changes) => form.change({ ...changes, swings }) }}
      columns={columns}
      followers={kept.filter((name) => name !== swings)}
      addLabel={say('Add a stake', 'Adicionar limite')}
    />
  );
}

interface NeedProps {
  stake: Requirement;
  bankroll: number | null;
  sums: Sums;
  tone?: 'gain' | 'loss';
  children?: ReactNode;
}

/** What one stake needs, and how much of that the bankroll holds. */
export function Need({ stake, bankroll, sums, tone, children }: NeedProps): ReactElement {
  const locale = useLocale();
  const { recommendedMoney, recommendedBuyIns } = stake;
  if (recommendedMoney === null || recommendedBuyIns === null) {
    return (
      <span className="loss">{locale.say('No bankroll is enough', 'Nenhuma banca basta')}</span>
    );
  }
  return (
    <>
      <strong className="numeric">{sums.short(recommendedMoney)}</strong>
      <span className="muted wide">{buyInCount(recommendedBuyIns, locale)}</span>
      <Meter
        value={(bankroll ?? 0) / recommendedMoney}
        colour={tone === 'gain' ? 'var(--gain)' : undefined}
      />
      <span className={tone ?? 'muted'}>{children}</span>
    </>
  );
}

function SwingsChip({ form, kind }: KindProps): ReactElement {
  const { say } = useLocale();
  const swings = swingsOf(form.state, kind);
  const { preset = '' } = form.state;
  const values = {
    sd: say('Swings from my deviation', 'Oscilações pelo meu desvio'),
    field: say('Swings from the field', 'Oscilações pelos inscritos'),
    preset: `${say('Swings of', 'Oscilações de')} ${new Map(usePresets(kind)).get(preset) ?? preset}`,
  };
  return (
    <Setting
      title={say(...LABELS.swings)}
      value={values[swings]}
      fault={blames(form.status, 'preset')}
    >
      <div className="fields">
        <SwingsSwitch form={form} kind={kind} />
        {swings === 'preset' && <PresetField form={form} kind={kind} />}
      </div>
    </Setting>
  );
}

export function StakeChips({
  form,
  withVolume,
}: Pick<RowsProps, 'form' | 'withVolume'>): ReactElement {
  const kind = kindOf(form.state);
  return (
    <>
      <SwingsChip form={form} kind={kind} />
      {kind === 'cash' && <BuyInSizeChip form={form} />}
      <SafetyChip form={form} />
      {withVolume ? (
        <>
          <RakebackChip form={form} rakeUnit={kind === 'cash' ? 'bb/100' : undefined} />
          <WithdrawalChip form={form} />
        </>
      ) : (
        <CashFlowChips form={form} kind={kind} />
      )}
    </>
  );
}
