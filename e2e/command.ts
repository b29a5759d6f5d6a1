import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

export const COMMAND = resolve('dist/cli/ficha.cjs');

export interface Run {
  status: number | null;
  stdout: string;
  stderr: string;
}

/** Runs the built command in English. A single string is split on spaces. */
export function ficha(
  args: string | string[],
  { input = '', env = {} }: { input?: string | Uint8Array; env?: NodeJS.ProcessEnv } = {},
): Run {
  const words = typeof args === 'string' ? args.split(' ') : args;
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...words], {
    input,
    env: { LANG: 'en_US.UTF-8', ...env },
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  return { status, stdout, stderr };
}
