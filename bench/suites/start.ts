// A simple command is to take no more than twice as long as Node takes to start.
import { execFileSync } from 'node:child_process';
import { time, type Case, type Timing } from '../case.js';

const COMMAND = 'dist/cli/ficha.cjs';

function started(args: string[]): Promise<Timing> {
  return time(() => {
    execFileSync(process.execPath, args, { env: { LANG: 'en_US.UTF-8' } });
    return [];
  }, 30);
}

export const cases: Case[] = [
  'equity AhKh QsQd',
  'pot-odds --pot 10000 --call 3000',
  'icm --stacks 5000 3000 2000 --prizes 500 300 200',
  'bankroll cash --win-rate 5 --sd 80',
].map((line) => ({
  name: `Start to exit: ficha ${line.split(' --')[0]}`,
  elsewhere: true,
  measure: () => started([COMMAND, ...line.split(' ')]),
  peers: [{ name: 'bare node', target: 0.5, measure: () => started(['-e', '']) }],
}));
