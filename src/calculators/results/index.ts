import { MAX_FILE_BYTES } from '../../import/results/sheet.js';
import { reviewResults, type ResultsReview } from '../../review/results/results.js';
import type { Help } from '../calculator.js';
import { blaming, type Host } from '../host.js';
import type { Options } from './options.js';

export const HELP: Help = {
  usage: ['FILE [options]', 'ARQUIVO [opções]'],
  about: [
    'Your profit, win rate or ROI, worst downswing, running bankroll and the stake that it supports, from a CSV, TSV or xlsx file of cash sessions or tournaments. Reads SharkScope, Poker Bankroll Tracker, tracker reports, the app’s log and your own sheet. "-" reads standard input.',
    'Seu lucro, win rate ou ROI, pior downswing, a banca atual e o limite que ela sustenta, a partir de um arquivo CSV, TSV ou xlsx de sessões de cash ou torneios. Lê SharkScope, Poker Bankroll Tracker, relatórios de trackers, o registro do app e a sua planilha. "-" lê a entrada padrão.',
  ],
  examples: [
    'results results.csv',
    'results poker.xlsx --bankroll 5000 --risk 1%',
    'results results.csv --currency BRL --rates USD=5.40',
    'results results.csv --columns net=Saldo --date-order dmy',
  ],
};

export const run = ({ file, ...options }: Options, host: Host): Promise<ResultsReview> =>
  host
    .readBytes(file, MAX_FILE_BYTES)
    .then((bytes) =>
      reviewResults({ ...options, file: bytes }, (done) => host.onProgress({ done })),
    )
    .catch(blaming('file'));

export { resultsReport as report } from './report.js';
export { OPTIONS, read } from './options.js';
