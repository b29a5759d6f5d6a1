// A command of the worker alone: it reads a pasted table, for a page to fill its fields with.
import { FichaError } from '../../src/base/error.js';
import type { Arguments } from '../../src/commands/arguments.js';
import type { Command } from '../../src/commands/command.js';
import { readBlinds } from '../../src/commands/flags/table.js';
import {
  readPrizeFlags,
  readTournament,
  type Tournament,
} from '../../src/commands/flags/tournament.js';

async function readPrizes(args: Arguments): Promise<Tournament> {
  return { warnings: [], ...(await readPrizeFlags(args, args.words[0])) };
}

/** A structure file has no stacks, and is welcome all the same. */
function readStacks(args: Arguments): Promise<Tournament> {
  return readTournament(args, readBlinds(args).blinds?.[1]).catch((error: unknown) => {
    if (!(error instanceof FichaError) || error.code !== 'table-missing') throw error;
    return readPrizes(args).catch((second: FichaError) => {
      throw second.code === 'table-missing' ? error : second;
    });
  });
}

export const command: Pick<Command, 'run'> = {
  async run(args) {
    const result = await (args.text('kind') === 'prizes' ? readPrizes(args) : readStacks(args));
    return { result, report: () => ({ answer: '', blocks: [] }) };
  },
};
