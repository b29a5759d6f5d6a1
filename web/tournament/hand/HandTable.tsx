import { Pencil } from 'lucide-react';
import { lazy, Suspense, type ReactElement, type ReactNode } from 'react';
import { Button as AriaButton } from 'react-aria-components';
import { useLocale } from '../../app/language.js';
import { moneyIn } from '../../page/currency.js';
import { SeatTable, type Seat } from '../../poker/SeatTable.js';
import { Editor } from '../../ui/Overlay.js';
import { isUnreadable, type Amount } from '../amount.js';
import type { Player } from '../model.js';
import { positionAt } from '../players.js';
import { SeatEditor, type TableProps } from './SeatEditor.js';
import { blindAt, buttonAt, liveStackAt } from './seats.js';
import { showChips } from './setting.js';

const SeatList = lazy(async () => ({ default: (await import('./SeatList.js')).SeatList }));

interface Props extends TableProps {
  /** The seat at the bottom, counted from 1. By default, the big blind. */
  bottom?: number;
  /** A figure for the middle of the felt. */
  headline?: string;
  roleOf?: (
    player: Player,
    at: number,
  ) => Pick<Seat, 'role' | 'look' | 'bet'> & { fault?: boolean };
  /** The page's own controls in a seat's editor. */
  controls?: (player: Player) => ReactNode;
}

/** The tournament's table as a picture that is edited in place. */
export function HandTable({ bottom, headline, roleOf, controls, ...shared }: Props): ReactElement {
  const locale = useLocale();
  const { say, number } = locale;
  const { page, status, counts } = shared;
  const table = page.state;
  const { players, bounties, prizes, currency } = table;
  const count = players.length;
  const money = moneyIn(currency, locale);
  const hasHeads =
    (bounties.kind === 'knockout' || bounties.kind === 'progressive') &&
    (counts === 'stacks' || !prizes.chips);
  const showBounty = (bounty: Amount): string =>
    `KO ${typeof bounty === 'number' ? money(bounty, Number.isInteger(bounty) ? 0 : 2) : showChips(bounty, locale)}`;

  const seats = players.map((player, at): Seat => {
    const { id, name, stack, bounty } = player;
    const position = positionAt(at, count);
    const bet = counts === 'bets' ? player.bet : undefined;
    const ante = counts === 'stacks' ? undefined : player.ante;
    const { fault, ...role } = roleOf?.(player, at) ?? {};
    const showsBlind = counts !== 'stacks' && role.look !== 'all-in' && role.look !== 'call';
    const posted = bet ?? (showsBlind ? blindAt(table, at) : undefined);
    const paid = typeof posted === 'number' ? Math.min(posted, liveStackAt(table, at)) : posted;
    return {
      id,
      position,
      name: name.trim() === position ? '' : name,
      stack: showChips(stack, locale),
      bet: paid || (bet === 0 && at >= count - 2) ? showChips(paid, locale, 1e4) : undefined,
      bounty: hasHeads ? showBounty(bounty ?? bounties.each) : undefined,
      ante: ante === undefined ? undefined : `ante ${showChips(ante, locale, 1e4)}`,
      hasButton: at === buttonAt(count),
      fault:
        fault ||
        stack === undefined ||
        status.problem?.seat === at + 1 ||
        [stack, bet, ante, hasHeads && bounty].some(isUnreadable),
      ...role,
    };
  });
  const editor = (at: number): ReactNode => (
    <SeatEditor {...shared} at={at}>
      {controls?.(players[at])}
    </SeatEditor>
  );
  const middle = (
    <AriaButton>
      <b>{headline}</b>{' '}
      <span>
        {number(count)} {say('players', 'jogadores')} <Pencil aria-hidden />
      </span>
    </AriaButton>
  );
  return (
    <SeatTable seats={seats} bottom={(bottom || count) - 1} editor={editor}>
      <Editor title={say('Players', 'Jogadores')} width={400} trigger={middle}>
        <Suspense fallback={<div className="editor-to-come" />}>
          <SeatList {...shared} editor={editor} />
        </Suspense>
      </Editor>
    </SeatTable>
  );
}
