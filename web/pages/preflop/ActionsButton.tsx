import { GitFork, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { readQuantity } from '../../../src/base/amounts.js';
import { actionName, capitalised } from '../../../src/calculators/preflop/words.js';
import { defaultActions, USUAL_SIZES } from '../../../src/tournament/preflop/default-actions.js';
import { betOf, fromPassive, parseAction, raiseTo } from '../../../src/tournament/preflop/lines.js';
import type { Action, Round } from '../../../src/tournament/solver/round.js';
import { useLocale } from '../../app/language.js';
import type { Status } from '../../page/answer.js';
import type { PageState } from '../../page/usePage.js';
import { faultIn } from '../../tournament/hand/setting.js';
import type { Tournament } from '../../tournament/model.js';
import { decisionOf, isSameDecision, unlessFaulty, type Walk } from '../../tournament/tree/walk.js';
import { Button } from '../../ui/Button.js';
import { Message, TextField } from '../../ui/fields.js';
import { Editor } from '../../ui/Overlay.js';
import { addedBy, placeIn, withTree } from './line.js';
import { choicesIn, neededBy, rulesOf } from './tree.js';
import { decisionLabel } from './words.js';

interface Props {
  page: PageState<Tournament>;
  status: Status;
  view: Walk;
}

/** The actions that need no size. */
const plainActions = ({ facesBet, canRaise }: Round): Action[] => [
  ...(facesBet ? (['F', 'C'] as const) : (['X'] as const)),
  ...(canRaise ? (['A'] as const) : []),
];

/** The raise to a typed size, if it is a full one and short of all in. */
function raiseFrom(text: string, round: Round): Action | undefined {
  const { value = 0, unit = 'bb', currency } = readQuantity(text, 'rate') ?? {};
  if (unit !== 'bb' || currency) return undefined;
  const action = unlessFaulty(() => parseAction(raiseTo(value), round, 'actions'));
  return action?.[0] === 'R' ? action : undefined;
}

/** Adds and removes the choices of the decision in view. */
export function ActionsButton({ page: { state, set }, status, view }: Props): ReactElement {
  const locale = useLocale();
  const { say, brief } = locale;
  const { round } = view;
  const [typed, setTyped] = useState('');
  /** What was in the tree while the editor was open keeps its row, so that none moves. */
  const [seen, setSeen] = useState<Action[]>([]);
  const at = decisionOf(state, view);
  const [actions, needed] = [choicesIn(state)(round), neededBy(state)(round.line)];
  const line = placeIn(state)?.line ?? view;
  const added = addedBy(line, choicesIn(state)).find(([before]) => before.line === round.line)?.[1];
  const usual = defaultActions(round, unlessFaulty(() => rulesOf(state.tree)) ?? USUAL_SIZES);
  const others = state.tree.edits.filter((edit) => !isSameDecision(edit.at, at));
  const raise = raiseFrom(typed, round);
  const { ante, bigBlind } = round.opening;
  const [least, most] = [
    betOf(round) + round.leastRaise / bigBlind,
    (round.most - ante) / bigBlind,
  ];

  function setActions(chosen: Action[]): void {
    const next = fromPassive(round, chosen);
    const edits = next.join() === usual.join() ? others : [...others, { at, actions: next }];
    setSeen([...seen, ...actions]);
    set((table) => withTree(table, { edits }));
  }

  return (
    <Editor
      title={decisionLabel(state, at, locale)}
      width={440}
      onOpenChange={() => setSeen([])}
      trigger={<Button icon={GitFork} label={say('Actions', 'Ações')} />}
      actions={
        <Button
          look="quiet"
          label={say('Reset', 'Restaurar')}
          isDisabled={others.length === state.tree.edits.length}
          onPress={() => setActions(usual)}
        />
      }
    >
      {least < most && (
        <form
          className="row lock"
          onSubmit={(event) => {
            event.preventDefault();
            if (!raise) return;
            setActions([...actions, raise]);
            setTyped('');
          }}
        >
          <TextField
            label={say('Another raise, to', 'Outro raise, para')}
            unit="bb"
            inputMode="decimal"
            placeholder={say(
              `from ${brief(least)}, under ${brief(most)}`,
              `de ${brief(least)} a menos de ${brief(most)}`,
            )}
            value={typed}
            onChange={setTyped}
          />
          <Button type="submit" icon={Plus} label={say('Add', 'Incluir')} isDisabled={!raise} />
        </form>
      )}
      <Message
        fault={faultIn(status, 'actions')}
        hint={
          typed.trim() && !raise
            ? say(
                `A raise here is to at least ${brief(least)} bb. From ${brief(most)} bb it is all in.`,
                `Um raise aqui é para pelo menos ${brief(least)} bb. A partir de ${brief(most)} bb é all-in.`,
              )
            : say(
                'An action stays while a lock, another edit or the line needs it.',
                'Uma ação fica enquanto uma trava, outra edição ou a linha precisar dela.',
              )
        }
      />
      <div>
        {fromPassive(round, [
          ...plainActions(round),
          ...usual,
          ...seen,
          ...actions,
          ...(added ? [added] : []),
        ]).map((action) => (
          <label key={action} className="toggle">
            <input
              type="checkbox"
              checked={actions.includes(action) || action === added}
              disabled={needed.includes(action) || action === added || actions.join() === action}
              onChange={({ target }) =>
                setActions(
                  target.checked ? [...actions, action] : actions.filter((each) => each !== action),
                )
              }
            />
            {capitalised(actionName(action, round.line, locale))}
          </label>
        ))}
      </div>
    </Editor>
  );
}
