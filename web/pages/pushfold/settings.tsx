// The chips that only Push/fold has.
import type { ReactElement } from 'react';
import type { Locale } from '../../../src/i18n/locale.js';
import { useLocale } from '../../app/language.js';
import type { Status } from '../../page/answer.js';
import type { PageState } from '../../page/usePage.js';
import { AMOUNT } from '../../tournament/amount.js';
import { nameAt } from '../../tournament/hand/seat-words.js';
import { faultIn } from '../../tournament/hand/setting.js';
import { LABELS } from '../../tournament/inputs.js';
import type { Lock, Tournament } from '../../tournament/model.js';
import { lockApplies, seatOf } from '../../tournament/players.js';
import { RemoveButton } from '../../tournament/RemoveButton.js';
import { Segments } from '../../ui/Button.js';
import { Message, TextField } from '../../ui/fields.js';
import { Setting } from '../../ui/Overlay.js';

interface Props {
  page: PageState<Tournament>;
  status: Status;
}

export function FutureSetting({ page: { state, change }, status }: Props): ReactElement {
  const { say } = useLocale();
  const title = say(...LABELS.fgs);
  const fault = faultIn(status, 'fgs');
  return (
    <Setting
      title={title}
      value={Boolean(state.fgs) && `${title}: ${AMOUNT.write(state.fgs)}`}
      fault={Boolean(fault)}
    >
      <Segments
        label={title}
        choices={[0, 1, 2, 3].map((hands) => [hands, hands || say('None', 'Nenhuma')])}
        value={state.fgs ?? 0}
        onChange={(hands) => change({ fgs: hands || undefined })}
      />
      <Message
        fault={fault}
        hint={say(
          'Plays on (FGS), to count position and the blinds to come. Two or three hands are slow.',
          'Joga adiante (FGS), para contar a posição e os próximos blinds. Duas ou três mãos demoram.',
        )}
      />
    </Setting>
  );
}

/** "SB pushes", or "BB calls SB". */
export function lockLabel(
  table: Tournament,
  lock: Pick<Lock, 'player' | 'facing'>,
  { say, list }: Locale,
): string {
  const [name, ...faced] = [lock.player, ...lock.facing].map((id) =>
    nameAt(table, seatOf(table, id)),
  );
  return faced.length === 0
    ? say(`${name} pushes`, `${name} dá push`)
    : say(`${name} calls ${list(faced)}`, `${name} paga ${list(faced)}`);
}

export function LocksSetting({ page: { state, set, change }, status }: Props): ReactElement | null {
  const locale = useLocale();
  const { say } = locale;
  const { locks, strayLocks } = state;
  const count = locks.length + strayLocks.length;
  if (count === 0) return null;
  const title = say(...LABELS.locks);
  const fault = faultIn(status, 'locks');
  const idle = locks.filter((lock) => !lockApplies(state, lock));
  const idleNote = say('not in this hand', 'fora desta mão');
  const stated =
    count === 1 && locks.length === 1
      ? `${say('Locked', 'Travado')}: ${lockLabel(state, locks[0], locale)}`
      : `${title}: ${count}`;
  return (
    <Setting
      title={title}
      value={
        idle.length > 0 ? `${stated} (${count > 1 ? `${idle.length} ` : ''}${idleNote})` : stated
      }
      fault={Boolean(fault)}
      onClear={() => change({ locks: [], strayLocks: [] })}
    >
      {locks.map((lock, at) => {
        const label = lockLabel(state, lock, locale);
        return (
          <div key={at} className="row lock">
            <TextField
              label={idle.includes(lock) ? `${label} (${idleNote})` : label}
              placeholder={say('No hand', 'Nenhuma mão')}
              value={lock.range}
              onChange={(range) =>
                set(
                  (table) => ({ ...table, locks: table.locks.with(at, { ...lock, range }) }),
                  `lock ${at}`,
                )
              }
            />
            <RemoveButton
              label={`${say('Unlock', 'Destravar')}: ${label}`}
              disabled={false}
              onRemove={() => change({ locks: locks.toSpliced(at, 1) })}
            />
          </div>
        );
      })}
      <Message
        fault={fault}
        hint={say(
          'A lock stays with its player. The other ranges are solved against it.',
          'A trava acompanha o jogador. Os outros ranges são resolvidos contra ela.',
        )}
      />
    </Setting>
  );
}
