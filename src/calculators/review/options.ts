// The options and their reader, which a page loads without the engine.
import { parseAmount, parseFraction, parseRate } from '../../base/amounts.js';
import type { Locale } from '../../i18n/locale.js';
import { inputError as historyError } from '../../import/hands/problems.js';
import type { ReviewControls, ReviewProgress } from '../../review/hands/progress.js';
import type { ReviewOptions } from '../../review/hands/review.js';
import { inputError as tableError } from '../../tournament/allin/problems.js';
import type { ArgumentsOf } from '../arguments.js';
import { PLAN_OPTIONS, readBankrollCurrency, RISK_OPTIONS } from '../bankroll/options.js';
import {
  asText,
  listFlag,
  parsedFlag,
  required,
  switchFlag,
  textFlag,
  type OptionTable,
} from '../option.js';
import { PRIZE_OPTIONS, prizesAreMoney, readPrizeOptions } from '../shared/prize-options.js';
import { FIELD_OPTIONS, readField } from '../shared/table-options.js';
import { FILTERS, readFilters } from './filter-options.js';

export const OPTIONS = {
  paths: { label: ['PATH', 'CAMINHO'], words: Infinity },
  hero: listFlag('NAME', [
    'whose play to review (default: the player whose cards the file shows)',
    'de quem é o jogo (padrão: o jogador cujas cartas o arquivo mostra)',
  ]),
  ...FILTERS,
  all: switchFlag([
    'list every starting hand, all-in, tournament, mistake and skipped hand',
    'lista todas as mãos iniciais, all-ins, torneios, erros e mãos ignoradas',
  ]),
  ...PRIZE_OPTIONS,
  tournament: parsedFlag('ID', (token) => token.replace(/^#/, ''), [
    'the tournament that the prizes are for',
    'o torneio a que os prêmios se referem',
  ]),
  ...FIELD_OPTIONS,
  progressive: parsedFlag('PERCENT', parseFraction, [
    "count the hands' bounties, with this share going on the winner's head",
    'conta os bounties das mãos, com esta parte indo para a cabeça de quem elimina',
  ]),
  maxStack: parsedFlag('BB', parseRate, [
    'the deepest stack to judge (default 15)',
    'o maior stack a avaliar (padrão 15)',
  ]),
  maxSpots: parsedFlag('N', parseAmount, [
    'the most push/fold spots to solve (default 100)',
    'o máximo de situações de push/fold a resolver (padrão 100)',
  ]),
  encoding: parsedFlag('NAME', asText, [
    'for old files: windows-1252',
    'para arquivos antigos: windows-1252',
  ]),
  tripsBeatStraight: switchFlag([
    'short deck: trips beat a straight',
    'short deck: trinca vence sequência',
  ]),
  ...RISK_OPTIONS,
  buffer: PLAN_OPTIONS.buffer,
  currency: textFlag('CODE', ['the currency of --bankroll', 'a moeda de --bankroll']),
} satisfies OptionTable;

export type Options = Omit<ReviewOptions, keyof ReviewControls> & { paths: string[] };

export async function read(args: ArgumentsOf<typeof OPTIONS>): Promise<Options> {
  const paths = required(args.list('paths'), 'paths');
  const prizes = await readPrizeOptions(args);
  if (args.has('progressive') && !prizesAreMoney(args))
    throw tableError('bounties-need-money', { field: 'progressive' });
  return {
    ...args.values(OPTIONS, { ...PRIZE_OPTIONS, all: OPTIONS.all }),
    ...readField(args, ['1']),
    ...readFilters(args),
    paths,
    prizes,
    hero: args.list('hero'),
    bankroll: args.read('bankroll', parseAmount),
    currency: readBankrollCurrency(args, (details) =>
      historyError('bankroll-currency-unplayed', details),
    ),
  };
}

/** Whether lists are given in full. */
export const readView = (args: ArgumentsOf<typeof OPTIONS>): boolean => args.has('all');

export const showEstimate = ({ stage, hands }: ReviewProgress, { say, number }: Locale): string =>
  stage === 'reading' ? `${number(hands)} ${say('hands', 'mãos')}` : 'push/fold';
