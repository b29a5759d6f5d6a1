// Hands in a table. A press on a row replays its hand.
import { useEffect, useRef, type ReactElement, type ReactNode, type RefObject } from 'react';
import type { Locale } from '../../../src/i18n/locale.js';
import { formatAddress, type Inputs } from '../../app/address.js';
import { useLocale } from '../../app/language.js';
import { recall, remember } from '../../app/session.js';
import { ListTable, type List, type ListColumn } from '../../play/columns.js';
import { showDay } from '../../play/words.js';
import { Cards } from '../../poker/Cards.js';
import type { HandLine } from '../../store/hands/lists.js';

/** Where the keys of the list that was last shown are remembered, for the replayer's next and previous. */
export const LISTED = 'listed hands';

export const replayLink = (texts: Inputs, replay?: string): string =>
  formatAddress({ page: 'review', inputs: { ...texts, replay } });

export const cardsColumn = (head: string, key: 'cards' | 'board'): ListColumn<HandLine> => ({
  head,
  text: (line) => line[key].join(''),
  draw: (line) => line[key].length > 0 && <Cards cards={line[key]} size="small" />,
  words: true,
});

export const dateColumn = (locale: Locale): ListColumn<HandLine> => ({
  head: locale.say('Date', 'Data'),
  text: ({ time }) => `${showDay(time, locale)} ${time?.slice(11, 16) ?? ''}`.trim(),
});

/** Keeps how far the table inside the frame was scrolled, for the way back. */
function useKeptScroll(name: string): RefObject<HTMLDivElement | null> {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const scroller = frame.current?.querySelector('.scroller');
    if (!scroller) return undefined;
    const kept = recall<[name: string, top: number]>('hands scroll');
    const save = (): void => remember('hands scroll', [name, scroller.scrollTop]);
    // Scrolling lays the page out at once, even to where it already is.
    if (kept?.[0] === name) scroller.scrollTop = kept[1];
    scroller.addEventListener('scroll', save);
    return () => scroller.removeEventListener('scroll', save);
  }, [name]);
  return frame;
}

interface Props<Line> extends List<Line> {
  /** Tells this list from others. */
  name: string;
  texts: Inputs;
  heading?: (text: string, column: number) => ReactNode;
}

export function HandTable<Line extends HandLine>({
  name,
  texts,
  columns,
  ...list
}: Props<Line>): ReactElement {
  const { say } = useLocale();
  const frame = useKeptScroll(name);
  const link: ListColumn<Line> = {
    head: '',
    text: () => '',
    draw: ({ key }) => <a href={replayLink(texts, key)}>{say('Replay', 'Rever')}</a>,
  };

  function pressRow({ target }: { target: EventTarget }): void {
    if (!(target instanceof Element)) return;
    if (target.closest('tbody a'))
      remember(
        LISTED,
        list.items.map(({ key }) => key),
      );
    else target.closest('tbody tr')?.querySelector('a')?.click();
  }

  return (
    <div className="hand-list" ref={frame} onClick={pressRow}>
      <ListTable {...list} columns={[...columns, link]} />
    </div>
  );
}
