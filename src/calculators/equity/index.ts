import { parseAmount, readQuantity } from '../../base/amounts.js';
import type { Warning } from '../../base/error.js';
import { currencyWarnings, splitPerSeat } from '../../base/lists.js';
import type { Locale } from '../../i18n/locale.js';
import type { BetsOptions } from '../../odds/bets.js';
import type { EquityOptions, EquityResult } from '../../odds/equity-types.js';
import { METHODS } from '../../odds/plan.js';
import type { ArgumentsOf } from '../arguments.js';
import type { Help } from '../calculator.js';
import { THREADS, type Host, type Threaded } from '../host.js';
import { listFlag, oneOf, parsedFlag, switchFlag, textFlag, type OptionTable } from '../option.js';
import { SPOT_OPTIONS } from '../shared/card-options.js';
import { oneUnitParser } from '../shared/pot-amounts.js';

const VERSUS = /^(?:vs?\.?|x|contra)$/i;

export const HELP: Help = {
  usage: ['HAND_OR_RANGE... [options]', 'MÃO_OU_RANGE... [opções]'],
  about: [
    "Each player's share of the pot, for 2 to 10 players. A player is a hand (AhKh), a range (77+,AQs+,KQs:0.5), a percentage of hands (15%) or random. In Omaha a range is like AA:ds,JT98,QQ+ or KK!A. Put quotes around one that has spaces, ! or *.",
    'A parte do pote de cada jogador, de 2 a 10 jogadores. Um jogador é uma mão (AhKh), um range (77+,AQs+,KQs:0.5), uma porcentagem de mãos (15%) ou random. No Omaha, um range é como AA:ds,JT98,QQ+ ou KK!A. Use aspas se houver espaços, ! ou *. Naipes: s ♠, h ♥, d ♦, c ♣.',
  ],
  examples: [
    'equity AhKh QsQd',
    'equity AhKh 7s7d --board 7h2h9c --next-cards',
    'equity 22+,A2s+,KTs+,ATo+ QQ+,AK --by-hand',
    'equity AA 15% random random',
    'equity 7c7d AhKh QsQd --bets 500 2000 2000 --pot 200',
    'equity AsAhKsKh JdTd9c8c --game omaha',
    'equity JsTs9h8h AA:ds,KK:ds --board Qs7s2d --game plo',
  ],
};

export const OPTIONS = {
  players: { label: ['players', 'players'], words: Infinity },
  ...SPOT_OPTIONS,
  bets: listFlag('LIST', [
    'what each player has put in: adds side pots, running it twice and a fair cash-out',
    'quanto cada um pôs: mostra potes paralelos, bater duas vezes e o cash-out justo',
  ]),
  pot: textFlag('AMOUNT', [
    'with --bets: antes and the chips of those who folded',
    'com --bets: antes e fichas de quem deu fold',
  ]),
  byHand: switchFlag(['equity of each hand in a range', 'equity de cada mão de um range']),
  nextCards: switchFlag(['equity after each next card', 'equity após cada próxima carta']),
  categories: switchFlag([
    'how often each player ends with each hand',
    'com que frequência cada um termina com cada jogo',
  ]),
  hits: switchFlag(['how each range hits the board', 'como cada range acerta a mesa']),
  method: parsedFlag('METHOD', oneOf(METHODS), [
    'auto (default), exact or simulation',
    'auto (padrão), exact ou simulation',
  ]),
  trials: parsedFlag('N', parseAmount, ['showdowns to simulate', 'rodadas a simular']),
  seed: parsedFlag('N', parseAmount, [
    "the simulation's seed (default: 1)",
    'semente da simulação (padrão: 1)',
  ]),
  threads: THREADS,
} satisfies OptionTable;

/** Each bet is one amount. The pot is in the same unit. */
export function readBets(
  bets: string[],
  pot?: string,
): { money: BetsOptions; warnings: Warning[] } {
  const amounts = pot === undefined ? bets : [...bets, pot];
  const parse = oneUnitParser(amounts.filter((text) => readQuantity(text)?.value !== 0));
  return {
    money: {
      bets: bets.length > 0 ? bets.map((bet) => parse(bet, 'bets')) : undefined,
      pot: pot === undefined ? undefined : parse(pot, 'pot'),
    },
    warnings: currencyWarnings(amounts, 'bets'),
  };
}

export function read(args: ArgumentsOf<typeof OPTIONS>): Threaded<EquityOptions> {
  const players = (args.list('players') ?? []).filter((word) => !VERSUS.test(word));
  const words = args.list('bets');
  const { items, warnings: doubts } = words
    ? splitPerSeat(words, 'bets', players.length)
    : { items: [], warnings: [] };
  const { money, warnings } = readBets(
    items.length === 1 ? players.map(() => items[0]) : items,
    args.text('pot'),
  );
  args.warnings.push(...doubts, ...warnings);
  return { players, ...money, ...args.values(OPTIONS) };
}

export const run = (
  { threads, ...options }: Threaded<EquityOptions>,
  host: Host<number[]>,
): Promise<EquityResult> => host.runJob('equity', options, { ...host, threads });

export const showEstimate = (equities: number[], { percent }: Locale): string =>
  `≈ ${equities.map((equity) => percent(equity, 1)).join('  ')}`;

export { equityReport as report } from './report.js';
