import type { ReactElement } from 'react';
import { kindOf } from '../../../src/calculators/preflop/words.js';
import { sum } from '../../../src/tournament/prizes/prizes.js';
import { tidy } from '../../../src/tournament/table/posting.js';
import { useLocale } from '../../app/language.js';
import type { Status } from '../../page/answer.js';
import type { PageState } from '../../page/usePage.js';
import { isInBigBlinds } from '../../tournament/amount.js';
import { HandTable } from '../../tournament/hand/HandTable.js';
import { showChips } from '../../tournament/hand/setting.js';
import type { Tournament } from '../../tournament/model.js';
import type { Walk } from '../../tournament/tree/walk.js';
import { shortName } from './words.js';

interface Props {
  page: PageState<Tournament>;
  status: Status;
  view?: Walk;
}

/** The table, with the bets and the pot as they stand at the decision in view, in the unit of the stacks. */
export function BettingTable({ view, ...shared }: Props): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const round = view?.round;
  const inBigBlinds = isInBigBlinds(shared.page.state.players[0].stack);
  const show = (chips: number): string =>
    showChips(
      round && inBigBlinds ? { bb: chips / round.opening.bigBlind } : tidy(chips),
      locale,
      1e4,
    );
  return (
    <HandTable
      {...shared}
      counts="blinds"
      bottom={round && round.seat + 1}
      headline={
        round &&
        `${say('Pot', 'Pote')} ${show(sum([...round.stakes, ...round.opening.posting.dead]))}`
      }
      roleOf={(_, seat) => {
        if (!view || !round) return {};
        const live = round.stakes[seat] - round.opening.ante;
        const bet = live > 0 ? show(live) : undefined;
        if (seat === round.seat) return { bet, look: 'hero', role: say('To act', 'Na vez') };
        const [before, action] = view.steps.findLast(([step]) => step.seat === seat) ?? [];
        if (action === 'F') return { bet, look: 'folded' };
        if (round.stakes[seat] >= round.opening.posting.allIn[seat])
          return { bet, look: 'all-in', role: shortName('A', '', locale) };
        if (!before || !action) return { bet };
        const kind = kindOf(action);
        return {
          bet,
          look: kind === 'fold' ? 'folded' : kind,
          role: shortName(action, before.line, locale),
        };
      }}
    />
  );
}
