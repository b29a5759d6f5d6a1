import { readFileSync } from 'node:fs';
import { netOf } from '../../hand.js';
import { readAll } from '../../testing/read-all.js';

export const fixture = (name: string): string =>
  readFileSync(`src/import/hands/sites/fixtures/${name}`, 'utf8');

/** For each hand, every player's net in cents by name; then the reason for each that is skipped. */
export async function figures(text: string): Promise<(Record<string, number> | string)[]> {
  const { hands, skipped } = await readAll(text);
  return [
    ...hands.map(({ players }) => Object.fromEntries(players.map((p) => [p.name, netOf(p)]))),
    ...skipped.map(({ reason }) => reason),
  ];
}
