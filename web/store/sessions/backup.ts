// The log as the CSV that a backup holds, which `ficha results` also reads.
import { formatLog, parseLog } from '../../../src/import/results/log.js';
import { inputError } from '../../../src/import/results/problems.js';
import { addEntries } from './changes.js';
import { readLog, sessions } from './database.js';

/** Undefined when the log is empty. */
export async function sessionsCsv(): Promise<string | undefined> {
  const entries = await readLog();
  return entries.length > 0 ? formatLog(entries) : undefined;
}

/** Adds the entries that the log lacks, in one transaction. One that was edited since stays as it now is. */
export async function restoreSessions(csv: string): Promise<{ added: number; known: number }> {
  const log = parseLog(csv);
  if (!('entries' in log)) throw inputError('log-damaged', { line: log.faultyLine });
  const { added } = await addEntries(async (entries) => {
    const ids = new Set(await entries.getAllKeys());
    return log.entries.filter(({ id }) => !ids.has(id));
  });
  return { added: added.length, known: log.entries.length - added.length };
}

/** Of entries: sessions, tournaments and transfers. */
export const sessionCount = (): Promise<number> =>
  sessions.use((database) => database.count('entries'));
