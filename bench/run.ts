// `npm run bench [-- WORD...]` times every case of bench/suites, or those whose suite or name has
// one of the words, and prints a Markdown table. It fails if a peer disagrees, never on a time.
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import type { Case, Timing } from './case.js';

const ALONE = '--alone';
const ROUNDS = 3;
/** No further round starts after this long. */
const ROUNDS_MS = 10_000;

async function casesOf(suite: string): Promise<Case[]> {
  return (await import(`./suites/${suite}`)).cases;
}

function measureAlone(suite: string, index: number): Timing {
  const args = [process.argv[1], ALONE, suite, String(index)];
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

/** Ficha and its peers take turns, and each keeps its best round, so that a slow spell hits neither alone. */
async function race(
  { peers = [] }: Case,
  suite: string,
  index: number,
): Promise<[Timing, ...(Timing | undefined)[]]> {
  const rounds: (Timing | undefined)[][] = [];
  const end = performance.now() + ROUNDS_MS;
  while (rounds.length < ROUNDS && performance.now() < end) {
    const round: (Timing | undefined)[] = [measureAlone(suite, index)];
    for (const { measure } of peers) round.push(await measure());
    rounds.push(round);
  }
  return rounds.reduce((best, round) =>
    best.map((timing, at) =>
      (round[at]?.ms ?? Infinity) < (timing?.ms ?? 0) ? round[at] : timing,
    ),
  ) as [Timing];
}

async function report(item: Case, suite: string, index: number): Promise<void> {
  const { name, targetMs, unit = 'ms', peers = [] } = item;
  const [{ ms, values, megabytes }, ...others] = await race(item, suite, index);
  let ours = [name, `${figure(ms)} ${unit}`, megabytes ? figure(megabytes) : ''];
  let goal = targetMs ? verdict(`${figure(targetMs)} ${unit}`, ms <= targetMs) : '';
  if (peers.length === 0) printRow([...ours, '', '', '', goal]);
  peers.forEach(({ name: peer, target, tolerance = 1e-9 }, at) => {
    const theirs = others[at];
    if (!theirs) {
      printRow([...ours, peer, 'not run', '', goal]);
    } else if (!agree(values, theirs.values, tolerance)) {
      printRow([...ours, peer, `${figure(theirs.ms)} ms`, 'DISAGREES', goal]);
      process.exitCode = 1;
    } else {
      const ratio = theirs.ms / ms;
      if (target) goal = verdict(`${figure(target)}x`, ratio >= target);
      printRow([...ours, peer, `${figure(theirs.ms)} ms`, `${figure(ratio)}x`, goal]);
    }
    [ours, goal] = [['', '', ''], ''];
  });
}

const words = process.argv.slice(2);
if (words[0] === ALONE) {
  const { measure, elsewhere } = (await casesOf(words[1]))[Number(words[2])];
  const timing = await measure();
  const megabytes = elsewhere ? timing.megabytes : process.resourceUsage().maxRSS / 1024;
  console.log(JSON.stringify({ ...timing, megabytes }));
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
