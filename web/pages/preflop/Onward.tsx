import type { ReactElement } from 'react';
import { useLocale } from '../../app/language.js';
import { PageLink } from '../../page/Working.js';
import { PUSH_FOLD_INPUTS } from '../../tournament/inputs.js';
import { addressOf } from '../../tournament/link.js';
import type { Tournament } from '../../tournament/model.js';
import type { Walk } from '../../tournament/tree/walk.js';

interface Props {
  table: Tournament;
  view?: Walk;
  hand: string;
}

/** The table in Push/fold, at the same decision if only all-ins lead to it. */
export function Onward({ table, view, hand }: Props): ReactElement {
  const { say } = useLocale();
  const entered = view?.steps.filter(([, action]) => action !== 'F') ?? [];
  const isShared = entered.every(([{ canRaise }, action]) => action === 'A' || !canRaise);
  const idAt = (seat: number): number => table.players[seat].id;
  const spot: Tournament = {
    ...table,
    hand,
    seat: view && isShared && view.round.seat >= 0 ? idAt(view.round.seat) : undefined,
    facing: isShared ? entered.map(([{ seat }]) => idAt(seat)) : [],
    fgs: undefined,
  };
  return (
    <div className="onward">
      <PageLink
        label={say('All-ins only, in Push/fold', 'Só all-ins, em Push/fold')}
        to={addressOf(spot, PUSH_FOLD_INPUTS, 'pushfold', 'table')}
      />
      {table.tree.locks.length > 0 && (
        <p className="hint">
          {say('Push/fold has locks of its own.', 'Push/fold tem suas próprias travas.')}
        </p>
      )}
    </div>
  );
}
