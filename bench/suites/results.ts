import { execFileSync } from 'node:child_process';
import { reviewResults } from '../../dist/import.js';
import { workbook } from '../../src/import/results/testing/workbook.js';
import { time, type Case } from '../case.js';

const HEADER =
  'Network,Player,Game ID,Stake,Date,Entrants,Rake,Game,Structure,Speed,Result,Position,Flags,Currency';

/** A SharkScope export in which about one tournament in seven pays. */
function table(count: number): (string | number)[][] {
  const rows = Array.from({ length: count }, (_, at) => {
    const stake = [5, 10, 20, 50][at % 4];
    const place = 1 + ((at * 7919) % 181);
    const result = Math.round((place <= 27 ? (55 * stake) / place : 0) - stake);
    const date = new Date(Date.UTC(2020, 0, 1) + at * 1_800_000)
      .toISOString()
      .slice(0, 16)
      .replace('T', ' ');
    return [
      'PokerStars',
      'hero',
      1e9 + at,
      stake,
      date,
      181,
      stake / 10,
      'H',
      'No Limit',
      'Turbo',
      result,
      place,
      '',
      'USD',
    ];
  });
  return [HEADER.split(','), ...rows];
}

const SAVERS = {
  CSV: (count: number): Uint8Array => new TextEncoder().encode(table(count).join('\n')),
  xlsx: (count: number): Uint8Array => workbook({ Results: table(count) }),
};

const READ_ONCE = `
  const { reviewResults } = await import('./dist/import.js');
  const { readFileSync } = await import('node:fs');
  await reviewResults({ file: readFileSync(0) });
  console.log(process.resourceUsage().maxRSS / 1024);`;

/** In a process of its own, since making the file takes more memory than reading it. */
const peakMegabytes = (input: Uint8Array): number =>
  Number(execFileSync(process.execPath, ['--input-type=module', '-e', READ_ONCE], { input }));

export const cases: Case[] = Object.entries(SAVERS).flatMap(([format, save]) =>
  [10_000, 100_000].map((count) => ({
    name: `Results, ${count.toLocaleString('en')} rows of ${format}`,
    targetMs: count / (format === 'CSV' ? 100 : 50),
    elsewhere: true,
    async measure() {
      const file = save(count);
      const timing = await time(async () => [(await reviewResults({ file })).groups[0].net]);
      return { ...timing, megabytes: peakMegabytes(file) };
    },
  })),
);
