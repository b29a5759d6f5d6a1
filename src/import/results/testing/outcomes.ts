// Short ways for tests to read a file and to look at what came of it.
import { expect } from 'vitest';
import { explain } from '../../../api/errors.js';
import type { Play } from '../play.js';
import { readResults, type ResultsFile } from '../read.js';

type File = Uint8Array | string;

export const read = (file: File, options = {}): Promise<ResultsFile> =>
  readResults({ file, ...options });

export const column = ({ plays }: ResultsFile, key: keyof Play): unknown[] =>
  plays.map((play) => (typeof play[key] === 'number' ? Number(play[key].toFixed(6)) : play[key]));

export const nets = async (file: File, options = {}): Promise<unknown[]> =>
  column(await read(file, options), 'net');

export const left = ({ skipped }: ResultsFile): string[] =>
  skipped.map(({ line, reason }) => `${line} ${reason}`);

function expectSentences(problem: Parameters<typeof explain>[0]): void {
  for (const lang of ['en', 'pt-BR'] as const)
    expect(explain(problem, lang)).toMatch(/^(?!.*(undefined|NaN)).{20,}\.$/);
}

/** The codes of the warnings, each of which must have its sentences. */
export function codes({ warnings }: Pick<ResultsFile, 'warnings'>): string[] {
  warnings.forEach(expectSentences);
  return warnings.map(({ code }) => code);
}

export async function refused(file: File, code: string, details = {}, options = {}): Promise<void> {
  const error = await read(file, options).catch((thrown: unknown) => thrown);
  expect(error).toMatchObject({ code, details });
  expectSentences(error as Parameters<typeof explain>[0]);
}
