import { Plus } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { withCents } from '../../src/i18n/money.js';
import { useLocale } from '../app/language.js';
import { Button } from '../ui/Button.js';
import { variables } from '../ui/classes.js';
import { withoutPercentSign, type Notation } from './amount.js';
import { NotationField } from './AmountField.js';
import { isTable } from './paste/lines.js';
import { showPlaces } from './prize-words.js';
import { PRIZE, type PrizeRow } from './prizes.js';
import { RemoveButton } from './RemoveButton.js';
import { focusLastRow, RowFrame } from './RowFrame.js';

const SHARE = withoutPercentSign(PRIZE);
const MONEY: typeof PRIZE = {
  ...PRIZE,
  write: (prize, style) =>
    typeof prize === 'number' && style?.grouped
      ? withCents(PRIZE.write(prize, style))
      : PRIZE.write(prize, style),
};

/** An empty field is one place. */
const COUNT: Notation<number> = {
  read: (text) => Number(text.replace(/\D/g, '').slice(0, 6)) || 1,
  write: (count) => (count === 1 ? '' : `${count}`),
};

interface Props {
  rows: PrizeRow[];
  inPercent: boolean;
  /** The place whose prize was refused. */
  blamed?: unknown;
  onChange: (rows: PrizeRow[]) => void;
  /** Several lines were pasted into a row. */
  onPaste: (text: string) => void;
}

export function PrizeRows({ rows, inPercent, blamed, onChange, onPaste }: Props): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const list = useRef<HTMLDivElement>(null);
  const starts = [1];
  for (const { count } of rows) starts.push(starts[starts.length - 1] + count);

  function row(at: number): ReactElement {
    const { count, prize } = rows[at];
    return (
      <div className="prize-row">
        <span className="muted small numeric">{showPlaces(starts[at], count, locale)}</span>
        <NotationField
          hideLabel
          inputMode="decimal"
          label={`${say('Prize', 'Prêmio')} ${at + 1}`}
          notation={inPercent ? SHARE : MONEY}
          unit={inPercent ? '%' : undefined}
          invalid={blamed === starts[at]}
          value={prize}
          onChange={(typed) => onChange(rows.with(at, { count, prize: typed }))}
        />
        <NotationField
          hideLabel
          inputMode="numeric"
          label={say(`Places that win prize ${at + 1}`, `Lugares que ganham o prêmio ${at + 1}`)}
          notation={COUNT}
          placeholder="1"
          value={count}
          onChange={(typed) => onChange(rows.with(at, { count: typed, prize }))}
        />
        <RemoveButton
          label={`${say('Remove prize', 'Remover prêmio')} ${at + 1}`}
          disabled={rows.length === 1}
          onRemove={() => onChange(rows.toSpliced(at, 1))}
        />
      </div>
    );
  }

  return (
    <div
      ref={list}
      style={variables({ '--places': `${Math.max(44, 17 * `${starts.at(-1)}`.length + 22)}px` })}
      onPaste={(event) => {
        const text = event.clipboardData.getData('text');
        if (!isTable(text)) return;
        event.preventDefault();
        onPaste(text);
      }}
    >
      <div className="prize-row heads" aria-hidden>
        <span />
        <span>{say('Each wins', 'Cada um ganha')}</span>
        <span>{say('Places', 'Lugares')}</span>
      </div>
      <RowFrame className="prize-rows" count={rows.length} row={row} gap={4} />
      <Button
        look="quiet"
        icon={Plus}
        label={say('Add a prize', 'Adicionar prêmio')}
        onPress={() => {
          onChange([...rows, { count: 1, prize: undefined }]);
          focusLastRow(list.current, 0);
        }}
      />
    </div>
  );
}
