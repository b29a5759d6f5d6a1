import { equityReport } from '../i18n/reports/equity.js';
import type { Method } from '../odds/plan.js';
import { readSpot, SPOT_FLAGS } from './flags/card.js';
import type { Command } from './command.js';
import { runLongJob, THREADS_FLAG } from './flags/threads.js';

const VERSUS = /^(?:vs?\.?|x|contra)$/i;

export const command: Command = {
  usage: ['HAND_OR_RANGE... [options]', 'MÃO_OU_RANGE... [opções]'],
  about: [
    "Each player's share of the pot, for 2 to 10 players. A player is a hand (AhKh), a range (77+,AQs+,KQs:0.5), a percentage of hands (15%) or random. Put quotes around one that has spaces.",
    'A parte do pote de cada jogador, de 2 a 10 jogadores. Um jogador é uma mão (AhKh), um range (77+,AQs+,KQs:0.5), uma porcentagem de mãos (15%) ou random. Use aspas se houver espaços. Naipes: s ♠, h ♥, d ♦, c ♣.',
  ],
  words: Infinity,
  flags: {
    ...SPOT_FLAGS,
    byHand: { help: ['equity of each hand in a range', 'equity de cada mão de um range'] },
    nextCards: { help: ['equity after each next card', 'equity após cada próxima carta'] },
    categories: {
      help: [
        'how often each player ends with each hand',
        'com que frequência cada um termina com cada jogo',
      ],
    },
    hits: { help: ['how each range hits the board', 'como cada range acerta a mesa'] },
    method: {
      value: 'METHOD',
      help: ['auto (default), exact or simulation', 'auto (padrão), exact ou simulation'],
    },
    trials: { value: 'N', help: ['showdowns to simulate', 'rodadas a simular'] },
    seed: {
      value: 'N',
      help: ["the simulation's seed (default: 1)", 'semente da simulação (padrão: 1)'],
    },
    threads: THREADS_FLAG,
  },
  examples: [
    'equity AhKh QsQd',
    'equity AhKh 7s7d --board 7h2h9c --next-cards',
    'equity 22+,A2s+,KTs+,ATo+ QQ+,AK --by-hand',
    'equity AA 15% random random',
    'equity AsAhKsKh JdTd9c8c --game omaha',
  ],
  async run(args, locale) {
    const options = {
      players: args.words.filter((word) => !VERSUS.test(word)),
      ...readSpot(args),
      method: args.text('method') as Method | undefined,
      trials: args.amount('trials'),
      seed: args.amount('seed'),
      byHand: args.has('byHand'),
      nextCards: args.has('nextCards'),
      categories: args.has('categories'),
      hits: args.has('hits'),
    };
    const result = await runLongJob('equity', options, args, (equities) =>
      equities.map((equity) => locale.percent(equity, 1)).join('  '),
    );
    return { result, report: () => equityReport(result, locale) };
  },
};
