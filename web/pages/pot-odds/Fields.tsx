import type { ReactElement } from 'react';
import { readQuantity } from '../../../src/base/amounts.js';
import type { Locale } from '../../../src/i18n/locale.js';
import { useLocale } from '../../app/language.js';
import { blames, type Status } from '../../page/answer.js';
import { Segments } from '../../ui/Button.js';
import { PercentField, TextField, Toggle, type TextFieldProps } from '../../ui/fields.js';
import { DeckSettings, isOnTurn, StreetSwitch } from '../outs/draw-settings.js';
import { LABELS, useDraw, type State } from './model.js';

interface Props {
  state: State;
  status: Status;
  onChange: (changes: Partial<State>) => void;
}

/** Thousands are parted by spaces, which nobody takes for a decimal mark. */
export function reading(text: string | undefined, { say, brief }: Locale): string | undefined {
  const quantity = readQuantity(text ?? '');
  if (!quantity || /^\d+$/.test(text ?? '')) return undefined;
  const digits = brief(quantity.value, 8).replaceAll(say(',', '.'), '\u202f');
  return `= ${digits}${quantity.unit ? ` ${quantity.unit}` : ''}`;
}

/** Holds the room of a hint, so that one appearing moves nothing. */
export const NO_HINT = '\u00a0';

export function AmountFields({ state, status, onChange }: Props): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const amount = (name: 'pot' | 'call' | 'implied' | 'stack', hint = NO_HINT): TextFieldProps => ({
    label: say(...LABELS[name]),
    value: state[name],
    hint: reading(state[name], locale) ?? hint,
    invalid: blames(status, name),
    onChange: (text) => onChange({ [name]: text }),
  });
  return (
    <div className="card stack">
      <Segments
        label={say('What the pot holds', 'O que o pote inclui')}
        choices={[
          [false, say('Pot before the bet', 'Pote antes da aposta')],
          [true, say('Pot with the bet', 'Pote com a aposta')],
        ]}
        value={state.potHasBet}
        onChange={(potHasBet) => onChange({ potHasBet })}
      />
      <div className="amounts">
        <TextField {...amount('pot')} />
        <TextField {...amount('call')} {...(!state.potHasBet && { label: say('Bet', 'Aposta') })} />
        <TextField
          {...amount('implied', say('Implied odds, if you hit', 'Implied odds, se acertar'))}
          placeholder={say('None', 'Nenhum')}
        />
        <TextField
          {...amount('stack', say('Before calling', 'Antes de pagar'))}
          placeholder={say('Enough', 'Suficiente')}
        />
      </div>
    </div>
  );
}

export function ChanceFields({ state, status, onChange }: Props): ReactElement {
  const { say, percent } = useLocale();
  const { chance } = state;
  const { shown, stale } = useDraw(state);
  const draw = shown && !stale && 'outs' in shown.result ? shown.result : undefined;
  const field: TextFieldProps = {
    hideLabel: true,
    label: say(...LABELS[chance]),
    value: state[chance],
    placeholder: say('Optional', 'Opcional'),
    invalid: blames(status, chance),
    onChange: (text) => onChange({ [chance]: text }),
  };
  const [next, both] = [draw?.nextCard, draw?.byRiver].map((hits) => percent(hits ?? 0, 0));
  const byRiver = isOnTurn(state) ? '' : say(`, ${both} by the river`, `, ${both} até o river`);
  const hits = draw
    ? say(`Hits ${next} on the next card${byRiver}.`, `Acerta ${next} na próxima carta${byRiver}.`)
    : NO_HINT;
  return (
    <div className="card stack">
      <div className="amounts">
        <Segments<State['chance']>
          label={say('Your chance, as', 'Sua chance, em')}
          choices={[
            ['equity', 'Equity'],
            ['outs', 'Outs'],
          ]}
          value={chance}
          onChange={(chosen) => onChange({ chance: chosen })}
        />
        {chance === 'equity' ? (
          <PercentField {...field} />
        ) : (
          <TextField {...field} inputMode="numeric" unit="outs" />
        )}
      </div>
      <p className="hint">
        {chance === 'outs'
          ? hits
          : say(
              'Equity to the river holds only if no more bets follow. With a draw, use outs.',
              'A equity até o river só vale se não houver mais apostas. Com um draw, use outs.',
            )}
      </p>
      {chance === 'outs' && (
        <>
          <div className="amounts">
            <StreetSwitch draw={state} onChange={onChange} />
            <Toggle
              label={say('All in: no more to pay', 'All-in: nada mais a pagar')}
              value={Boolean(state.allIn)}
              onChange={(on) => onChange({ allIn: on ? '1' : '' })}
            />
          </div>
          <div className="chips">
            <DeckSettings draw={state} status={status} onChange={onChange} />
          </div>
        </>
      )}
    </div>
  );
}
