// The chips that list the edits and the locks.
import type { ReactElement } from 'react';
import { useLocale } from '../../app/language.js';
import type { Status } from '../../page/answer.js';
import type { PageState } from '../../page/usePage.js';
import { faultIn } from '../../tournament/hand/setting.js';
import { LABELS } from '../../tournament/inputs.js';
import type { Decision, Tournament } from '../../tournament/model.js';
import { RemoveButton } from '../../tournament/RemoveButton.js';
import { isSameDecision } from '../../tournament/tree/walk.js';
import { Message } from '../../ui/fields.js';
import { Setting } from '../../ui/Overlay.js';
import { goTo, withTree } from './line.js';
import { editsOf, locksOf } from './tree.js';
import { decisionLabel, shortName } from './words.js';

interface Props {
  kind: 'edits' | 'locks';
  page: PageState<Tournament>;
  status: Status;
}

export function Departures({ kind, page: { state, set }, status }: Props): ReactElement | null {
  const locale = useLocale();
  const { say } = locale;
  const all = kind === 'edits' ? editsOf(state) : locksOf(state);
  if (all.length === 0) return null;
  const option = kind === 'edits' ? 'actions' : 'locks';
  const [title, fault] = [say(...LABELS[option]), faultIn(status, option)];
  const idle = all.filter(({ walk }) => !walk).length;
  const idleNote = say('not in this hand', 'fora desta mão');
  const keep = (stays: (at: Decision) => boolean): void =>
    set((table) => withTree(table, { [kind]: table.tree[kind].filter(({ at }) => stays(at)) }));
  return (
    <Setting
      title={title}
      value={`${title}: ${all.length}${idle > 0 ? ` (${idle} ${idleNote})` : ''}`}
      fault={Boolean(fault)}
      onClear={() => keep(() => false)}
    >
      <ul className="departures">
        {all.map(({ at, walk, actions }, place) => {
          const label = decisionLabel(state, at, locale);
          const names = walk && actions.map((action) => shortName(action, walk.round.line, locale));
          return (
            <li key={place} className="row">
              <button disabled={!walk} onClick={() => walk && set((table) => goTo(table, walk))}>
                {label} <small>{names?.join(', ') ?? idleNote}</small>
              </button>
              <RemoveButton
                label={`${kind === 'edits' ? say('Reset', 'Restaurar') : say('Unlock', 'Destravar')}: ${label}`}
                disabled={false}
                onRemove={() => keep((other) => !isSameDecision(other, at))}
              />
            </li>
          );
        })}
      </ul>
      <Message
        fault={fault}
        hint={say(
          'Each stays with its players, and keeps the actions that lead to it in the tree. Tap one to go there.',
          'Cada uma acompanha seus jogadores, e mantém na árvore as ações que levam a ela. Toque para ir até lá.',
        )}
      />
    </Setting>
  );
}
