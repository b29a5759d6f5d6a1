// The interface of the build, in the form in which a release records it.
import { ficha } from './command.js';
import { publicTypes } from './public-types.js';
import type { Part } from './release.js';
import type { Mode } from '../web/app/arrival.js';

/** The main help, and that of each command that it lists. */
function help(): string {
  const main = ficha('--help').stdout;
  const names = main.match(/(?<=^ {2})[a-z-]+( [a-z-]+)*(?= {2})/gm) ?? [];
  return [main, ...names.map((name) => ficha(`${name} --help`).stdout)].join('\n');
}

interface PageMode {
  address: string;
  command: string;
  inputs: string[];
}

/** Each mode of each calculator page, with the names of its inputs. */
export async function pageModes(): Promise<PageMode[]> {
  const { PAGES } = await import('../web/app/pages.js');
  const pages = await Promise.all(
    Object.entries(PAGES).map(async ([page, load]) => [page, await load()]),
  );
  return pages.flatMap(([page, { modes = [] }]) =>
    modes.map(({ id, calculator, inputs }: Mode) => ({
      address: `#/${page}${id ? `/${id}` : ''}`,
      command: calculator,
      inputs: inputs.toSorted(),
    })),
  );
}

async function addresses(): Promise<string> {
  const modes = await pageModes();
  return modes.map(({ address, inputs }) => `${[address, ...inputs].join(' ')}\n`).join('');
}

export const BUILT: Record<Part, () => string | Promise<string>> = {
  types: publicTypes,
  help,
  addresses,
};
