import type { ReactElement } from 'react';
import type { CallResult } from '../../../src/tournament/allin/call-types.js';
import { useLocale } from '../../app/language.js';
import type { Status } from '../../page/answer.js';
import type { PageState } from '../../page/usePage.js';
import { nameAt } from '../../tournament/hand/seat-words.js';
import { editPlayer } from '../../tournament/hand/SeatEditor.js';
import { faultIn } from '../../tournament/hand/setting.js';
import { LABELS } from '../../tournament/inputs.js';
import type { BehindPlay, Tournament } from '../../tournament/model.js';
import { Segments } from '../../ui/Button.js';
import { Message, TextField } from '../../ui/fields.js';
import { Setting } from '../../ui/Overlay.js';
import { behindOf } from './spot.js';

interface Props {
  page: PageState<Tournament>;
  status: Status;
  /** The last answer for this table, whose solved ranges are a start for typed ones. */
  result?: CallResult;
}

/** What a player is first given to call with, where none was solved. */
const FIRST_RANGE = '5%';

/** The chip for the players still to act, if there are any. */
export function BehindSetting({ page, status, result }: Props): ReactElement | null {
  const { say } = useLocale();
  const { state: table, set } = page;
  const { seats, play } = behindOf(table, 'cards');
  if (seats.length === 0) return null;
  const title = say(...LABELS.behind);
  const fault = faultIn(status, 'behind');
  const names: Record<BehindPlay, string> = {
    equilibrium: say('Equilibrium', 'Equilíbrio'),
    ranges: 'Ranges',
    fold: say('They fold', 'Dão fold'),
  };
  const hints: Record<BehindPlay, string> = {
    equilibrium: say(
      'They call as Push/fold would, against the ranges that are all in.',
      'Eles pagam como no Push/fold, contra os ranges que estão all-in.',
    ),
    ranges: say(
      'The hands with which each goes all in, whether you call or not.',
      'As mãos com que cada um vai all-in, pagando você ou não.',
    ),
    fold: say('Nobody comes in after you.', 'Ninguém entra depois de você.'),
  };
  const unmet = say(
    'Counting them takes the ranges that are all in and up to ten seats. The equilibrium also takes blinds, with no other bets.',
    'Para contá-los, é preciso ter os ranges do all-in e até dez assentos. O equilíbrio pede também blinds, sem outras apostas.',
  );

  function choose(behind: BehindPlay): void {
    const solved = result?.behind?.play === 'equilibrium' ? result.behind.seats : [];
    const first = (seat: number): string =>
      solved.find((each) => each.seat === seat)?.afterCall.range ?? FIRST_RANGE;
    set((before) => ({
      ...before,
      behind,
      players: before.players.map((player, at) =>
        behind === 'ranges' && seats.includes(at + 1) && !player.range
          ? { ...player, range: first(at + 1) }
          : player,
      ),
    }));
  }

  return (
    <Setting
      title={title}
      value={`${say('Behind', 'Atrás')}: ${names[play].toLowerCase()}`}
      fault={Boolean(fault)}
    >
      <Segments<BehindPlay>
        label={title}
        choices={(['equilibrium', 'ranges', 'fold'] as const).map((each) => [each, names[each]])}
        value={table.behind}
        onChange={choose}
      />
      {table.behind === 'ranges' && (
        <div className="fields">
          {seats.map((seat) => {
            const { id, range } = table.players[seat - 1];
            const name = nameAt(table, seat);
            return (
              <TextField
                key={id}
                label={say(`${name} calls with`, `${name} paga com`)}
                placeholder={say('Folds', 'Dá fold')}
                value={range}
                onChange={(text) => editPlayer(page, id, { range: text })}
              />
            );
          })}
        </div>
      )}
      <Message fault={fault} hint={play === table.behind ? hints[play] : unmet} />
    </Setting>
  );
}
