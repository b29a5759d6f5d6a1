// The record of the last release's interface, and what a build has lost of it.
import { readFileSync, writeFileSync } from 'node:fs';
import { typeLosses } from './type-losses.js';

export const RELEASED = 'e2e/released';

/** Each command, and each of its flags with whether it takes a value. The wording is free. */
function commandsAndFlags(help: string): string[] {
  let command = '';
  return help.split('\n').flatMap((line) => {
    const usage = /^ficha( [a-z][a-z-]*)+/.exec(line);
    if (usage) return (command = usage[0]);
    const flag = /^ {2}(--[\w-]+)( \S)?/.exec(line);
    return flag ? `${command} ${flag[1]}${flag[2] ? ' VALUE' : ''}` : [];
  });
}

function addressesAndInputs(text: string): string[] {
  return (text.match(/.+/g) ?? []).flatMap((line) => {
    const [address, ...inputs] = line.split(' ');
    return [address, ...inputs.map((input) => `${address} ${input}`)];
  });
}

type Losses = (released: string, built: string) => string[];

function missing(itemsOf: (text: string) => string[]): Losses {
  return (released, built) => {
    const kept = new Set(itemsOf(built));
    return itemsOf(released).flatMap((item) => (kept.has(item) ? [] : `${item} is gone`));
  };
}

/** For each part of the record: what one text of it has and another lacks, a line for each. */
export const LOSSES = {
  types: typeLosses,
  help: missing(commandsAndFlags),
  addresses: missing(addressesAndInputs),
} satisfies Record<string, Losses>;

export type Part = keyof typeof LOSSES;
export const PARTS = Object.keys(LOSSES) as Part[];

export function lossesSince(folder: string, part: Part, built: string): string[] {
  return LOSSES[part](readFileSync(`${folder}/${part}.txt`, 'utf8'), built);
}

/** Replaces the record in a folder. If anything would be lost, it writes nothing and returns that. */
export function recordRelease(folder: string, built: Record<Part, string>): string[] {
  const losses = PARTS.flatMap((part) => lossesSince(folder, part, built[part]));
  if (losses.length > 0) return losses;
  for (const part of PARTS) writeFileSync(`${folder}/${part}.txt`, built[part]);
  return [];
}
