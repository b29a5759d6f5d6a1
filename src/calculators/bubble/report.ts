import type { Locale } from '../../i18n/locale.js';
import type { Report, Table } from '../../report/report.js';
import type { BubblePair, BubbleResult } from '../../tournament/allin/bubble.js';
import { bountyBlocks, decimalsFor, tournamentNotes } from '../shared/table-report.js';

const HIGHEST_FACTOR = 1000;

function answerOf({ pairs, players }: BubbleResult, { say, percent }: Locale): string {
  const { seat, against, requiredEquity } = pairs.reduce((worst, pair) =>
    (pair.requiredEquity ?? -1) > (worst.requiredEquity ?? -1) + 1e-12 ? pair : worst,
  );
  if (requiredEquity === null) {
    return say(
      'No difference: winning and losing are worth the same to everyone.',
      'Tanto faz: ganhar e perder valem o mesmo para todos.',
    );
  }
  if (pairs.every(({ riskPremium }) => !riskPremium)) {
    return say(
      'There is no pressure: everyone needs 50% equity, as in chips.',
      'Não há pressão: todos precisam de 50% de equity, como em fichas.',
    );
  }
  const [name, other, need] = [
    players[seat - 1].name,
    players[against - 1].name,
    percent(requiredEquity),
  ];
  return say(
    `The most pressure is on ${name}, who needs ${need} equity to call ${other}.`,
    `A maior pressão está sobre ${name}, que precisa de ${need} de equity para pagar ${other}.`,
  );
}

interface PairFigure {
  title: string;
  show: (pair: BubblePair) => string;
}

export function pairFigures({
  say,
  number,
  signed,
}: Locale): Record<'factor' | 'premium', PairFigure> {
  const showFactor = ({ bubbleFactor, risked }: BubblePair): string => {
    if (bubbleFactor === null && risked === 0) return '=';
    return bubbleFactor === null || bubbleFactor > HIGHEST_FACTOR
      ? `>${number(HIGHEST_FACTOR)}`
      : number(bubbleFactor, 2);
  };
  return {
    factor: {
      title: say('Bubble factor (row calls column)', 'Bubble factor (a linha paga a coluna)'),
      show: showFactor,
    },
    premium: {
      title: say('Risk premium, in points of equity', 'Prêmio de risco, em pontos de equity'),
      show: ({ riskPremium }) => (riskPremium === null ? '=' : signed(100 * riskPremium, 1)),
    },
  };
}

export function bubbleReport(
  result: BubbleResult,
  locale: Locale,
): Report<'values' | 'factors' | 'premiums' | 'meaning' | 'bounties' | 'tournament'> {
  const { say, number, brief } = locale;
  const { factor, premium } = pairFigures(locale);
  const { players, pairs } = result;
  const seats = players.map((_, at) => at + 1);
  const matrix = ({ title, show }: PairFigure): Table => ({
    title,
    head: ['', ...players.map(({ name }) => name)],
    rows: players.map(({ name }, at) => [
      name,
      ...pairs
        .filter(({ seat }) => seat === at + 1)
        .map(show)
        .toSpliced(at, 0, '·'),
    ]),
  });
  const decimals = decimalsFor(Math.max(...players.map(({ value }) => value)));
  const indifferent = pairs.some(({ riskPremium }) => riskPremium === null);
  return {
    answer: answerOf(result, locale),
    blocks: {
      values: {
        caption: say('ICM values', 'Valores ICM'),
        head: [say('Player', 'Jogador'), 'Stack', say('Value', 'Valor')],
        rows: players.map(({ name, stack, value }) => [
          name,
          brief(stack),
          number(value, decimals),
        ]),
      },
      factors: matrix(factor),
      premiums: matrix(premium),
      meaning:
        say(
          'The bubble factor is the value risked over the value gained in an all-in without blinds. The risk premium is the equity needed above 50%.',
          'O bubble factor é o valor arriscado dividido pelo valor a ganhar em um all-in sem blinds. O prêmio de risco é a equity necessária acima de 50%.',
        ) + (indifferent ? say(' "=" means no difference.', ' "=" quer dizer que tanto faz.') : ''),
      bounties: bountyBlocks(result, seats, locale),
      tournament: tournamentNotes(result, locale),
    },
  };
}
