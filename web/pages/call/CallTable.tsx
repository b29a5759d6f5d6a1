import type { ReactElement } from 'react';
import { useLocale } from '../../app/language.js';
import { blames, type Status } from '../../page/answer.js';
import type { PageState } from '../../page/usePage.js';
import { HandTable } from '../../tournament/hand/HandTable.js';
import { showChips } from '../../tournament/hand/setting.js';
import type { Player, PlayerId, Tournament } from '../../tournament/model.js';
import { changePlayer, playerOf, seatOf, setAllIn, setHero } from '../../tournament/players.js';
import { Segments } from '../../ui/Button.js';
import { CardsField } from './CardsField.js';
import { showHolding } from './holding.js';
import { behindOf } from './spot.js';

interface Props {
  page: PageState<Tournament>;
  status: Status;
  hasCards: boolean;
  toCall?: number;
}

type Role = 'folded' | 'hero' | 'all-in';

/** What a player is first given to go all in with. Their seat shows it. */
const FIRST_RANGE = '30%';

const roleOf = ({ hero, allIn }: Tournament, id: PlayerId): Role =>
  id === hero ? 'hero' : allIn.includes(id) ? 'all-in' : 'folded';

function withRole(table: Tournament, id: PlayerId, role: Role): Tournament {
  if (role === roleOf(table, id)) return table;
  if (role === 'hero') return setHero(table, id);
  if (role === 'folded')
    return { ...setAllIn(table, id, false), hero: table.hero === id ? undefined : table.hero };
  const range = playerOf(table, id)?.range || FIRST_RANGE;
  return changePlayer(setAllIn(table, id, true), id, { range });
}

/** The table, where a seat also says whether it is the hero's or all in, and with what. */
export function CallTable({ page, status, hasCards, toCall }: Props): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const { state: table, set } = page;

  const behind = behindOf(table, hasCards ? 'cards' : 'chances');
  const waiting = behind.play === 'fold' ? [] : behind.seats;

  function controls(player: Player): ReactElement {
    const role = roleOf(table, player.id);
    return (
      <>
        <Segments<Role>
          label={say('Part in the hand', 'Papel na mão')}
          choices={[
            [
              'folded',
              waiting.includes(seatOf(table, player.id))
                ? say('To act', 'Vai falar')
                : say('Folds', 'Dá fold'),
            ],
            ['hero', say('This is me', 'Sou eu')],
            ['all-in', say('All in', 'All-in')],
          ]}
          value={role}
          onChange={(chosen) => set((before) => withRole(before, player.id, chosen))}
        />
        {hasCards && (
          <div className="row seat-cards">
            {role !== 'folded' && (
              <CardsField {...{ page, status }} player={role === 'hero' ? undefined : player} />
            )}
          </div>
        )}
      </>
    );
  }

  return (
    <HandTable
      {...{ page, status, controls }}
      counts="bets"
      bottom={seatOf(table, table.hero)}
      headline={toCall ? `${say('To call', 'Pagar')} ${showChips(toCall, locale, 1e5)}` : undefined}
      roleOf={({ id, range }) => {
        const look = roleOf(table, id);
        if (waiting.includes(seatOf(table, id))) return { role: say('To act', 'Vai falar') };
        if (look === 'folded') return { look };
        const [words, cards, option] =
          look === 'hero'
            ? [say('You', 'Você'), table.hand, 'hand']
            : [say('All in', 'All-in'), range, 'range'];
        return {
          look,
          role: hasCards && cards ? `${words} ${showHolding(cards, locale)}` : words,
          fault: blames(status, option),
        };
      }}
    />
  );
}
