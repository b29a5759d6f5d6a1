import { Lock, LockOpen } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { PreflopDecision } from '../../../src/tournament/preflop/types.js';
import { useLocale } from '../../app/language.js';
import type { Status } from '../../page/answer.js';
import { isTyping, type PageState } from '../../page/usePage.js';
import { EDITOR_WIDTH, LazyHandEditor } from '../../tournament/hand/LazyHandEditor.js';
import { faultIn } from '../../tournament/hand/setting.js';
import type { LineLock, Tournament } from '../../tournament/model.js';
import { decisionOf, type Walk } from '../../tournament/tree/walk.js';
import { Button, Segments } from '../../ui/Button.js';
import { Editor } from '../../ui/Overlay.js';
import { withTree } from './line.js';
import { replacedAt, solvedLocks, withoutOverlap } from './locks.js';
import { choicesIn, locksAt, locksOf } from './tree.js';
import { decisionLabel, shortName } from './words.js';

interface Props {
  page: PageState<Tournament>;
  status: Status;
  view: Walk;
  /** Undefined until the decision has been solved for this table. */
  solved?: PreflopDecision;
}

/** Locks the ranges in view, and opens them to be made into what the player really plays. */
export function LockButton({ page: { state, set }, status, view, solved }: Props): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const [isOpen, setOpen] = useState(false);
  const [chosen, choose] = useState('');
  const { line } = view.round;
  const at = decisionOf(state, view);
  const isLocked = locksOf(state).some(({ walk }) => walk?.round.line === line);
  const locks = locksAt(state, at);
  const actions = choicesIn(state)(view.round);
  const rest = actions.find((action) => locks.every((lock) => lock.action !== action));
  const ranged: string[] = actions.filter((action) => action !== rest).reverse();
  const action = ranged.includes(chosen) ? chosen : (ranged.at(0) ?? 'A');
  const fault = faultIn(status, 'locks');
  const name = (each: string): string => shortName(each, line, locale);
  const lockAs = (next: LineLock[]): void =>
    set(
      (table) => withTree(table, { locks: replacedAt(table, at, next) }),
      isTyping() ? 'lock' : '',
    );

  // The range being edited comes first. Half-typed text takes nothing from the others for good.
  function settle(): void {
    const parted = withoutOverlap(locks);
    if (parted.some((lock, place) => lock !== locks[place])) lockAs(parted);
  }

  return (
    <Editor
      title={decisionLabel(state, at, locale)}
      width={EDITOR_WIDTH}
      isOpen={isOpen}
      onOpenChange={(opens) => {
        if (opens && !isLocked && solved) lockAs(solvedLocks(at, solved));
        else settle();
        setOpen(opens);
      }}
      trigger={
        <Button
          icon={Lock}
          isDisabled={!isLocked && (solved?.actions.length ?? 0) < 2}
          label={
            isLocked
              ? say('Edit the lock', 'Editar a trava')
              : say('Lock and edit', 'Travar e editar')
          }
        />
      }
      actions={
        <Button
          look="quiet"
          icon={LockOpen}
          label={say('Unlock', 'Destravar')}
          onPress={() => {
            setOpen(false);
            lockAs([]);
          }}
        />
      }
    >
      <div className="row wrap">
        <Segments
          label={say('Action', 'Ação')}
          choices={ranged.map((each) => [each, name(each)])}
          value={action}
          onChange={(next) => {
            settle();
            choose(next);
          }}
        />
        <p className="hint">
          {say(
            'A hand put here leaves the other actions.',
            'A mão posta aqui sai das outras ações.',
          )}{' '}
          {rest && `${say('The rest', 'O resto')}: ${name(rest)}.`}
        </p>
      </div>
      <LazyHandEditor
        key={action}
        label={name(action)}
        allow="range"
        value={locks.find((lock) => lock.action === action)?.range}
        invalid={Boolean(fault)}
        message={fault}
        onChange={(range) =>
          lockAs([{ at, action, range }, ...locks.filter((lock) => lock.action !== action)])
        }
      />
    </Editor>
  );
}
