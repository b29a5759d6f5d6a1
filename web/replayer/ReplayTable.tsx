import type { ReactElement } from 'react';
import type { MoveKind } from '../../src/import/hands/hand.js';
import { Cards } from '../poker/Cards.js';
import { SeatTable, type Seat } from '../poker/SeatTable.js';
import { variables } from '../ui/classes.js';
import type { Equities } from './equities.js';
import { listed, type View } from './view.js';
import { positionIn, signed, type Teller } from './words.js';

interface Props {
  view: View;
  teller: Teller;
  equities: Equities;
}

const MOVES: Record<MoveKind, Pick<Seat, 'role' | 'look'>> = {
  fold: { role: 'Fold', look: 'folded' },
  check: { role: 'Check' },
  call: { role: 'Call', look: 'call' },
  bet: { role: 'Bet', look: 'raise' },
  raise: { role: 'Raise', look: 'raise' },
};

function roleOf({ hand, state }: View, teller: Teller, at: number): Pick<Seat, 'role' | 'look'> {
  const { say } = teller.locale;
  const { folded, stack, move } = state.seats[at];
  const { net } = hand.players[at];
  if (state.event === 'result' && net !== 0)
    return { role: signed(teller, net), look: folded ? 'folded' : net > 0 ? 'call' : 'all-in' };
  if (folded) return MOVES.fold;
  if (state.turn?.move.seat === at + 1) return { role: say('To act', 'Na vez'), look: 'hero' };
  if (stack === 0) return { role: say('All in', 'All-in'), look: 'all-in' };
  return move ? MOVES[move] : {};
}

/** The table at one step. Every seat keeps room for cards and a role, so that stepping moves nothing. */
export function ReplayTable({ view, teller, equities }: Props): ReactElement {
  const { hand, state, cards } = view;
  const { locale, amount } = teller;
  const { say, percent } = locale;
  const { players, game } = hand;
  const handSize = Math.max(
    game.startsWith('omaha') ? 4 : 2,
    ...players.map((player) => listed(player.cards).length),
  );
  const button = players.findIndex(({ position }) => position === 'BTN');
  const seats = state.seats.map(({ stack, bet, folded }, at): Seat => {
    const { role, look } = roleOf(view, teller, at);
    const equity = equities.bySeat.get(at)?.equity;
    const backs = Array.from({ length: folded ? 0 : handSize }, (_, card) => (
      <span key={card} className="playing-card back" />
    ));
    return {
      id: at,
      position: positionIn(hand, at),
      name: players[at].name,
      stack: amount(stack),
      bet: bet > 0 ? amount(bet) : undefined,
      cards: cards[at] ? (
        <Cards cards={listed(cards[at])} />
      ) : (
        <span className="cards">{backs}</span>
      ),
      role: [role, equity !== undefined && percent(equity, 0)].filter(Boolean).join(' · '),
      look,
      hasButton: at === Math.max(0, button),
    };
  });
  const isPaid = state.event === 'result';
  return (
    <div className="replay-table" style={variables({ '--hand-size': handSize })} data-picture>
      <SeatTable seats={seats} bottom={(hand.hero ?? players.length) - 1}>
        <b>{!isPaid && `${say('Pot', 'Pote')} ${amount(state.pot)}`}</b>
        <div>{state.board && <Cards cards={listed(state.board)} />}</div>
        <span>
          {state.pots.length > 1 && state.pots.map((pot) => amount(pot.amount)).join(' + ')}
        </span>
      </SeatTable>
    </div>
  );
}
