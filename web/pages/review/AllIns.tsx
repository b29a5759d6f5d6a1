import type { ReactElement } from 'react';
import type { Locale } from '../../../src/i18n/locale.js';
import type { AllIn } from '../../../src/review/hands/all-in.js';
import { useLocale } from '../../app/language.js';
import { moneyIn, signedMoney, type Money } from '../../page/currency.js';
import { PageLink } from '../../page/Working.js';
import { tableOf, type List, type ListTab } from '../../play/columns.js';
import { NONE, showSigned } from '../../play/words.js';
import { CardRun, dateColumn, HandList, Holdings, UNSEEN } from './HandList.js';
import { allInLinks } from './links.js';
import type { Reviewed } from './model.js';
import type { HandsView } from './views.js';

const LUCK_COLUMN = 5;

/** Money in a cash game, and chips in a tournament. */
function amountsOf({ tournament, currency }: AllIn, locale: Locale): Money {
  const money = moneyIn(tournament === null ? currency : null, locale);
  return (amount) => money(amount, tournament === null ? 2 : 0);
}

/** Equity knows one pot, for which everyone plays. */
function sidePotNote(allIn: AllIn, locale: Locale): string | false {
  const { say, percent, list } = locale;
  const { pots } = allIn;
  const main = pots[0]?.equity ?? null;
  if (main === null || pots.every(({ equity }) => equity === main)) return false;
  const money = amountsOf(allIn, locale);
  const sides = list(
    pots
      .slice(1)
      .map(
        ({ amount, equity }) =>
          `${equity === null ? '?' : percent(equity, 1)} ${say('of', 'de')} ${money(amount)}`,
      ),
  );
  return say(
    `That counts side pots, where you had ${sides}. Equity shows only the main pot, against everyone: ${percent(main, 1)}.`,
    `Isso inclui potes laterais, em que você tinha ${sides}. Equity mostra só o pote principal, contra todos: ${percent(main, 1)}.`,
  );
}

function Detail({ allIn, reviewed }: { allIn: AllIn; reviewed: Reviewed }): ReactElement {
  const locale = useLocale();
  const { say, percent } = locale;
  const { players, villains, table, board, finalBoard, equity, street, runs } = allIn;
  const money = amountsOf(allIn, locale);
  const pot = money(allIn.pot) + (allIn.tournament === null ? '' : say(' chips', ' fichas'));
  // A word joiner keeps the sign on the line of its amount.
  const [net, expected] = [allIn.net, allIn.expected].map((gain) =>
    signedMoney(money, gain).replace(/^[+−]/, '$&\u2060'),
  );
  const links = allInLinks(allIn, reviewed);
  const notes = [
    sidePotNote(allIn, locale),
    players.includes(UNSEEN) &&
      say(
        'A hand was not shown, so Equity deals it at random.',
        'Uma mão não foi mostrada, então Equity a sorteia.',
      ),
    runs > 1 && say(`It was run ${runs} times.`, `O board foi dado ${runs} vezes.`),
    allIn.cashedOut && say('You cashed out.', 'Você fez cash out.'),
    links.length > 1 &&
      say(
        'The tournament pages take the all-in as the first bet, and Call or fold plays against the cards shown.',
        'As páginas de torneio tomam o all-in como a primeira aposta, e Call ou fold joga contra as cartas mostradas.',
      ),
  ].filter(Boolean);
  return (
    <>
      <Holdings
        runs={[
          [say('You', 'Você'), players[0]],
          ...villains.map((seat, at): [string, string] => [table.names[seat - 1], players[at + 1]]),
        ]}
      />
      <Holdings
        runs={[
          [say('At the all-in', 'No all-in'), board],
          [say('Then came', 'Depois veio'), finalBoard.slice(board.length)],
        ]}
      />
      <p>
        {equity === null || street === 'river'
          ? say(
              `The pot was ${pot}, and your result ${net}.`,
              `O pote era de ${pot}, e seu resultado foi ${net}.`,
            )
          : say(
              `You had ${percent(equity, 1)} of a pot of ${pot}. On average that makes ${expected}, and you got ${net}.`,
              `Você tinha ${percent(equity, 1)} de um pote de ${pot}. Em média isso rende ${expected}, e você teve ${net}.`,
            )}
      </p>
      {notes.length > 0 && <p className="small">{notes.join(' ')}</p>}
      <div className="row wrap">
        {links.map((link) => (
          <PageLink key={link.label} {...link} />
        ))}
      </div>
    </>
  );
}

export function allInsTab({ allIns, kind, currency }: HandsView, reviewed: Reviewed): ListTab {
  const { locale } = reviewed;
  const { say, percent, number } = locale;
  const against = ({ players }: AllIn): string[] => players.slice(1);
  const list: List<AllIn> = {
    title: 'All-ins',
    items: allIns,
    columns: [
      {
        head: say('You', 'Você'),
        text: ({ players }) => players[0],
        draw: ({ players }) => <CardRun cards={players[0]} />,
        words: true,
      },
      {
        head: say('Against', 'Contra'),
        text: (hand) => against(hand).join(' ').replaceAll(UNSEEN, '?'),
        draw: (hand) => (
          <span className="row">
            {against(hand).map((cards, at) => (
              <CardRun key={at} cards={cards} />
            ))}
          </span>
        ),
        words: true,
      },
      {
        head: 'Equity',
        text: ({ equity }) => (equity === null ? NONE : percent(equity, 1)),
        rank: ({ equity }) => equity ?? -1,
      },
      {
        head: say('Pot', 'Pote'),
        text: (hand) => amountsOf(hand, locale)(hand.pot),
        rank: ({ pot }) => pot,
      },
      {
        head: say('Result', 'Resultado'),
        text: (hand) => signedMoney(amountsOf(hand, locale), hand.net),
        rank: ({ net }) => net,
        signed: true,
      },
      {
        head: say('Luck, bb', 'Sorte, bb'),
        text: ({ luckBb }) => showSigned(luckBb, locale),
        rank: ({ luckBb }) => luckBb,
      },
      dateColumn(locale),
    ],
  };
  const name = `all-ins ${kind} ${currency}`;
  return {
    id: 'all-ins',
    label: `All-ins (${number(allIns.length)})`,
    table: () => tableOf(list),
    content: () => (
      <HandList
        key={name}
        {...list}
        name={name}
        order={{ column: LUCK_COLUMN, rising: true }}
        describe={(allIn) => <Detail {...{ allIn, reviewed }} />}
      />
    ),
  };
}
