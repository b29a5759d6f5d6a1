import type { Locale } from '../../i18n/locale.js';
import type { BetOddsResult } from '../../odds/bet-odds.js';
import type { Report, Table } from '../../report/report.js';
import { tabulate } from '../../report/table.js';

/** Cents, and more digits for a pot so small that cents would hide its figures. */
const decimalsFor = (pot: number): number => (pot < 1 ? 4 : 2);

/** What the bet gains or loses, and whether checking does better. It needs a result with `fold`. */
export function valueSentence(result: BetOddsResult, { say, number }: Locale): string {
  const { value = 0, checkValue, pot } = result;
  const [amount, check] = [Math.abs(value), checkValue].map((chips) =>
    number(chips, decimalsFor(pot)),
  );
  const outcome =
    value === 0
      ? say('The bet breaks even.', 'A aposta não ganha nem perde.')
      : value > 0
        ? say(`The bet gains ${amount} on average.`, `A aposta ganha ${amount} em média.`)
        : say(`The bet loses ${amount} on average.`, `A aposta perde ${amount} em média.`);
  return checksBetter(result)
    ? `${outcome} ${say(`Checking it down gains ${check}.`, `Dar check até o fim ganha ${check}.`)}`
    : outcome;
}

export const checksBetter = ({ fold = 1, foldToBeatCheck, checkValue }: BetOddsResult): boolean =>
  checkValue > 0 && fold < foldToBeatCheck - 1e-12;

function answerOf(result: BetOddsResult, locale: Locale): string {
  const { say, percent } = locale;
  const { equity, breakEvenFold, value } = result;
  if (value !== undefined) return valueSentence(result, locale);
  if (breakEvenFold === 0)
    return say(
      'The bet needs no folds: it does not lose even when called.',
      'A aposta não precisa de folds: não perde nem quando é paga.',
    );
  const folds = percent(breakEvenFold);
  return equity > 0
    ? say(`The semi-bluff needs ${folds} folds.`, `O semiblefe precisa de ${folds} de folds.`)
    : say(`A bluff needs ${folds} folds.`, `Um blefe precisa de ${folds} de folds.`);
}

function figuresOf(result: BetOddsResult, { say, percent, brief, signed }: Locale): Table {
  const { pot, bet, equity, fold, value = 0 } = result;
  const gain = (chips: number): string => signed(chips, decimalsFor(pot));
  const rows = [
    [say('Pot before the bet', 'Pote antes da aposta'), brief(pot, 6)],
    [say('Bet', 'Aposta'), brief(bet, 6)],
    [
      say('Folds that a pure bluff needs', 'Folds para um blefe puro'),
      percent(result.pureBluffFold),
    ],
    [say('Minimum defence', 'Defesa mínima'), percent(result.minimumDefence)],
    [
      say('Share of bluffs, on the river', 'Proporção de blefes, no river'),
      percent(result.bluffShare),
    ],
  ];
  if (equity > 0)
    rows.push(
      [say('Your equity when called', 'Sua equity quando pagam'), percent(equity)],
      [say('Value when called', 'Valor quando pagam'), gain(result.calledValue)],
      [say('Folds to break even', 'Folds para empatar'), percent(result.breakEvenFold)],
      [say('Value of checking it down', 'Valor do check até o fim'), gain(result.checkValue)],
      [
        say('Folds to beat checking', 'Folds para superar o check'),
        percent(result.foldToBeatCheck),
      ],
    );
  if (fold !== undefined)
    rows.push(
      [say('The opponent folds', 'O adversário desiste'), percent(fold)],
      [say('Value of betting', 'Valor da aposta'), gain(value)],
    );
  return { rows };
}

export function betReport(
  result: BetOddsResult,
  locale: Locale,
): Report<'figures' | 'model', { sizes: Table; values: Table }> {
  const { say, percent, brief, signed } = locale;
  const { pot, equity, sizes, folds } = result;
  const ofPot = say('Of the pot', 'Do pote');
  return {
    answer: answerOf(result, locale),
    blocks: {
      figures: figuresOf(result, locale),
      sizes: {
        title: say('By bet size', 'Por tamanho de aposta'),
        ...tabulate(sizes, {
          size: { head: ofPot, cell: ({ size }) => percent(size, 0), words: true },
          bet: { head: say('Bet', 'Aposta'), cell: ({ bet }) => brief(bet, decimalsFor(pot)) },
          bluff: {
            head: say('Folds, bluff', 'Folds, blefe'),
            cell: ({ pureBluffFold }) => percent(pureBluffFold, 1),
          },
          semiBluff: equity > 0 && {
            head: say('Folds, your hand', 'Folds, sua mão'),
            cell: ({ breakEvenFold }) => percent(breakEvenFold, 1),
          },
          defence: {
            head: say('Minimum defence', 'Defesa mínima'),
            cell: ({ minimumDefence }) => percent(minimumDefence, 1),
          },
          bluffs: {
            head: say('Bluffs', 'Blefes'),
            cell: ({ bluffShare }) => percent(bluffShare, 1),
          },
        }),
      },
      values: {
        title: say(
          'Value, by how often the opponent folds',
          'Valor, pela frequência de fold do adversário',
        ),
        head: [ofPot, ...folds.map((often) => percent(often, 0))],
        rows: sizes.map(({ size, values }) => [
          percent(size, 0),
          ...values.map((value) => signed(value, pot < 100 ? decimalsFor(pot) : 0)),
        ]),
      },
      model: say(
        'Values are in chips, against giving up the pot. One opponent calls or folds, and nobody bets again. The equity is the same at every size, though a larger bet is called by better hands, and a check keeps worse ones in. Minimum defence and the share of bluffs assume bluffs that cannot win: before the river they are only a guide.',
        'Os valores são em fichas, comparados a desistir do pote. Um só adversário paga ou desiste, e ninguém aposta de novo. A equity é a mesma em todo tamanho, embora uma aposta maior seja paga por mãos melhores, e o check mantenha as piores. A defesa mínima e a proporção de blefes supõem blefes que não podem ganhar: antes do river são só um guia.',
      ),
    },
  };
}
