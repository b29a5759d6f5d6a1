import { METHOD_NAMES } from '../../i18n/deal-methods.js';
import type { Locale } from '../../i18n/locale.js';
import type { Report, Table, Verbatim } from '../../report/report.js';
import { tabulate, type Column } from '../../report/table.js';
import type { DealMethod, DealResult } from '../../tournament/deals/deal.js';
import { showName } from '../icm/report.js';
import { amountWriter, prizesBlock } from '../prizes/report.js';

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

interface DealTables {
  deals: Table<'name' | 'stack' | DealMethod>;
  differences: Table;
}

/** With `totalled`, the table of deals ends in their sums. */
export function dealTables(result: DealResult, locale: Locale, totalled = true): DealTables {
  const { say, number, signed } = locale;
  const { players, deals, differences, shared } = result;
  const decimals = shownDecimals(result);
  const stacks = players.map(({ stack }) => stack);
  const chips = amountWriter(stacks, locale);
  const name: Column<DealResult['players'][0]> = {
    head: say('Player', 'Jogador'),
    cell: (player) => showName(player.name),
    words: true,
  };
  const byMethod = <Value>(of: (method: DealMethod) => Value): Record<DealMethod, Value> => ({
    icm: of('icm'),
    chipChop: of('chipChop'),
    saveAndChop: of('saveAndChop'),
    even: of('even'),
  });
  const amounts = (
    of: DealResult['deals'],
    show: typeof number,
  ): Record<DealMethod, Column<unknown>> =>
    byMethod((method) => ({
      head: say(...METHOD_NAMES[method]),
      cell: (_, seat) => show(of[method][seat], decimals),
    }));
  const total = {
    name: 'Total',
    stack: chips(stacks.reduce((a, b) => a + b)),
    ...byMethod(() => number(shared, decimals)),
  };
  return {
    deals: tabulate(
      players,
      {
        name,
        stack: { head: 'Stack', cell: ({ stack }) => chips(stack) },
        ...amounts(deals, number),
      },
      totalled ? total : undefined,
    ),
    differences: {
      title: say('Gain or loss against ICM', 'Ganho ou perda em relação ao ICM'),
      ...tabulate(players, { name, ...amounts(differences, signed), icm: false }),
    },
  };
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
export function dealReport(
  result: DealResult,
  locale: Locale,
  method: DealMethod = 'icm',
): Report<'deals' | 'differences' | 'prizes' | 'methods' | 'rounding' | 'summary'> {
  const saved = locale.brief(result.guaranteed, 8);
  return {
    answer: answerOf(result, method, locale),
    blocks: {
      ...dealTables(result, locale),
      prizes: prizesBlock(result.prizes, result.pool, locale),
      methods: locale.say(
        `ICM pays what each stack wins on average, ignoring skill, blinds and position. Chip chop shares all the money by chips. Save and chop first gives everyone the guaranteed ${saved}; PokerStars calls that one "chip chop".`,
        `O ICM paga o que cada stack ganha em média, sem contar habilidade, blinds e posição. O chip chop divide todo o dinheiro pelas fichas. O save and chop antes dá a cada um os ${saved} garantidos; é o que o PokerStars chama de "chip chop".`,
      ),
      rounding: roundingNote(result, locale),
      summary: summaryBlock(result, method, locale),
    },
  };
}
