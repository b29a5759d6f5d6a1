// What the page shows while the log is empty. It is never stored.
import { parseLog } from '../../../src/import/results/log.js';
import type { StoredEntry } from './database.js';
import csv from './sample.csv?raw';

const log = parseLog(csv);

export const SAMPLE: StoredEntry[] =
  'entries' in log ? log.entries.map((entry, order) => ({ ...entry, order })) : [];
