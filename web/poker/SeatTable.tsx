// Seats round a felt. They lie on a grid and not on an ellipse, so that no two can overlap.
import { useState, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { Button as AriaButton } from 'react-aria-components';
import { useLocale } from '../app/language.js';
import { Editor } from '../ui/Overlay.js';
import './SeatTable.css';

/** What a seat shows. Amounts come as text, in the unit of the page. */
export interface Seat {
  id: number;
  position: string;
  name: string;
  stack: string;
  bet?: string;
  bounty?: string;
  /** An ante that is not the table's. */
  ante?: string;
  /** Its part in the hand, as in "All in, 60%", and the colour that goes with it. */
  role?: string;
  look?: 'hero' | 'all-in' | 'raise' | 'call' | 'folded';
  /** What the player holds, drawn on the seat. */
  cards?: ReactNode;
  hasButton?: boolean;
  fault?: boolean;
}

interface Props {
  /** In the order of play. */
  seats: Seat[];
  /** The index of the seat that is drawn at the bottom. */
  bottom: number;
  /** What a tap on a seat opens. Without it, the table is only a picture. */
  editor?: (at: number) => ReactNode;
  /** What lies in the middle of the felt. */
  children: ReactNode;
}

const MOST_SEATS = 10;

type Side = 'top' | 'left' | 'right' | 'bottom';

interface Place {
  side: Side;
  style: CSSProperties;
}

/** Of 24 columns, those where the seats of a row of one to four begin. */
const STARTS = [[], [10], [5, 15], [3, 10, 17], [1, 7, 13, 19]];

/** The places of a table, clockwise from the middle of the bottom row. */
function placesOf(count: number): Place[] {
  const below = count > 6 ? 3 : 1;
  const beside = count === MOST_SEATS ? 2 : Number(count > 3);
  const row = (side: Side, seats: number, line: number): Place[] =>
    STARTS[seats].map((start) => ({
      side,
      style: { gridArea: `${line} / ${start} / auto / span 6` },
    }));
  const column = (side: Side, start: number): Place[] =>
    Array.from({ length: beside }, (_, at) => ({
      side,
      style: { gridArea: `${2 + at} / ${start} / span ${3 - beside} / span 9` },
    }));
  const bottom = row('bottom', below, 4).reverse();
  const before = bottom.splice(0, (below - 1) / 2);
  const top = row('top', count - below - 2 * beside, 1);
  return [...bottom, ...column('left', 1).reverse(), ...top, ...column('right', 16), ...before];
}

interface PlateProps {
  seat: Seat;
  onOpenChange: (isOpen: boolean) => void;
  children: ReactNode;
}

function Plate({ seat, onOpenChange, children }: PlateProps): ReactElement {
  const { position, name, stack, bounty, ante, cards, role, look, fault } = seat;
  const title = `${position} ${name}`.trim();
  const Frame = children === undefined ? 'div' : AriaButton;
  const plate = (
    <Frame className="seat" data-seat={position} data-look={look} data-fault={fault || undefined}>
      <small>{title}</small> <b>{stack}</b> {bounty && <small className="bounty">{bounty}</small>}{' '}
      {ante && <small>{ante}</small>} {cards} {role && <small className="role">{role}</small>}
    </Frame>
  );
  if (children === undefined) return plate;
  return (
    <Editor trigger={plate} title={title} onOpenChange={onOpenChange}>
      {children}
    </Editor>
  );
}

/** Of more seats than a table has, only those with a part in the hand are drawn. */
export function SeatTable({ seats, bottom, editor, children }: Props): ReactElement {
  const { say } = useLocale();
  const all = [...seats.keys()];
  const inPlay = (at: number): boolean => at === bottom || Boolean(seats[at].role);
  const drawn =
    seats.length <= MOST_SEATS
      ? all
      : [...new Set([...all.filter(inPlay), ...all.slice(-3)])]
          .slice(0, MOST_SEATS)
          .sort((a, b) => a - b);
  const places = placesOf(drawn.length);
  // The table does not turn under an open editor.
  const [edited, setEdited] = useState<{ id: number; first: number }>();
  const isEditing = edited && drawn.some((at) => seats[at].id === edited.id);
  const first = isEditing ? edited.first % drawn.length : Math.max(0, drawn.indexOf(bottom));
  return (
    <div className="seat-table" role="group" aria-label={say('Table', 'Mesa')}>
      <div className="felt" />
      {drawn.map((at, order) => {
        const seat = seats[at];
        const { side, style } = places[(order - first + drawn.length) % drawn.length];
        return (
          <div key={seat.id} className="place" data-side={side} style={style}>
            <Plate
              seat={seat}
              onOpenChange={(isOpen) => setEdited(isOpen ? { id: seat.id, first } : undefined)}
            >
              {editor?.(at)}
            </Plate>
            <span className="markers">
              {seat.hasButton && (
                <b className="dealer" role="img" aria-label={say('Button', 'Botão')}>
                  D
                </b>
              )}
              {seat.bet && (
                <span className="bet">
                  <span className="visually-hidden">{say('Bet ', 'Aposta ')}</span>
                  {seat.bet}
                </span>
              )}
            </span>
          </div>
        );
      })}
      <div className="middle">{children}</div>
    </div>
  );
}
