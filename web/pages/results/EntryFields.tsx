// The fields of an entry. Its money comes first, above a phone's keyboard.
import { useId, type ReactElement } from 'react';
import { currencySign } from '../../../src/base/currencies.js';
import type { Phrase } from '../../../src/i18n/locale.js';
import {
  isTransferKind,
  TRANSFER_SIGNS,
  type Entry,
  type TransferKind,
} from '../../../src/import/results/entry.js';
import { useLocale } from '../../app/language.js';
import { typedNumber } from '../../page/typed.js';
import { Select, TextArea, TextField, type TextFieldProps } from '../../ui/fields.js';
import { draftOf, moneyOf, unlessFaulty, type Draft, type Field } from './draft.js';
import { KIND_NAMES } from './kinds.js';
import { CurrencyChoice } from './settings.js';

interface Props {
  draft: Draft;
  change: (changes: Partial<Draft>) => void;
  recent: Entry[];
  invalid?: Field;
  /** The field that takes the keyboard as the form opens. */
  first?: Field;
}

const LABELS: Record<Field, Phrase> = {
  buyIn: ['Buy-in', 'Buy-in'],
  rebuys: ['Spent on rebuys', 'Gasto em rebuys'],
  cashOut: ['Cash-out', 'Saída'],
  profit: ['Profit', 'Lucro'],
  amount: ['Amount', 'Valor'],
  date: ['Date', 'Data'],
  currency: ['Currency', 'Moeda'],
  venue: ['Venue or site', 'Local ou site'],
  game: ['Game', 'Jogo'],
  stakes: ['Stakes', 'Limite'],
  hours: ['Hours', 'Horas'],
  hands: ['Hands', 'Mãos'],
  notes: ['Notes', 'Notas'],
};

const SUGGESTED = ['venue', 'game', 'stakes'] as const;
const TRANSFERS = Object.keys(TRANSFER_SIGNS) as TransferKind[];

export function EntryFields({ draft, change, recent, invalid, first }: Props): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const id = useId();
  const { kind } = draft;
  const field = (name: Field): TextFieldProps => ({
    name,
    label: say(...LABELS[name]),
    value: draft[name],
    invalid: invalid === name,
    autoFocus: first === name,
    enterKeyHint: 'done',
    onChange: (text) => change({ [name]: text }),
  });
  const amount = (name: Field): TextFieldProps => ({
    ...field(name),
    inputMode: 'decimal',
    unit: currencySign(draft.currency),
    onFocus: ({ target }) => target.select(),
  });
  const named = (name: (typeof SUGGESTED)[number]): TextFieldProps => ({
    ...field(name),
    list: id + name,
  });
  const money = unlessFaulty(() => moneyOf(draft));
  const follows = (value?: number): string | undefined =>
    value === undefined ? undefined : typedNumber(value, locale, 2);
  const earlier = recent.map((entry) => draftOf(entry, locale));

  return (
    <div className="fields entry-fields">
      {isTransferKind(kind) ? (
        <>
          <Select
            label={say('Kind', 'Tipo')}
            choices={TRANSFERS.map((one) => [one, say(...KIND_NAMES[one])])}
            value={kind}
            onChange={(chosen) => change({ kind: chosen })}
          />
          <TextField {...amount('amount')} />
        </>
      ) : (
        <>
          <TextField
            {...amount('buyIn')}
            {...(kind === 'tournament' && { label: say('Buy-in, with fee', 'Buy-in, com taxa') })}
          />
          <TextField
            {...amount('cashOut')}
            {...(kind === 'tournament' && {
              label: say('Prize and bounties', 'Prêmio e bounties'),
            })}
            placeholder={follows(money?.cost && money.cost + money.net)}
            onChange={(cashOut) => change({ cashOut, profit: '' })}
          />
          <TextField {...amount('rebuys')} />
          <TextField
            {...amount('profit')}
            // A phone's keypad of decimals may have no minus sign.
            inputMode="text"
            placeholder={follows(money?.net)}
            onChange={(profit) => change({ profit, cashOut: '' })}
          />
        </>
      )}
      {kind === 'cash' && (
        <>
          <TextField {...field('hours')} inputMode="decimal" />
          <TextField {...field('hands')} inputMode="numeric" />
          <TextField {...named('stakes')} placeholder="1/2, NL25" />
        </>
      )}
      {!isTransferKind(kind) && <TextField {...named('game')} autoCapitalize="words" />}
      <TextField {...named('venue')} autoCapitalize="words" />
      <TextField {...field('date')} type="date" />
      <CurrencyChoice
        label={say(...LABELS.currency)}
        value={draft.currency}
        found={earlier.map(({ currency }) => currency)}
        onChange={(currency) => change({ currency })}
      />
      <TextArea
        label={say(...LABELS.notes)}
        rows={draft.notes.includes('\n') ? 3 : 1}
        autoCapitalize="sentences"
        value={draft.notes}
        onChange={(notes) => change({ notes })}
      />
      {SUGGESTED.map((name) => (
        <datalist key={name} id={id + name}>
          {[...new Set(earlier.map((one) => one[name]))].filter(Boolean).map((text) => (
            <option key={text} value={text} />
          ))}
        </datalist>
      ))}
    </div>
  );
}
