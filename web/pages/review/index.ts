import { read, readView, report, showEstimate } from '../../../src/calculators/review/index.js';
import type { Review } from '../../../src/review/hands/review.js';
import type { Inputs } from '../../app/address.js';
import { CalculatorWorker } from '../../calculator/client.js';
import { CURRENCY_FIELD } from '../../controls/currency.js';
import { choice, folded, same, text, toggle } from '../../controls/fields.js';
import { BANKROLL, BUFFER, RISK } from '../../money/fields.js';
import { gain, sumsIn } from '../../money/shown.js';
import { mode } from '../../page/mode.js';
import type { CalculatorPage, Headline, View, Working } from '../../page/types.js';
import { askTable, prizeRows } from '../../tournament/table.js';
import { DECISION_FIELDS } from './decision-fields.js';
import { ALL_LABEL, Findings } from './Findings.js';
import { EXAMPLE_FILES, HISTORIES_FIELD } from './histories-field.js';

const NEED_PRIZES = /^(tournament|progressive|max|others|playersLeft|averageStack|spread)/;

function ask(inputs: Inputs): Inputs {
  const { prizes, structure } = askTable(inputs);
  const judging = prizeRows(inputs).length > 0 || Boolean(structure || inputs.seats);
  // Until there are prizes, what goes with them waits.
  const used = Object.entries(inputs).filter(([name]) => judging || !NEED_PRIZES.test(name));
  return {
    ...Object.fromEntries(used),
    prizes: judging ? prizes : undefined,
    structure,
    hero: inputs.hero
      ?.split(';')
      .filter((name) => name.trim())
      .join('\n'),
    currency: inputs.bankroll?.trim() && inputs.currency,
  };
}

function headline({ result, inputs, locale }: View<Review>): Headline {
  const { say, number } = locale;
  const example = !inputs.paths;
  const [first, ...others] = [...result.cash, ...result.tournamentTotals];
  if (!first) {
    const caption =
      result.hands === 1 ? say('hand read', 'mão lida') : say('hands read', 'mãos lidas');
    return { figure: number(result.hands), caption, example };
  }
  const kind =
    result.cash.length > 0 ? say('in cash games', 'no cash') : say('in tournaments', 'em torneios');
  const mixed = others.some(({ currency }) => currency !== first.currency);
  const sums = sumsIn(first.currency, locale);
  const luck = result.cash.at(0)?.luck;
  const lucky = luck ? `; ${say('all-in luck', 'sorte nos all-ins')}: ${gain(sums, luck)}` : '';
  return {
    figure: gain(sums, first.net),
    caption: kind + (mixed && first.currency ? `, ${first.currency}` : '') + lucky,
    example,
  };
}

function working({ result, locale }: View<Review>): Working {
  const { say, number, signed } = locale;
  const cash = result.cash.flatMap(({ hands, winRate, net, luck, adjusted }) => [
    `win rate = ${number((winRate * hands) / 100, 1)} bb / ${number(hands)} × 100 = ${signed(winRate, 2)} bb/100`,
    `${say('adjusted = real − luck', 'ajustado = real − sorte')} = ${signed(net, 2)} − (${signed(luck, 2)}) = ${signed(adjusted.net, 2)}`,
  ]);
  return {
    formulas: [
      say(
        "an all-in's luck = result − (equity × pot − what you put in)",
        'sorte de um all-in = resultado − (equity × pote − o que você pôs)',
      ),
      ...cash,
    ],
    notes: [
      say(
        'Equity is exact, pot by pot, at the moment when the betting ended. Only the cards dealt after that are adjusted for: a cooler, or a bad card with chips still behind, is luck that the adjusted line keeps.',
        'A equity é exata, pote a pote, no momento em que as apostas acabaram. Só as cartas dadas depois disso são ajustadas: um cooler, ou uma carta ruim com fichas para trás, é sorte que a linha ajustada mantém.',
      ),
      say(
        'Call or fold and Push/fold open a hand as if the all-in were its first bet, and against the cards that were shown. To judge the decision, put a range in their place, and give the players left if other tables were playing.',
        'Call ou fold e Push/fold abrem a mão como se o all-in fosse a primeira aposta, e contra as cartas mostradas. Para avaliar a decisão, troque-as por um range, e informe os jogadores restantes se havia outras mesas.',
      ),
    ],
  };
}

const review = mode({
  calculator: 'review',
  // Its own, so that a long read holds up no other page.
  worker: new CalculatorWorker('lasting'),
  read,
  report,
  readView,
  showEstimate,

  example: {},
  exampleFiles: () => Promise.resolve({ paths: EXAMPLE_FILES }),
  fields: [
    HISTORIES_FIELD,
    ...DECISION_FIELDS,
    ...folded(
      text('hero', ['Your screen name', 'Seu nick'], {
        hint: [
          'If the files do not say who you are. Put semicolons between several.',
          'Se os arquivos não dizem quem é você. Separe vários com ponto e vírgula.',
        ],
      }),
      BANKROLL,
      { ...CURRENCY_FIELD, hint: ['Of that bankroll.', 'Dessa banca.'] },
      RISK,
      BUFFER,
      toggle('all', ALL_LABEL, {
        hint: ['Every tournament and skipped hand.', 'Todos os torneios e mãos ignoradas.'],
      }),
      toggle('tripsBeatStraight', [
        'Short deck: trips beat a straight',
        'Short deck: trinca ganha de sequência',
      ]),
      choice(
        'encoding',
        ['Encoding', 'Codificação'],
        [
          ['', same('UTF-8')],
          ['windows-1252', ['windows-1252 (Western)', 'windows-1252 (ocidental)']],
          ['windows-1251', ['windows-1251 (Cyrillic)', 'windows-1251 (cirílico)']],
          ['utf-16le', same('utf-16le')],
        ],
        {
          hint: [
            'For old files whose names look wrong.',
            'Para arquivos antigos com nomes estranhos.',
          ],
        },
      ),
    ),
  ],
  ask,
  headline,
  Picture: Findings,
  blocks: () => [],
  working,
  manual: 'review',
});

export const calculator: CalculatorPage = {
  about: ['Was it luck, or was it my play?', 'Foi sorte ou foi o meu jogo?'],
  modes: [review],
};
