// The two kinds of JSON that hold prizes: HRC's structure file, and Ficha's own results.
import type { Warning } from '../../base/error.js';
import type { Tier } from '../../tournament/prizes/tiers.js';
import { inputError, warning } from './problems.js';

type Json = Record<string, unknown>;

export interface Saved {
  players: { name?: unknown; stack?: unknown }[];
  tiers: Tier[];
  warnings: Warning[];
}

const isObject = (value: unknown): value is Json => typeof value === 'object' && value !== null;
const objectsIn = (list: unknown): Json[] => (Array.isArray(list) ? list.filter(isObject) : []);
const nameOf = ({ name }: Json): string => (typeof name === 'string' ? name : '');

function unreadable(): never {
  throw inputError('structure-file-unreadable', {});
}

function parse(text: string): Json {
  try {
    return JSON.parse(text) as Json;
  } catch {
    return unreadable();
  }
}

/** Those of every folder, outermost first. */
function structuresIn(root: Json): Json[] {
  const folders = [root];
  for (const folder of folders) for (const inner of objectsIn(folder.folders)) folders.push(inner);
  return folders.flatMap((folder) => objectsIn(folder.structures));
}

function choose(structures: Json[], pick: string | undefined): Json {
  if (structures.length === 0) unreadable();
  const named = structures.filter(
    (structure) => pick === undefined || nameOf(structure).toLowerCase() === pick.toLowerCase(),
  );
  const chosen = named.length === 1 ? named[0] : structures[Number(pick) - 1];
  if (chosen) return chosen;
  throw inputError('structure-unclear', { names: structures.map(nameOf) });
}

/** A place that is left out pays the same as the one before it. */
function tiersOf(prizes: unknown): Tier[] {
  if (!isObject(prizes)) unreadable();
  // Keys that are whole numbers come in rising order.
  const entries = Object.entries(prizes);
  return entries.map(([key, value], at) => {
    if (typeof value !== 'number' || !/^\d+$/.test(key)) unreadable();
    const from = Array.isArray(prizes) ? at + 1 : Number(key);
    const count = at + 1 < entries.length ? Number(entries[at + 1][0]) - Number(key) : 1;
    return { from, count, prize: { value }, token: `${from}: ${value}` };
  });
}

function bountyWarnings(structure: Json): Warning[] {
  const { bountyType, progressiveFactor: share } = structure;
  if (typeof bountyType !== 'string' || /^(none)?$/i.test(bountyType)) return [];
  const progressive = typeof share === 'number' &&
    share > 0 &&
    share <= 1 && { progressive: share };
  return [
    warning('structure-has-bounties', { name: nameOf(structure), bountyType, ...progressive }),
  ];
}

/** `pick` is a structure's name, or its number from 1, for a file with several. */
export function readSaved(text: string, pick: string | undefined): Saved {
  const root = parse(text);
  const structure = root.prizes ? root : choose(structuresIn(root), pick);
  return {
    players: objectsIn(root.players),
    tiers: tiersOf(structure.prizes),
    warnings: bountyWarnings(structure),
  };
}
