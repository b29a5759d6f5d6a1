import type { Locale } from '../../i18n/locale.js';
import type { Block, Report, Table } from '../../report/report.js';
import { tabulate, type Column } from '../../report/table.js';
import type { IcmPlayer, IcmResult } from '../../tournament/icm/icm.js';
import { sum } from '../../tournament/prizes/prizes.js';
import { positionOf } from '../../tournament/table/positions.js';
import { amountWriter, prizesBlock, showPlace } from '../prizes/report.js';
import { futureNote } from '../shared/table-report.js';

const PLACES_SHOWN = 10;

/** On one line, with no gap that would read as the end of its column. */
export const showName = (name: string): string => name.replace(/\s+/g, ' ');

/** Cents, or more where the average stack is worth under one, as when prizes are seats. */
export const decimalsFor = ({ pool, players }: IcmResult): number =>
  pool >= players.length ? 2 : 5;

function answerOf(result: IcmResult, { say, number, percent }: Locale): string {
  const { players, pool } = result;
  const leader = players.reduce((a, b) => (b.stack > a.stack ? b : a));
  const value = number(leader.value, decimalsFor(result));
  if (players.every(({ stack }) => stack === leader.stack)) {
    return players.length === 1
      ? say(`${leader.name} has won ${value}.`, `${leader.name} ganhou ${value}.`)
      : say(`Each stack is worth ${value}.`, `Cada stack vale ${value}.`);
  }
  const decimals = leader.chipShare < 0.01 ? 3 : 1;
  const [chips, money] = [
    percent(leader.chipShare, decimals),
    percent(leader.value / pool, decimals),
  ];
  return say(
    `${leader.name} leads with ${chips} of the chips, worth ${value}: ${money} of the money.`,
    `${leader.name} lidera com ${chips} das fichas, que valem ${value}: ${money} do dinheiro.`,
  );
}

function valuesBlock(result: IcmResult, locale: Locale): Table {
  const { say, number, signed, percent } = locale;
  const { players, chips, pool } = result;
  const decimals = decimalsFor(result);
  const stack = amountWriter(
    players.map((player) => player.stack),
    locale,
  );
  const flagged = players.some(({ payJumpMatters }) => payJumpMatters);
  const money = (head: string, key: 'chipValue' | 'value'): Column<IcmPlayer> => ({
    head,
    cell: (player) => number(player[key], decimals),
  });
  const all = number(pool, decimals);
  return tabulate(
    players,
    {
      name: { head: say('Player', 'Jogador'), cell: ({ name }) => showName(name), words: true },
      stack: { head: 'Stack', cell: (player) => stack(player.stack) },
      share: {
        head: say('Chip share', '% das fichas'),
        cell: ({ chipShare }) => percent(chipShare),
      },
      chipValue: money(say('Chip value', 'Valor em fichas'), 'chipValue'),
      value: money(say('ICM value', 'Valor ICM'), 'value'),
      difference: {
        head: say('Difference', 'Diferença'),
        cell: ({ difference }) => signed(difference, decimals),
      },
      jump: flagged && {
        head: say('Jump matters', 'Salto pesa'),
        cell: ({ payJumpMatters }) => (payJumpMatters ? say('yes', 'sim') : say('no', 'não')),
      },
    },
    { name: 'Total', stack: stack(chips), share: percent(1), chipValue: all, value: all },
  );
}

function futureBlocks(result: IcmResult, locale: Locale): Block[] {
  const { say, number, signed, brief } = locale;
  const { players, fgs, blinds } = result;
  if (!fgs || !blinds) return [];
  const decimals = decimalsFor(result);
  const level = blinds.map((blind) => brief(blind, 4)).join('/');
  const table: Table = {
    title: say(`Future games, at blinds of ${level}`, `Mãos futuras, com blinds de ${level}`),
    head: [
      say('Player', 'Jogador'),
      say('Position', 'Posição'),
      'bb',
      say('ICM value', 'Valor ICM'),
      say('FGS value', 'Valor FGS'),
      say('Difference', 'Diferença'),
    ],
    rows: players.map(({ name, stack, value, fgsValue = value }, at) => [
      showName(name),
      positionOf(at + 1, players.length),
      number(stack / blinds[1], 1),
      number(value, decimals),
      number(fgsValue, decimals),
      signed(fgsValue - value, decimals),
    ]),
    textColumns: [0, 1],
  };
  return [table, futureNote(fgs, locale)];
}

function payJumpNote(result: IcmResult, { say, number }: Locale): string[] {
  const { payJump, players } = result;
  if (!payJump) return [];
  const amount = number(payJump.amount, decimalsFor(result));
  const busts = players.length - payJump.place;
  const jump = say(
    `The next pay jump is ${amount}, ${busts === 1 ? 'one elimination' : `${number(busts)} eliminations`} away.`,
    `O próximo salto de prêmio é de ${amount}, a ${busts === 1 ? 'uma eliminação' : `${number(busts)} eliminações`}.`,
  );
  if (!players.some(({ payJumpMatters }) => payJumpMatters)) return [jump];
  return [
    jump +
      say(
        ` It matters when${busts === 1 ? '' : ', per elimination,'} it is over 10% of a player's value: ICM should then change how they play.`,
        ` Ele pesa quando${busts === 1 ? '' : ', por eliminação,'} passa de 10% do valor do jogador: aí o ICM deve mudar o jogo dele.`,
      ),
  ];
}

/** On a bubble no one is safe, whatever the sum rounds to. */
export const chancePaid = (finish: number[], paid: number): number =>
  Math.min(sum(finish.slice(0, paid)), 1 - 1e-12);

function finishBlock({ players, prizes }: IcmResult, locale: Locale): Table | undefined {
  const { say, percent } = locale;
  if (!players[0].finish) return undefined;
  const shown = Math.min(players.length, PLACES_SHOWN);
  const onBubble = prizes.length < players.length;
  const head = [
    say('Player', 'Jogador'),
    ...Array.from({ length: shown }, (_, at) => showPlace(at + 1, locale)),
    ...(onBubble ? [say('Paid', 'Premiado')] : []),
  ];
  const rows = players.map(({ name, finish = [] }) => [
    showName(name),
    ...finish.slice(0, shown).map((chance) => percent(chance, 1)),
    ...(onBubble ? [percent(chancePaid(finish, prizes.length), 1)] : []),
  ]);
  return { title: say('Chance of each place', 'Chance de cada lugar'), head, rows };
}

export function icmReport(
  result: IcmResult,
  locale: Locale,
): Report<'values' | 'payJump' | 'future' | 'prizes' | 'model', { finish?: Table }> {
  return {
    answer: answerOf(result, locale),
    blocks: {
      values: valuesBlock(result, locale),
      payJump: payJumpNote(result, locale),
      future: futureBlocks(result, locale),
      finish: finishBlock(result, locale),
      prizes: prizesBlock(result.prizes, result.pool, locale),
      model: locale.say(
        'An ICM value is an average, not a sure prize. It knows nothing of skill, blinds or position, slightly favours short stacks, and is not for cash games.',
        'O valor ICM é uma média, não um prêmio garantido. Ignora habilidade, blinds e posição, favorece um pouco os stacks curtos e não serve para cash game.',
      ),
    },
  };
}
