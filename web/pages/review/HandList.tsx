import {
  useDeferredValue,
  useEffect,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
  type RefObject,
} from 'react';
import { handLabel } from '../../../src/calculators/review/parts.js';
import { SITE_NAMES } from '../../../src/i18n/histories.js';
import type { Locale } from '../../../src/i18n/locale.js';
import type { ListedHand } from '../../../src/review/hands/listed.js';
import { useLocale } from '../../app/language.js';
import { recall, remember, useRemembered } from '../../app/session.js';
import { ListTable, type List, type ListColumn } from '../../play/columns.js';
import { showDay } from '../../play/words.js';
import { Cards, type CardSize } from '../../poker/Cards.js';
import { Sheet } from '../../ui/Overlay.js';
import { usePhone } from '../../ui/usePhone.js';

export const UNSEEN = 'random';

export function CardRun({ cards, size = 'small' }: { cards: string; size?: CardSize }): ReactNode {
  if (cards === UNSEEN) return '?';
  return cards && <Cards cards={cards.match(/../g) ?? []} size={size} />;
}

/** Named cards, in the detail of a hand. */
export function Holdings({ runs }: { runs: [name: string, cards: string][] }): ReactElement {
  return (
    <dl className="holdings">
      {runs
        .filter(([, cards]) => cards)
        .map(([name, cards], at) => (
          <div key={at}>
            <dt className="muted small">{name}</dt>
            <dd>
              <CardRun cards={cards} size="medium" />
            </dd>
          </div>
        ))}
    </dl>
  );
}

export const dateColumn = (locale: Locale): ListColumn<ListedHand> => ({
  head: locale.say('Date', 'Data'),
  text: ({ time }) => showDay(time, locale),
  rank: ({ time }) => (time ? Date.parse(time) : 0),
});

const keyOf = ({ id, file, line }: ListedHand): string => `${id} ${file} ${line}`;

/** Keeps how far the table inside the frame was scrolled, for the way back. */
function useKeptScroll(name: string): RefObject<HTMLDivElement | null> {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const scroller = frame.current?.querySelector('.scroller');
    if (!scroller) return undefined;
    const save = (): void => remember(name, scroller.scrollTop);
    // Scrolling lays the page out at once, even to where it already is.
    const top = recall<number>(name);
    if (top) scroller.scrollTop = top;
    scroller.addEventListener('scroll', save);
    return () => scroller.removeEventListener('scroll', save);
  }, [name]);
  return frame;
}

interface Props<Hand> extends List<Hand> {
  /** What its sort, chosen hand and scroll are remembered under. */
  name: string;
  order: { column: number; rising: boolean };
  describe: (hand: Hand) => ReactNode;
}

function SortedHands<Hand extends ListedHand>(props: Props<Hand>): ReactElement {
  const { name, title, items, columns, describe } = props;
  const locale = useLocale();
  const { say } = locale;
  const phone = usePhone();
  const frame = useKeptScroll(`scroll of ${name}`);
  const [order, setOrder] = useRemembered(`${name} order`, props.order);
  const [picked, pick] = useRemembered(`${name} hand`, '');
  const [isOpen, setOpen] = useState(false);
  const rank = columns.at(order.column)?.rank;
  const ranks = items.map((hand) => (rank?.(hand) ?? 0) * (order.rising ? 1 : -1));
  const sorted = [...items.keys()].sort((a, b) => ranks[a] - ranks[b]).map((at) => items[at]);
  const chosen = items.find((hand) => keyOf(hand) === picked) ?? sorted[0];

  function heading(text: string, column: number): ReactNode {
    if (!columns[column].rank) return text;
    const sorts = column === order.column;
    const way = order.rising ? say('rising', 'crescente') : say('falling', 'decrescente');
    return (
      <button
        aria-pressed={sorts}
        aria-label={`${say('Sort by', 'Ordenar por')} ${text}${sorts ? `, ${way}` : ''}`}
        onClick={() => setOrder({ column, rising: sorts && !order.rising })}
      >
        <span aria-hidden>{sorts && order.rising ? '↑' : '↓'}</span> {text}
      </button>
    );
  }

  const [first, ...others] = columns;
  const draw = (hand: Hand): ReactNode => (
    <button
      aria-pressed={hand === chosen}
      onClick={() => {
        pick(keyOf(hand));
        setOpen(phone);
      }}
    >
      {first.draw?.(hand)}
    </button>
  );

  /** A press anywhere in a row is one on its button. */
  function pressRow({ target }: { target: EventTarget }): void {
    if (target instanceof Element && !target.closest('button'))
      target.closest('tbody tr')?.querySelector('button')?.click();
  }

  const { site, position, time } = chosen;
  const origin = [
    SITE_NAMES[site],
    handLabel(chosen),
    position,
    time && `${showDay(time, locale)} ${time.slice(11, 16)}`,
  ];
  const detail = (
    <>
      {describe(chosen)}
      <p className="hint">{origin.filter(Boolean).join(' · ')}</p>
    </>
  );
  const label = say('The chosen hand', 'A mão escolhida');
  return (
    <div className="hand-list columns">
      <div ref={frame} onClick={pressRow}>
        <ListTable
          {...{ title, heading }}
          items={sorted}
          columns={[{ ...first, draw }, ...others]}
        />
      </div>
      {phone ? (
        <Sheet title={label} isOpen={isOpen} onOpenChange={setOpen}>
          {detail}
        </Sheet>
      ) : (
        <section className="chosen-hand stack" aria-label={`${title}: ${label}`} aria-live="polite">
          {detail}
        </section>
      )}
    </div>
  );
}

/** Hands in a table that sorts. The chosen one is beside it, or in a sheet on a phone. */
export function HandList<Hand extends ListedHand>(props: Props<Hand>): ReactElement {
  // Its tab opens first, and the hands are then drawn in slices.
  const isDrawn = useDeferredValue(true, false);
  return isDrawn ? <SortedHands {...props} /> : <div className="hands-to-come" aria-busy />;
}
