import { parseAmount, parseRate } from '../base/amounts.js';
import { findCurrency } from '../base/currencies.js';
import { splitAmounts } from '../base/lists.js';
import { inputError } from '../base/problems.js';
import { reviewReport } from '../i18n/reports/review.js';
import { inputError as historyError } from '../import/hands/problems.js';
import { currencyCode } from '../import/results/cells.js';
import { reviewSources, type ReviewOptions } from '../review/hands/review.js';
import { inputError as tableError } from '../tournament/allin/problems.js';
import type { Arguments } from './arguments.js';
import type { Command } from './command.js';
import { PLAN_FLAGS, RISK_FLAGS } from './flags/money.js';
import { FIELD_FLAGS } from './flags/table.js';
import { PRIZE_FLAGS, readPrizeFlags } from './flags/tournament.js';

/** A sign on the bankroll names its currency too. */
function readCurrency(args: Arguments): string | undefined {
  const named = args.read('currency', currencyCode);
  const typed = args.read('bankroll', findCurrency);
  if (named && typed && named !== typed)
    throw historyError('bankroll-currency-unplayed', { typed, currencies: [named] });
  return named ?? typed;
}

export const command: Command = {
  usage: ['PATH... [options]', 'CAMINHO... [opções]'],
  about: [
    'Your win rate, all-in luck, tournament results and push/fold mistakes, from hand histories: files, folders or zips. Reads PokerStars, GGPoker, 888poker, partypoker, Winamax, WPN, iPoker, PHH and Open Hand History. "-" reads pasted hands from standard input.',
    'Seu win rate, sua sorte nos all-ins, seus torneios e seus erros de push/fold, a partir de históricos de mãos: arquivos, pastas ou zips. Lê PokerStars, GGPoker, 888poker, partypoker, Winamax, WPN, iPoker, PHH e Open Hand History. "-" lê mãos coladas na entrada padrão.',
  ],
  words: Infinity,
  fieldNames: { paths: ['PATH', 'CAMINHO'] },
  flags: {
    hero: {
      value: 'NAME',
      many: true,
      help: [
        'whose play to review (default: the player whose cards the file shows)',
        'de quem é o jogo (padrão: o jogador cujas cartas o arquivo mostra)',
      ],
    },
    all: {
      help: [
        'list every all-in, tournament, mistake and skipped hand',
        'lista todos os all-ins, torneios, erros e mãos ignoradas',
      ],
    },
    ...PRIZE_FLAGS,
    tournament: {
      value: 'ID',
      help: ['the tournament that the prizes are for', 'o torneio a que os prêmios se referem'],
    },
    ...FIELD_FLAGS,
    progressive: {
      value: 'PERCENT',
      help: [
        "count the hands' bounties, with this share going on the winner's head",
        'conta os bounties das mãos, com esta parte indo para a cabeça de quem elimina',
      ],
    },
    maxStack: {
      value: 'BB',
      help: ['the deepest stack to judge (default 15)', 'o maior stack a avaliar (padrão 15)'],
    },
    maxSpots: {
      value: 'N',
      help: [
        'the most push/fold spots to solve (default 100)',
        'o máximo de situações de push/fold a resolver (padrão 100)',
      ],
    },
    encoding: {
      value: 'NAME',
      help: ['for old files: windows-1252', 'para arquivos antigos: windows-1252'],
    },
    tripsBeatStraight: {
      help: ['short deck: trips beat a straight', 'short deck: trinca vence sequência'],
    },
    ...RISK_FLAGS,
    buffer: PLAN_FLAGS.buffer,
    currency: {
      value: 'CODE',
      help: ['the currency of --bankroll', 'a moeda de --bankroll'],
    },
  },
  examples: [
    'review hands.zip',
    'review monday.txt tuesday.txt --bankroll 300',
    'review final-table.txt --prizes 500 300 200',
  ],
  async run(args, { say, number }) {
    const { host, words } = args;
    if (words.length === 0) throw inputError('option-missing', { field: 'paths' });
    const { prizes, warnings = [] } = (await readPrizeFlags(args)) ?? {};
    if (args.has('progressive') && warnings.some(({ code }) => /^prizes-in-/.test(code)))
      throw tableError('bounties-need-money', { field: 'progressive' });
    const others = args.list('others');
    const options: ReviewOptions = {
      hero: args.list('hero'),
      prizes,
      tournament: args.text('tournament')?.replace(/^#/, ''),
      others: others && splitAmounts(others, 'others').map((stack) => parseAmount(stack, 'others')),
      playersLeft: args.amount('playersLeft'),
      averageStack: args.amount('averageStack'),
      spread: args.fraction('spread'),
      progressive: args.fraction('progressive'),
      maxStack: args.read('maxStack', (token, field) =>
        parseRate(token.replace(/ ?bb$/i, ''), field),
      ),
      maxSpots: args.amount('maxSpots'),
      encoding: args.text('encoding'),
      tripsBeatStraight: args.has('tripsBeatStraight'),
      risk: args.fraction('risk'),
      buffer: args.fraction('buffer'),
      bankroll: args.amount('bankroll'),
      currency: readCurrency(args),
      onProgress: ({ stage, done, hands }) =>
        host.showProgress(
          done,
          stage === 'reading' ? `${number(hands)} ${say('hands', 'mãos')}` : 'push/fold',
        ),
    };
    const result = await reviewSources(
      () => host.openFiles(words),
      options,
      (questions) => host.runJob('rulings', questions, undefined, () => ''),
    ).finally(() => host.showProgress(1, ''));
    result.warnings.push(...warnings);
    return { result, report: (locale) => reviewReport(result, locale, args.has('all')) };
  },
};
