// Why a row of a results file is left out.
import type { SkippedRow, SkipReason, Uncalculated } from '../import/results/problems.js';
import { quote } from './catalog.js';
import type { Locale, Phrase } from './locale.js';

const REASONS: Record<SkipReason, Phrase> = {
  title: ['above the header', 'acima do cabeçalho'],
  header: ['the header again', 'cabeçalho repetido'],
  total: ['a total', 'um total'],
  'not-poker': ['not a poker result', 'não é resultado de poker'],
  duplicate: ['the same as an earlier row', 'igual a uma linha anterior'],
  'other-player': ['another player', 'outro jogador'],
  'no-result': ['no amounts', 'sem valores'],
  'amount-missing': [
    'an amount is missing; write 0 for none',
    'falta um valor; escreva 0 se for zero',
  ],
  'amount-unreadable': ['not an amount', 'não é um valor'],
  'date-unreadable': ['not a date with its year', 'não é uma data com ano'],
  'currencies-differ': ['two currencies in one row', 'duas moedas na mesma linha'],
  'amount-split': [
    'one amount cut at its comma, or two cells; quote it if it is one',
    'um valor cortado na vírgula, ou duas células; ponha aspas se for um só',
  ],
  'extra-cells': [
    'more cells than the header; quote any that holds the separator',
    'mais células que o cabeçalho; ponha aspas na que contém o separador',
  ],
};

const FORMULA: Phrase = [
  'a formula with no saved value; open the file in a spreadsheet and save it',
  'uma fórmula sem valor salvo; abra o arquivo numa planilha e salve-o',
];

export function skipReason(
  { reason, column, value, inBankroll }: SkippedRow,
  { say }: Locale,
): string {
  const isFormula = value === ('=?' satisfies Uncalculated);
  const cell = [column && quote(column).slice(1, -1), value && !isFormula && quote(value)]
    .filter(Boolean)
    .join(': ');
  const phrase: Phrase = inBankroll
    ? ['counts only in the bankroll', 'só conta na banca']
    : isFormula
      ? FORMULA
      : REASONS[reason];
  return say(...phrase) + (cell && ` (${cell})`);
}
