// The outs command for a field that can only hold a count. It would take any other text for a hand.
import { parseAmount } from '../../../src/base/amounts.js';
import type { Command } from '../../../src/commands/command.js';
import { command as outs } from '../../../src/commands/outs.js';

export const command: Pick<Command, 'run'> = {
  run(args, locale) {
    parseAmount(args.words.join(' '), 'outs');
    return outs.run(args, locale);
  },
};
