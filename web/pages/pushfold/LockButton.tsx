import { Lock, LockOpen } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { PushFoldDecision } from '../../../src/tournament/pushfold/types.js';
import { useLocale } from '../../app/language.js';
import type { Status } from '../../page/answer.js';
import { isTyping, type PageState } from '../../page/usePage.js';
import { EDITOR_WIDTH, LazyHandEditor } from '../../tournament/hand/LazyHandEditor.js';
import { faultIn } from '../../tournament/hand/setting.js';
import type { Tournament } from '../../tournament/model.js';
import { seatOf } from '../../tournament/players.js';
import { Button } from '../../ui/Button.js';
import { Editor } from '../../ui/Overlay.js';
import { lockLabel } from './settings.js';
import { decidersOf, isSameDecision, withLock, withoutLock } from './spot.js';
import { rangeOf } from './strategy.js';

interface Props {
  page: PageState<Tournament>;
  status: Status;
  /** The table that the decision is of. */
  solved: Tournament;
  decision: PushFoldDecision;
}

/** Locks the range in view, and opens it to be made into what the player really plays. */
export function LockButton({
  page: { state, set },
  status,
  solved,
  decision,
}: Props): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const [isOpen, setOpen] = useState(false);
  const deciders = decidersOf(solved, decision);
  const lock = state.locks.find((each) => isSameDecision(each, deciders));
  const areSeated = [deciders.player, ...deciders.facing].every((id) => seatOf(state, id) > 0);
  const label = lockLabel(solved, deciders, locale);
  const fault = faultIn(status, 'locks');
  const lockAs = (range: string): void =>
    set((table) => withLock(table, { ...deciders, range }), isTyping() ? 'lock' : '');

  function unlock(): void {
    setOpen(false);
    set((table) => withoutLock(table, deciders));
  }

  return (
    <Editor
      title={label}
      width={EDITOR_WIDTH}
      isOpen={isOpen}
      onOpenChange={(opens) => {
        if (opens && !lock) lockAs(rangeOf(decision));
        setOpen(opens);
      }}
      trigger={
        <Button
          icon={Lock}
          isDisabled={!areSeated}
          label={
            lock ? say('Edit the lock', 'Editar a trava') : say('Lock and edit', 'Travar e editar')
          }
        />
      }
      actions={
        <Button look="quiet" icon={LockOpen} label={say('Unlock', 'Destravar')} onPress={unlock} />
      }
    >
      <LazyHandEditor
        label={label}
        allow="range"
        value={lock?.range}
        invalid={Boolean(fault)}
        message={fault}
        onChange={lockAs}
      />
    </Editor>
  );
}
