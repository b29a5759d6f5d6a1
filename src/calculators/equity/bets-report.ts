// Pots, money and running it twice, in words.
import type { Locale } from '../../i18n/locale.js';
import type { PlayerMoney, Spread } from '../../odds/bets.js';
import type { EquityResult } from '../../odds/equity-types.js';
import type { Report, Section, Table } from '../../report/report.js';
import { tabulate } from '../../report/table.js';
import { playerNames } from './showdown.js';

/** The likeliest outcomes get a row each, and the rest share one. */
const MOST_OUTCOMES = 12;

const showAmount = (amount: number, { number }: Locale): string =>
  number(amount, Number.isInteger(amount) ? 0 : 2);

/** A margin is rounded up, so that it never reads as zero. */
const withMargin = (amount: number, margin: number, { number }: Locale): string =>
  number(amount, 2) + (margin > 0 ? ` ±${number(Math.ceil(100 * margin) / 100, 2)}` : '');

const showChance = (chance: number, margin: number, { percent }: Locale): string =>
  percent(chance) + (margin > 0 ? ` ±${percent(Math.ceil(1e4 * margin) / 1e4)}` : '');

export const paidPlayers = ({ players }: EquityResult): PlayerMoney[] =>
  players.filter((player): player is typeof player & PlayerMoney => player.money !== undefined);

/** "AA takes 412.50 on average, for 300 put in." */
export function moneySentence(
  player: PlayerMoney,
  name: string,
  isSettled: boolean,
  locale: Locale,
): string {
  const [money, bet] = [
    withMargin(player.money, player.moneyMargin, locale),
    showAmount(player.bet, locale),
  ];
  return locale.say(
    `${name} takes ${money}${isSettled ? '' : ' on average'}, for ${bet} put in.`,
    `${name} leva ${money}${isSettled ? '' : ' em média'}, tendo posto ${bet}.`,
  );
}

function potsTable({ pots = [] }: EquityResult, names: string[], locale: Locale): Table {
  const { say } = locale;
  const sides = pots.filter(({ seats }) => seats.length < names.length);
  const head = pots.map((pot) => {
    const side = sides.length > 1 ? ` ${sides.indexOf(pot) + 1}` : '';
    return sides.includes(pot)
      ? say('Side pot', 'Pote paralelo') + side
      : say('Main pot', 'Pote principal');
  });
  return {
    title: say('Equity in each pot', 'Equity em cada pote'),
    head: ['', ...head],
    rows: [
      [say('Amount', 'Valor'), ...pots.map(({ amount }) => showAmount(amount, locale))],
      ...names.map((name, at) => [
        name,
        ...pots.map(({ seats, equities, margins }) =>
          seats.includes(at + 1) ? showChance(equities[at], margins[at], locale) : '·',
        ),
      ]),
    ],
  };
}

type MoneyTable = Table<'name' | 'bet' | 'money' | 'profit' | 'returned' | 'cashOut'>;

function moneyTable(
  players: PlayerMoney[],
  names: string[],
  isRun: boolean,
  locale: Locale,
): MoneyTable {
  const { say, signed, number } = locale;
  const hasReturn = players.some(({ returned }) => returned > 0);
  return {
    title: say('What each takes on average', 'Quanto cada um leva em média'),
    ...tabulate(players, {
      name: { head: '', cell: (_, at) => names[at], words: true },
      bet: { head: say('Put in', 'Pôs'), cell: ({ bet }) => showAmount(bet, locale) },
      money: {
        head: say('Takes', 'Leva'),
        cell: ({ money, moneyMargin }) => withMargin(money, moneyMargin, locale),
      },
      profit: { head: say('Profit', 'Lucro'), cell: ({ money, bet }) => signed(money - bet, 2) },
      returned: hasReturn && {
        head: say('Uncalled', 'Devolvido'),
        cell: ({ returned }) => showAmount(returned, locale),
      },
      cashOut: hasReturn &&
        isRun && {
          head: say('Fair cash-out', 'Cash-out justo'),
          cell: ({ cashOut }) => number(cashOut, 2),
        },
    }),
  };
}

