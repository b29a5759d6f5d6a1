// The two lists of hands: all-ins, and push/fold decisions.
import { useMemo, type ReactElement } from 'react';
import type { AllIn } from '../../../src/review/hands/all-in.js';
import type { Decision, DecisionReview } from '../../../src/review/hands/decisions.js';
import type { ListedHand } from '../../../src/review/hands/listed.js';
import type { Review } from '../../../src/review/hands/review.js';
import { gain, sumsIn, type Sums } from '../../money/shown.js';
import type { View } from '../../page/types.js';
import { Cards, SUITS } from '../../views/Cards.js';
import { allInLinks, decisionLinks } from './hand-links.js';
import { HandList, type Column } from './HandList.js';

const UNSEEN = 'random';

const suited = (cards: string): string =>
  cards === UNSEEN ? '?' : cards.replace(/[shdc]/g, (suit) => SUITS[suit].symbol);

function Holdings({ hands }: { hands: [name: string, cards: string][] }): ReactElement {
  return (
    <dl>
      {hands.map(([name, cards], at) => (
        <div key={at}>
          <dt>{name}</dt>
          <dd>{cards === UNSEEN ? '?' : <Cards cards={cards.match(/../g) ?? []} />}</dd>
        </div>
      ))}
    </dl>
  );
}

const dateColumn = ({ locale: { say } }: View<Review>): Column<ListedHand> => ({
  head: say('Date', 'Data'),
  text({ time }) {
    const day = time?.slice(0, 10);
    return day ? say(day, day.split('-').reverse().join('/')) : '-';
  },
  rank: ({ time }) => (time ? Date.parse(time) : 0),
});

function sumsFor({ tournament, currency }: AllIn, { locale }: View<Review>): Pick<Sums, 'show'> {
  if (tournament === null) return sumsIn(currency, locale);
  return { show: (chips) => `${locale.number(chips)} ${locale.say('chips', 'fichas')}` };
}

function AllInDetail({ allIn, view }: { allIn: AllIn; view: View<Review> }): ReactElement {
  const { say, percent } = view.locale;
  const { players, villains, table, board, finalBoard, equity, street } = allIn;
  const sums = sumsFor(allIn, view);
  const [pot, net, expected] = [
    sums.show(allIn.pot),
    gain(sums, allIn.net),
    gain(sums, allIn.expected),
  ];
  const hands: [string, string][] = [
    [say('You', 'Você'), players[0]],
    ...villains.map((seat, at): [string, string] => [table.names[seat - 1], players[at + 1]]),
    [say('Board at the all-in', 'Mesa no all-in'), board],
    [say('Then came', 'Depois veio'), finalBoard.slice(board.length)],
  ];
  return (
    <>
      <Holdings hands={hands.filter(([, cards]) => cards)} />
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
    </>
  );
}

export function AllIns({ view, inChips }: { view: View<Review>; inChips: boolean }): ReactElement {
  const { say, number, signed, percent } = view.locale;
  const { allIns } = view.result;
  const hands = useMemo(
    () => allIns.filter(({ tournament }) => (tournament !== null) === inChips),
    [allIns, inChips],
  );
  const potBb = ({ pot, table }: AllIn): number => pot / table.blinds[1];
  const netBb = ({ net, table }: AllIn): number => net / table.blinds[1];
  const columns: Column<AllIn>[] = [
    { head: say('You', 'Você'), text: ({ players }) => suited(players[0]) },
    {
      head: say('Against', 'Contra'),
      text: ({ players }) => players.slice(1).map(suited).join(' '),
    },
    {
      head: 'Equity',
      text: ({ equity }) => (equity === null ? '-' : percent(equity, 1)),
      rank: ({ equity }) => equity ?? -1,
    },
    {
      head: say('Luck, bb', 'Sorte, bb'),
      text: ({ luckBb }) => signed(luckBb, 1),
      rank: ({ luckBb }) => luckBb,
    },
    {
      head: say('Result, bb', 'Resultado, bb'),
      text: (hand) => signed(netBb(hand), 1),
      rank: netBb,
    },
    { head: say('Pot, bb', 'Pote, bb'), text: (hand) => number(potBb(hand), 1), rank: potBb },
    dateColumn(view),
  ];
  const title = inChips
    ? say('Tournament all-ins', 'All-ins de torneio')
    : say('Cash all-ins', 'All-ins de cash');
  return (
    <HandList
      title={`${title} (${number(hands.length)})`}
      name="all-ins"
      {...{ hands, columns }}
      order={{ column: 3, rising: true }}
      describe={(allIn) => <AllInDetail {...{ allIn, view }} />}
      links={(allIn) => allInLinks(allIn, view)}
    />
  );
}

export function Decisions({
  view,
  review,
}: {
  view: View<Review>;
  review: DecisionReview;
}): ReactElement {
  const { say, number, percent } = view.locale;
  // Prizes may be seats or shares of a pool, whose hundredths are too coarse.
  const money = (amount: number): string => number(amount, review.prizes[0] < 10 ? 4 : 2);
  const columns: Column<Decision>[] = [
    { head: say('Hand', 'Mão'), text: ({ cards }) => suited(cards) },
    { head: say('You', 'Você'), text: ({ action }) => action },
    { head: say('Best', 'Melhor'), text: ({ best, deep }) => best + (deep ? '*' : '') },
    { head: say('Cost', 'Custo'), text: ({ cost }) => money(cost), rank: ({ cost }) => cost },
    {
      head: 'Stack, bb',
      text: ({ stackBb }) => number(stackBb, 1),
      rank: ({ stackBb }) => stackBb,
    },
    dateColumn(view),
  ];
  function describe({
    cards,
    facing,
    share,
    action,
    best,
    cost,
    playersLeft,
  }: Decision): ReactElement {
    const [left, range] = [number(playersLeft), percent(share, 0)];
    const verdict =
      action === best
        ? say(`Your ${action} was right.`, `Seu ${action} estava certo.`)
        : say(
            `Your ${action} cost ${money(cost)} in prize money.`,
            `Seu ${action} custou ${money(cost)} em premiação.`,
          );
    const move = facing.length > 0 ? say('calls', 'paga') : say('pushes', 'dá push');
    return (
      <>
        <Holdings hands={[[say('You', 'Você'), cards]]} />
        <p>
          {verdict}{' '}
          {say(
            `With ${left} left, the equilibrium ${move} ${range} of hands here.`,
            `Restando ${left}, o equilíbrio ${move} com ${range} das mãos aqui.`,
          )}
        </p>
      </>
    );
  }
  return (
    <HandList
      title={say('Push/fold decisions', 'Decisões de push/fold')}
      name="decisions"
      hands={review.decisions}
      {...{ columns, describe }}
      order={{ column: 3, rising: false }}
      links={(decision) => decisionLinks(decision, view)}
    />
  );
}
