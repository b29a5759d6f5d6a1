// `npm run bench [-- WORD...]` times every case of bench/suites, or those whose suite or name has
// one of the words, and prints a Markdown table. It fails if a peer disagrees, never on a time.
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import type { Case, Timing } from './case.js';

const ALONE = '--alone';

async function casesOf(suite: string): Promise<Case[]> {
  return (await import(`./suites/${suite}`)).cases;
}

function measureAlone(suite: string, index: number): Timing & { megabytes: number } {
  const args = [...process.execArgv, process.argv[1], ALONE, suite, String(index)];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8', maxBuffer: 2 ** 28 }));
}

function agree(ours: number[], theirs: number[], tolerance: number): boolean {
  return (
    ours.length === theirs.length &&
    ours.every((value, at) => Math.abs(value - theirs[at]) <= tolerance * Math.abs(value))
  );
}

const figure = (value: number): string =>
  value.toLocaleString('en', { maximumSignificantDigits: 3 });
const verdict = (target: string, met: boolean): string => `${target} ${met ? 'met' : 'MISSED'}`;
const printRow = (cells: string[]): void => console.log(`| ${cells.join(' | ')} |`);

async function report(
  { name, targetMs, unit = 'ms', elsewhere, peers = [] }: Case,
  suite: string,
  index: number,
): Promise<void> {
  const { ms, values, megabytes } = measureAlone(suite, index);
  let ours = [name, `${figure(ms)} ${unit}`, elsewhere ? '' : figure(megabytes)];
  if (peers.length === 0 || targetMs) {
    printRow([
      ...ours,
      '',
      '',
      '',
      targetMs ? verdict(`${figure(targetMs)} ${unit}`, ms <= targetMs) : '',
    ]);
    ours = ['', '', ''];
  }
  for (const { name: peer, target, tolerance = 1e-9, measure } of peers) {
    const theirs = await measure();
    if (!theirs) {
      printRow([...ours, peer, 'not run', '', '']);
    } else if (!agree(values, theirs.values, tolerance)) {
      printRow([...ours, peer, `${figure(theirs.ms)} ms`, 'DISAGREES', '']);
      process.exitCode = 1;
    } else {
      const ratio = theirs.ms / ms;
      const goal = target ? verdict(`${figure(target)}x`, ratio >= target) : '';
      printRow([...ours, peer, `${figure(theirs.ms)} ms`, `${figure(ratio)}x`, goal]);
    }
    ours = ['', '', ''];
  }
}

const words = process.argv.slice(2);
if (words[0] === ALONE) {
  const timing = await (await casesOf(words[1]))[Number(words[2])].measure();
  console.log(JSON.stringify({ ...timing, megabytes: process.resourceUsage().maxRSS / 1024 }));
} else {
  console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0].model}\n`);
  printRow(['Work', 'Ficha', 'Peak MB', 'Peer', 'Its time', 'Ratio', 'Target']);
  printRow(['---', '--:', '--:', '---', '--:', '--:', '---']);
  for (const suite of readdirSync(new URL('suites', import.meta.url))) {
    for (const [index, item] of (await casesOf(suite)).entries()) {
      const label = `${suite} ${item.name}`.toLowerCase();
      if (words.length === 0 || words.some((word) => label.includes(word.toLowerCase()))) {
        await report(item, suite, index);
      }
    }
  }
}
