// The players of ICM and Deal. Each row holds a stack to edit, and that player's part of the answer.
import { ArrowDown, ArrowUp, Plus, type LucideIcon } from 'lucide-react';
import {
  useCallback,
  useContext,
  useMemo,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { useLocale } from '../../app/language.js';
import { PathContext, useRemembered } from '../../app/session.js';
import type { Status } from '../../page/answer.js';
import { Button } from '../../ui/Button.js';
import { classes, variables } from '../../ui/classes.js';
import { TextField } from '../../ui/fields.js';
import { CHIPS, isInBigBlinds } from '../amount.js';
import type { Player, PlayerId, Tournament } from '../model.js';
import { addPlayer, changePlayer, isBlank, MOST_SEATS } from '../players.js';
import { focusLastRow, RowFrame } from '../RowFrame.js';
import { tournamentStore } from '../store.js';
import { arrange, resultFinder, type Sort } from './order.js';
import { useAmounts, type Outcomes } from './outcomes.js';
import { PlayerRow } from './PlayerRow.js';
import './list.css';

interface Props {
  table: Tournament;
  status: Status;
  outcomes?: Outcomes;
  /** Over the amounts, and under it what their changes and marks are measured against. */
  heading: string;
  against?: string;
  /** The rows are seats in preflop order. */
  seated?: boolean;
  /** Goes above the headings. */
  children?: ReactNode;
}

export function PlayerList({
  table,
  status,
  outcomes,
  heading,
  against,
  seated = false,
  children,
}: Props): ReactElement {
  const locale = useLocale();
  const { say, number } = locale;
  const { players, blinds } = table;
  const card = useRef<HTMLElement>(null);
  const [sort, setSort] = useRemembered<Sort>('sort', 'listed');
  const [search, setSearch] = useRemembered('search', '');
  // While rows are edited they keep their order, or one would slide away in mid-number.
  const [held, hold] = useState<{ players: Player[]; order: number[] }>();
  const order = useMemo(
    () => (held?.players === players ? held.order : arrange({ players, blinds }, sort, search)),
    [held, players, blinds, sort, search],
  );
  const edit = useCallback(
    (id: PlayerId, changes: Partial<Player>) => {
      tournamentStore.set(
        (before) => changePlayer(before, id, changes),
        `${Object.keys(changes).join()} ${id}`,
      );
      hold({ players: tournamentStore.get().players, order });
    },
    [order],
  );
  const known = status.problem || status.prompt ? undefined : outcomes;
  const asked = known?.asked.players;
  const amounts = useAmounts(outcomes);
  const placeOf = useMemo(() => asked && resultFinder(asked), [asked]);
  const { field, seat } = status.problem ?? {};
  const blamed =
    field === 'stacks' && seat && players.filter((player) => seated || !isBlank(player))[seat - 1];

  function row(line: number): ReactElement {
    const at = order[line];
    const player = players[at];
    const place = placeOf?.(player, at);
    return (
      <PlayerRow
        {...{ player, at, seated }}
        count={players.length}
        outcome={place === undefined ? undefined : known?.of(place)}
        longest={known?.longest ?? 1}
        amounts={amounts}
        stale={status.stale}
        invalid={player === blamed}
        onChange={edit}
      />
    );
  }

  function look(nextSort: Sort, nextSearch: string): void {
    setSort(nextSort);
    setSearch(nextSearch);
    hold(undefined);
    card.current?.querySelector('.row-frame')?.scrollTo({ top: 0 });
  }

  /** Each press goes on to the next of its sorts, and then back to the order of the table. */
  function sorter(text: string, label: string, sorts: [Sort, LucideIcon][]): ReactElement {
    const at = sorts.findIndex(([each]) => each === sort);
    const Icon = sorts[at]?.[1];
    return (
      <button
        aria-label={label}
        aria-pressed={at >= 0}
        onClick={() => look(sorts[at + 1]?.[0] ?? 'listed', search)}
      >
        {text}
        {Icon && <Icon aria-hidden />}
      </button>
    );
  }

  const inBigBlinds =
    asked?.every((player) => isBlank(player) || isInBigBlinds(player.stack)) && !seated;
  const chips = known && Number(known.chips.toPrecision(13));
  const total = amounts.show(outcomes?.total ?? 0);
  return (
    <section
      ref={card}
      className="card player-list"
      data-picture
      aria-label={say('Players', 'Jogadores')}
      style={variables({ '--amount-length': Math.max(9, total.length) })}
    >
      {children}
      {(players.length > MOST_SEATS || search) && (
        <TextField
          hideLabel
          type="search"
          label={say('Find a player', 'Buscar jogador')}
          placeholder={say(
            `Find one of ${number(players.length)} players`,
            `Buscar entre ${number(players.length)} jogadores`,
          )}
          value={search}
          onChange={(text) => look(sort, text)}
        />
      )}
      <div className="player-row heads">
        {sorter(say('Player', 'Jogador'), say('Sort by player', 'Ordenar por jogador'), [
          ['name', ArrowUp],
        ])}
        {sorter('Stack', say('Sort by stack', 'Ordenar por stack'), [
          ['largest', ArrowDown],
          ['smallest', ArrowUp],
        ])}
        <span className="player-bar">{against && <span className="mark-key">{against}</span>}</span>
        <p className="player-amount">
          {heading}
          {against && <small>vs {against}</small>}
        </p>
      </div>
      {order.length === 0 && (
        <p className="nobody muted">{say('Nobody has that name.', 'Ninguém tem esse nome.')}</p>
      )}
      <RowFrame
        className={classes('player-rows', players.length > MOST_SEATS && 'long')}
        count={order.length}
        keyOf={(line) => players[order[line]].id}
        scrollKey={`${useContext(PathContext)} rows`}
        row={row}
        gap={10}
      />
      <div className="player-row totals">
        <Button
          look="quiet"
          icon={Plus}
          label={say('Player', 'Jogador')}
          aria-label={say('Add a player', 'Adicionar jogador')}
          onPress={() => {
            look(sort, '');
            tournamentStore.set(addPlayer);
            focusLastRow(card.current, 1);
          }}
        />
        <span className="numeric">
          {chips !== undefined &&
            CHIPS.write(inBigBlinds ? { bb: chips } : chips, { locale, grouped: true })}
        </span>
        <span className="player-bar" />
        <p className="player-amount numeric">{known && total}</p>
      </div>
    </section>
  );
}
