// The hands behind a figure, in the order that the user chooses.
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { handCount } from '../../../src/calculators/review/parts.js';
import { STAT_TITLES } from '../../../src/calculators/review/stats-report.js';
import type { Locale } from '../../../src/i18n/locale.js';
import type { Table } from '../../../src/report/report.js';
import { STAT_NAMES } from '../../../src/review/hands/stat-names.js';
import { useLocale } from '../../app/language.js';
import { useRemembered } from '../../app/session.js';
import { moneyIn, signedMoney } from '../../page/currency.js';
import { tableOf, type ListColumn } from '../../play/columns.js';
import { NONE, showSigned } from '../../play/words.js';
import { hands } from '../../store/hands/client.js';
import type { HandLine, ListName, Order } from '../../store/hands/lists.js';
import type { Play } from '../../store/hands/question.js';
import { Button } from '../../ui/Button.js';
import { classes } from '../../ui/classes.js';
import { Select } from '../../ui/fields.js';
import { cardsColumn, dateColumn, HandTable } from './HandTable.js';
import { inputsFor, useAsked, type HandsForm } from './model.js';

const FIRST_LISTED = 500;
/** Past this many, a filter or another order finds a hand sooner than scrolling would. */
const MOST_LISTED = 8000;

type Column = ListColumn<HandLine> & { by?: Order['by'] };

function listsOf({ kind }: Play, { say }: Locale): [ListName, string][] {
  const lists: [ListName, string][] = [
    ['all', say('All hands', 'Todas as mãos')],
    ['showdown', say('With showdown', 'Com showdown')],
    ['no-showdown', say('Without showdown', 'Sem showdown')],
    ['downswing', say('The worst downswing', 'O pior downswing')],
    ['raised', say('Raised or limped, up to 40 bb', 'Com raise ou limp, até 40 bb')],
  ];
  return [
    ...lists.filter(([name]) => kind === 'cash' || name !== 'downswing'),
    ...STAT_NAMES.flatMap((name): [ListName, string][] => [
      [name, `${say(...STAT_TITLES[name])}: ${say('yes', 'sim')}`],
      [`no-${name}`, `${say(...STAT_TITLES[name])}: ${say('no', 'não')}`],
    ]),
  ];
}

function columnsOf({ kind, currency }: Play, areAllIns: boolean, locale: Locale): Column[] {
  const { say, percent } = locale;
  const money = moneyIn(kind === 'cash' ? currency : null, locale);
  const show = (amount: number, { bigBlind }: HandLine, signed = false): string => {
    if (kind === 'cash') return signed ? signedMoney(money, amount) : money(amount);
    return `${signed ? showSigned(amount / bigBlind, locale) : locale.number(amount / bigBlind, 1)}\u00a0bb`;
  };
  const result: Column = {
    head: say('Result', 'Resultado'),
    text: (line) => show(line.net, line, true),
    signed: true,
    by: 'net',
  };
  const ofAllIns: Column[] = [
    {
      head: 'Equity',
      text: ({ equity }) => (equity === null ? NONE : percent(equity, 1)),
      by: 'equity',
    },
    {
      head: say('Luck, bb', 'Sorte, bb'),
      text: ({ luckBb }) => showSigned(luckBb, locale),
      by: 'luck',
    },
  ];
  return [
    cardsColumn(say('Hand', 'Mão'), 'cards'),
    result,
    ...(areAllIns ? ofAllIns : []),
    { head: say('Pot', 'Pote'), text: (line) => show(line.pot, line), by: 'pot' },
    cardsColumn(areAllIns ? say('Board at the all-in', 'Board no all-in') : 'Board', 'board'),
    { head: say('Position', 'Posição'), text: ({ position }) => position, words: true },
    { ...dateColumn(locale), by: 'time' },
  ];
}

export interface ListProps {
  form: HandsForm;
  play: Play;
  /** Told what Share would save. */
  onTable: (table?: () => Table) => void;
}

export default function HandList({
  form,
  play,
  areAllIns,
  onTable,
}: ListProps & { areAllIns: boolean }): ReactElement {
  const locale = useLocale();
  const { say, number } = locale;
  const lists = listsOf(play, locale);
  const [name, title] = areAllIns
    ? (['all-ins', 'All-ins'] as const)
    : (lists.find(([one]) => one === form.texts.list) ?? lists[0]);
  const [order, setOrder] = useRemembered<Order>(
    `order of ${areAllIns ? 'all-ins' : 'hands'}`,
    areAllIns ? { by: 'luck', rising: true } : { by: 'time', rising: false },
  );
  const [most, setMost] = useRemembered('hands listed', FIRST_LISTED);
  const question = [inputsFor('hands', form.texts), play, name, order] as const;
  const { shown, busy } = useAsked(
    async (...asked: [...typeof question, number]) => ({
      ...(await hands().list(...asked)),
      name: JSON.stringify(asked.slice(0, -1)),
    }),
    ...question,
    most,
  );
  const columns = columnsOf(play, areAllIns, locale);
  const { count = 0, lines: items = [] } = shown?.result ?? {};
  useEffect(() => {
    onTable(() => tableOf({ title, items, columns }));
    return () => onTable();
  }, [shown]);

  function heading(text: string, column: number): ReactNode {
    const by = columns.at(column)?.by;
    if (!by) return text;
    const sorts = by === order.by;
    const way = order.rising ? say('rising', 'crescente') : say('falling', 'decrescente');
    return (
      <button
        aria-pressed={sorts}
        aria-label={`${say('Sort by', 'Ordenar por')} ${text}${sorts ? `, ${way}` : ''}`}
        onClick={() => setOrder({ by, rising: sorts && !order.rising })}
      >
        <span aria-hidden>{sorts && order.rising ? '↑' : '↓'}</span> {text}
      </button>
    );
  }

  const first = say(
    `. The first ${number(items.length)} are listed`,
    `. A lista traz as ${number(items.length)} primeiras`,
  );
  return (
    <div className={classes('stack', !shown && 'hands-to-come')} aria-busy={busy}>
      <div className="hands-choice row wrap">
        {!areAllIns && <Select {...form.field('list')} hideLabel value={name} choices={lists} />}
        <p className="muted" role="status">
          {shown && handCount(count, locale) + (items.length < count ? first : '')}
        </p>
        {items.length < count && most < MOST_LISTED && (
          <Button
            look="quiet"
            label={say('List more', 'Listar mais')}
            onPress={() => setMost(4 * most)}
          />
        )}
      </div>
      {shown && count > 0 && (
        <HandTable
          key={shown.result.name}
          name={shown.result.name}
          texts={form.texts}
          {...{ title, items, columns, heading }}
        />
      )}
      <p className="hint">
        {say(
          'Pots are before rake. Where you were all in, the board is as it stood then.',
          'Os potes são antes do rake. Onde você foi all-in, o board é o daquele momento.',
        )}
      </p>
    </div>
  );
}
