import type { DealMethod, DealResult } from '../../tournament/deals/deal.js';
import { METHOD_NAMES } from '../deal-methods.js';
import type { Locale } from '../locale.js';
import type { Report, Table, Verbatim } from '../report.js';
import { showName } from './icm.js';
import { amountWriter, prizesBlock } from './prizes.js';

const METHODS = Object.keys(METHOD_NAMES) as DealMethod[];
const NAMED_IN_ANSWER = 4;

/** One decimal does not look like money, and three would read as thousands. */
export const shownDecimals = ({ decimals }: DealResult): number => decimals + (decimals % 2);

function answerOf(result: DealResult, method: DealMethod, locale: Locale): string {
  const { say, number, list } = locale;
  const { players, deals, leave } = result;
  const money = (amount: number): string => number(amount, shownDecimals(result));
  const paid = deals[method];
  const [most, least] = [money(Math.max(...paid)), money(Math.min(...paid))];
  let shares = say(`from ${most} down to ${least}`, `de ${most} até ${least}`);
  if (most === least) shares = say(`${most} each`, `${most} para cada um`);
  else if (players.length <= NAMED_IN_ANSWER) {
    shares = list(players.map(({ name }, at) => `${money(paid[at])} ${say('to', 'para')} ${name}`));
  }
  const rest = say(
    `, with ${money(leave)} left to play for`,
    `, com ${money(leave)} ainda em jogo`,
  );
  return `${say(...METHOD_NAMES[method])}: ${shares}${leave > 0 ? rest : ''}.`;
}

function dealBlocks(result: DealResult, locale: Locale): Table[] {
  const { say, number, signed } = locale;
  const { players, deals, differences, shared } = result;
  const decimals = shownDecimals(result);
  const stacks = players.map(({ stack }) => stack);
  const chips = amountWriter(stacks, locale);
  const heads = METHODS.map((method) => say(...METHOD_NAMES[method]));
  const total = [
    'Total',
    chips(stacks.reduce((a, b) => a + b)),
    ...METHODS.map(() => number(shared, decimals)),
  ];
  const amounts = players.map(({ name, stack }, seat) => [
    showName(name),
    chips(stack),
    ...METHODS.map((method) => number(deals[method][seat], decimals)),
  ]);
  return [
    { head: [say('Player', 'Jogador'), 'Stack', ...heads], rows: [...amounts, total] },
    {
      title: say('Gain or loss against ICM', 'Ganho ou perda em relação ao ICM'),
      head: [say('Player', 'Jogador'), ...heads.slice(1)],
      rows: players.map(({ name }, seat) => [
        showName(name),
        ...METHODS.slice(1).map((method) => signed(differences[method][seat], decimals)),
      ]),
    },
  ];
}

function roundingNote(result: DealResult, { say, number, brief, list }: Locale): string {
  const { round, remainder, players } = result;
  const rule = say(
    `Amounts are multiples of ${brief(round, 8)}. Those nearest the next multiple round up, and of equals the one listed first, until the total is exact.`,
    `Os valores são múltiplos de ${brief(round, 8)}. Sobem os mais próximos do múltiplo seguinte e, no empate, o primeiro da lista, até fechar o total.`,
  );
  if (!remainder) return rule;
  const amount = number(remainder.amount, shownDecimals(result));
  const takers = list(
    METHODS.map(
      (method) => `${players[remainder.seats[method] - 1].name} (${say(...METHOD_NAMES[method])})`,
    ),
  );
  return say(
    `${rule} The odd ${amount} is in the amount of whoever lost most by rounding: ${takers}.`,
    `${rule} A sobra de ${amount} está no valor de quem mais perdeu no arredondamento: ${takers}.`,
  );
}

/** `write` may add a currency to the amounts. */
export function summaryBlock(
  result: DealResult,
  method: DealMethod,
  locale: Locale,
  write = locale.number,
): Verbatim {
  const { say } = locale;
  const { players, deals, leave, pool } = result;
  const money = (amount: number): string => write(amount, shownDecimals(result));
  const chips = amountWriter(
    players.map(({ stack }) => stack),
    locale,
  );
  return {
    title: say('To send to the table', 'Para enviar à mesa'),
    lines: [
      `${say('Deal', 'Acordo')}: ${say(...METHOD_NAMES[method])}`,
      ...players.map(
        ({ name, stack }, seat) =>
          `${showName(name)} (${chips(stack)} ${say('chips', 'fichas')}): ${money(deals[method][seat])}`,
      ),
      ...(leave > 0
        ? [`${say('Left for the winner', 'Fica para o campeão')}: ${money(leave)}`]
        : []),
      `Total: ${money(pool)}`,
    ],
  };
}

/** `method` is the deal that the answer and the summary give. */
export function dealReport(result: DealResult, method: DealMethod, locale: Locale): Report {
  const saved = locale.brief(result.guaranteed, 8);
  return {
    answer: answerOf(result, method, locale),
    blocks: [
      ...dealBlocks(result, locale),
      prizesBlock(result.prizes, result.pool, locale),
      locale.say(
        `ICM pays what each stack wins on average, ignoring skill, blinds and position. Chip chop shares all the money by chips. Save and chop first gives everyone the guaranteed ${saved}; PokerStars calls that one "chip chop".`,
        `O ICM paga o que cada stack ganha em média, sem contar habilidade, blinds e posição. O chip chop divide todo o dinheiro pelas fichas. O save and chop antes dá a cada um os ${saved} garantidos; é o que o PokerStars chama de "chip chop".`,
      ),
      roundingNote(result, locale),
      summaryBlock(result, method, locale),
    ],
  };
}
