import {
  bubbleFactors,
  type BubbleOptions,
  type BubbleResult,
} from '../../tournament/allin/bubble.js';
import type { ArgumentsOf } from '../arguments.js';
import type { Help } from '../calculator.js';
import type { Host } from '../host.js';
import type { OptionTable } from '../option.js';
import { BOUNTY_OPTIONS, FIELD_OPTIONS, readTable } from '../shared/table-options.js';
import { TOURNAMENT_OPTIONS, withPrizes } from '../shared/tournament-options.js';

export const HELP: Help = {
  usage: [
    '[FILE] --stacks LIST --prizes LIST [options]',
    '[ARQUIVO] --stacks LISTA --prizes LISTA [opções]',
  ],
  about: [
    'Who can put pressure on whom: the bubble factor and risk premium of every player at a table against every other.',
    'Quem pode pressionar quem: o bubble factor e o prêmio de risco de cada jogador da mesa contra cada um dos outros.',
  ],
  examples: [
    'bubble --stacks 5000 3000 2500 1500 --prizes 50 30 20',
    'bubble --stacks 60k 40k 25k 8k --players-left 22 --average-stack 30k --seats 20',
  ],
};

export const OPTIONS = {
  ...TOURNAMENT_OPTIONS,
  ...FIELD_OPTIONS,
  ...BOUNTY_OPTIONS,
} satisfies OptionTable;

export const read = async (args: ArgumentsOf<typeof OPTIONS>): Promise<BubbleOptions> =>
  withPrizes(await readTable(args));

export const run = (options: BubbleOptions, host: Host): BubbleResult =>
  bubbleFactors(options, (done) => host.onProgress({ done }));

export { bubbleReport as report } from './report.js';
