import { ClipboardPaste } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { FichaError } from '../../src/base/error.js';
import { sum } from '../../src/tournament/prizes/prizes.js';
import { useLocale } from '../app/language.js';
import { problemOf, withLabels, type Problem } from '../calculator/problem.js';
import { CurrencyField } from '../page/currency.js';
import { SavedPicker } from '../saved/SavedPicker.js';
import { Button, Segments } from '../ui/Button.js';
import { Message, Select } from '../ui/fields.js';
import { toast } from '../ui/Toast.js';
import { AmountField } from './AmountField.js';
import { PRIZE_LABELS } from './inputs.js';
import { pastedCurrency, withPastedPrizes } from './paste/apply.js';
import { PasteSheet } from './paste/PasteSheet.js';
import { FORM_NAMES, tryPrizes } from './prize-words.js';
import { PrizeRows } from './PrizeRows.js';
import { takesEntries, takesPool, type PrizeForm, type Prizes } from './prizes.js';
import { formatStructure, structureCurrency, withStructure } from './prizes-link.js';
import { Unfinished } from './unfinished.js';
import { prizeAmountsOf, unitOf } from './units.js';

export interface PrizesProps {
  value: Prizes;
  onChange: (prizes: Prizes) => void;
  currency?: string;
  /** With it, the editor offers the currency too. */
  onCurrency?: (code: string) => void;
  /** Offers to play for chips. Without it, `value.chips` is ignored. */
  allowChips?: boolean;
  /** For editing a structure that is itself a saved one. */
  withoutSaved?: boolean;
}

/** Half-typed input is no error, so a fault waits for a pause. */
const PAUSE_MS = 500;

/** A form that is chosen while empty starts from something usual. */
function withFormChosen(prizes: Prizes, form: PrizeForm): Prizes {
  const next = { ...prizes, form, unknownForm: undefined };
  if (form === 'satellite') return { ...next, seats: prizes.seats ?? 2 };
  if (takesEntries(next))
    return { ...next, entries: prizes.entries ?? (form === 'typical' ? 180 : 6) };
  if (form !== 'percents' || prizes.percents.some(({ prize }) => prize !== undefined)) return next;
  return { ...next, percents: [50, 30, 20].map((percent) => ({ count: 1, prize: { percent } })) };
}

function useProblem(error: unknown): Problem | undefined {
  const locale = useLocale();
  const [told, setTold] = useState<{ error: unknown; problem: Problem }>();
  useEffect(() => {
    if (!(error instanceof FichaError)) return undefined;
    const tell = async (): Promise<void> =>
      setTold({ error, problem: await problemOf(error, withLabels(locale, PRIZE_LABELS)) });
    const timer = setTimeout(() => void tell(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [error, locale]);
  return told?.error === error ? told?.problem : undefined;
}

export function PrizesEditor({
  value,
  onChange,
  currency = '',
  onCurrency,
  allowChips,
  withoutSaved,
}: PrizesProps): ReactElement {
  const locale = useLocale();
  const { say, number } = locale;
  const { form } = value;
  const paid = useMemo(() => tryPrizes(value), [value]);
  const problem = useProblem(paid);
  const [pasted, setPasted] = useState<string>();
  const change = (changes: Partial<Prizes>): void => onChange({ ...value, ...changes });
  const amount = (
    key: 'pool' | 'entries' | 'seats' | 'seatValue',
    optional?: boolean,
  ): ReactElement => {
    const field = key === 'entries' ? 'field' : key;
    return (
      <AmountField
        label={say(...PRIZE_LABELS[field])}
        placeholder={optional ? say('Optional', 'Opcional') : undefined}
        invalid={problem?.field === field}
        value={value[key]}
        onChange={(typed) => change({ [key]: typed })}
      />
    );
  };

  function openSaved(text: string): void {
    const savedIn = structureCurrency(text) ?? currency;
    if (savedIn !== currency) {
      if (onCurrency) onCurrency(savedIn);
      else
        toast(
          say(`Saved in ${savedIn}, and not converted`, `Salvo em ${savedIn}, e não convertido`),
        );
    }
    onChange(withStructure(value, text));
  }

  const game = allowChips && (
    <Segments
      label={say('What is played for', 'O que está em jogo')}
      choices={[
        [false, say('For prizes', 'Por prêmios')],
        [true, say('For chips', 'Por fichas')],
      ]}
      value={value.chips}
      onChange={(chips) => change({ chips })}
    />
  );
  if (allowChips && value.chips) {
    return (
      <>
        {game}
        <p className="prose">
          {say(
            'Every chip is worth the same, as in a cash game. Your prizes, bounties and other tables are kept for when you switch back.',
            'Toda ficha vale o mesmo, como em um cash game. Seus prêmios, bounties e outras mesas ficam guardados para quando você voltar.',
          )}
        </p>
      </>
    );
  }

  const total = Array.isArray(paid)
    ? `${say('Places paid', 'Lugares pagos')}: ${number(paid.length)}. Total: ${prizeAmountsOf({ prizes: value, currency }, locale).show(sum(paid))}`
    : undefined;
  return (
    <>
      {game}
      <div className="row">
        <Select
          hideLabel
          label={say(...PRIZE_LABELS.structure)}
          choices={FORM_NAMES.map(([each, name]): [PrizeForm, string] => [each, say(...name)])}
          value={value.unknownForm ?? form}
          onChange={(chosen) => onChange(withFormChosen(value, chosen))}
        />
        <Button
          iconOnly
          icon={ClipboardPaste}
          label={say('Paste the prizes', 'Colar os prêmios')}
          onPress={() => setPasted('')}
        />
      </div>
      {pasted !== undefined && (
        <PasteSheet
          kind="prizes"
          text={pasted}
          onUse={(paste) => {
            const signed = pastedCurrency(currency, paste);
            if (signed !== currency) onCurrency?.(signed);
            onChange(withPastedPrizes(value, paste));
          }}
          onClose={() => setPasted(undefined)}
        />
      )}
      {(form === 'amounts' || form === 'percents') && (
        <PrizeRows
          key={form}
          rows={value[form]}
          inPercent={form === 'percents'}
          blamed={problem?.details?.place}
          onChange={(rows) => change({ [form]: rows })}
          onPaste={setPasted}
        />
      )}
      <div className="fields">
        {form === 'satellite' && amount('seats')}
        {form === 'satellite' && amount('seatValue', true)}
        {takesEntries(value) && amount('entries')}
        {onCurrency && <CurrencyField value={currency} onChange={onCurrency} />}
        {takesPool(value) && amount('pool', true)}
      </div>
      <Message
        fault={problem?.message}
        hint={paid instanceof Unfinished ? say(...paid.prompt) : total}
      />
      {!withoutSaved && (
        <SavedPicker
          kind="structures"
          text={formatStructure(
            value,
            unitOf({ ...value, chips: false }) === 'money' ? currency : '',
          )}
          alike={formatStructure(value)}
          onPick={openSaved}
        />
      )}
    </>
  );
}