function cashOutNote(
  { cashOut, moneyMargin, returned }: PlayerMoney,
  name: string,
  locale: Locale,
): string {
  const price = withMargin(cashOut, moneyMargin, locale);
  const besides =
    returned > 0 ? locale.say(', besides the uncalled bet', ', além da aposta devolvida') : '';
  return locale.say(
    `A fair cash-out for ${name} is ${price}${besides}. A lower offer costs the difference. Rake lowers the fair price by the share that it takes.`,
    `O cash-out justo para ${name} é ${price}${besides}. Uma oferta menor custa a diferença. O rake reduz o preço justo na proporção do que ele tira.`,
  );
}

function runsTable({ once, twice }: PlayerMoney, name: string, locale: Locale): Table {
  const { say, percent } = locale;
  const spreads = [once, twice].filter((spread) => spread !== undefined);
  const outcomeOf = ({ outcomes }: Spread, money: number): Spread['outcomes'][0] | undefined =>
    outcomes.find((outcome) => outcome.money === money);
  const likeliest = spreads.flatMap(({ outcomes }) => outcomes).sort((a, b) => b.chance - a.chance);
  const all = [...new Set(likeliest.map(({ money }) => money))];
  const listed = all
    .slice(0, all.length > MOST_OUTCOMES + 1 ? MOST_OUTCOMES : undefined)
    .sort((a, b) => b - a);
  const rest = ({ outcomes }: Spread): string =>
    percent(
      outcomes.reduce((sum, { money, chance }) => sum + (listed.includes(money) ? 0 : chance), 0),
    );
  return {
    title: say(`${name}: running it once and twice`, `${name}: batendo uma e duas vezes`),
    head: [say('Takes', 'Leva'), say('Once', 'Uma vez'), say('Twice', 'Duas vezes')].slice(
      0,
      1 + spreads.length,
    ),
    rows: [
      ...listed.map((money) => [
        showAmount(money, locale),
        ...spreads.map((spread) => {
          const outcome = outcomeOf(spread, money);
          return outcome ? showChance(outcome.chance, outcome.margin, locale) : '·';
        }),
      ]),
      ...(listed.length < all.length
        ? [[say('Other amounts', 'Outros valores'), ...spreads.map(rest)]]
        : []),
      [
        say('Standard deviation', 'Desvio padrão'),
        ...spreads.map(({ sd, sdMargin }) => withMargin(sd, sdMargin, locale)),
      ],
    ],
  };
}

function runsNote({ runs }: EquityResult, { twice }: PlayerMoney, { say, number }: Locale): string {
  const meaning = twice
    ? say(
        'Run twice, each board plays for half of every pot. The average is the same, and only the swings shrink.',
        'Batendo duas vezes, cada mesa vale metade de cada pote. A média é a mesma, e só a oscilação diminui.',
      )
    : say(
        'The deck has too few cards left to run it twice.',
        'Restam poucas cartas no baralho para bater duas vezes.',
      );
  const basis = runs?.trials
    ? say(
        `These chances are simulated, in ${number(runs.trials)} trials, with 95% margins.`,
        `Estas chances são simuladas, em ${number(runs.trials)} rodadas, com margens de 95%.`,
      )
    : say('These chances are exact.', 'Estas chances são exatas.');
  return `${meaning} ${basis}`;
}

/** For a result with bets. The cash-out and the runs are those of one `player`, counted from 0. */
export function betsBlocks(
  result: EquityResult,
  names: string[],
  player: number,
  locale: Locale,
): { pots: Table; money: MoneyTable; cashOut: Section; runs: Section } {
  const players = paidPlayers(result);
  const [own, name, isRun] = [players[player], names[player], result.runs !== undefined];
  return {
    pots: potsTable(result, names, locale),
    money: moneyTable(players, names, isRun, locale),
    cashOut: isRun && cashOutNote(own, name, locale),
    runs: isRun && [runsTable(own, name, locale), runsNote(result, own, locale)],
  };
}

/** With bets, the answer goes on to the money, and its tables follow that of the players. */
export function withMoney(report: Report, result: EquityResult, locale: Locale): Report {
  const first = paidPlayers(result).at(0);
  if (!first) return report;
  const names = playerNames(result, locale);
  const { why, players, ...rest } = report.blocks;
  // Whoever wins the showdown may have played for the main pot alone.
  const scope = result.pots?.some(({ seats }) => seats.length < names.length)
    ? locale.say('Main pot: ', 'Pote principal: ')
    : '';
  return {
    answer: `${scope}${report.answer} ${moneySentence(first, names[0], !!result.winners, locale)}`,
    blocks: { why, players, ...betsBlocks(result, names, 0, locale), ...rest },
  };
}
