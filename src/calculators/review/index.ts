import type { ReviewProgress } from '../../review/hands/progress.js';
import { reviewSources, type Review } from '../../review/hands/review.js';
import type { Help } from '../calculator.js';
import { blaming, type Host } from '../host.js';
import type { Options } from './options.js';

export const HELP: Help = {
  usage: ['PATH... [options]', 'CAMINHO... [opções]'],
  about: [
    'Your win rate, statistics, all-in luck, tournament results and push/fold mistakes, from hand histories: files, folders or zips. Reads PokerStars, GGPoker, 888poker, partypoker, Winamax, WPN, iPoker and more, and the app\'s backup. "-" reads pasted hands from standard input.',
    'Seu win rate, suas estatísticas, sua sorte nos all-ins, seus torneios e seus erros de push/fold, a partir de históricos de mãos: arquivos, pastas ou zips. Lê PokerStars, GGPoker, 888poker, partypoker, Winamax, WPN, iPoker e outros, e o backup do app. "-" lê mãos coladas na entrada padrão.',
  ],
  examples: [
    'review hands.zip',
    'review monday.txt tuesday.txt --bankroll 300',
    'review hands.zip --from 2026-04 --position BTN CO --hand AQ+',
    'review final-table.txt --prizes 500 300 200',
  ],
};

export const run = ({ paths, ...options }: Options, host: Host<ReviewProgress>): Promise<Review> =>
  reviewSources(
    () => host.openFiles(paths),
    {
      ...options,
      signal: host.signal,
      onProgress: (estimate) => host.onProgress({ done: estimate.done, estimate }),
    },
    (questions, progress) =>
      host.runJob('spotSolutions', questions, {
        signal: host.signal,
        onProgress: ({ done }) => progress.report(done),
      }),
  ).catch(blaming('paths'));

export { reviewReport as report } from './report.js';
export { OPTIONS, read, readView, showEstimate } from './options.js';
