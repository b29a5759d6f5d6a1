// Saved ranges and prize structures, as kept on the device and as exported. Each is a name and the
// text that its field would hold.

export const KINDS = ['ranges', 'structures'] as const;
export type SavedKind = (typeof KINDS)[number];

export interface Item {
  name: string;
  text: string;
}

export type Saved = Record<SavedKind, Item[]>;

export const NOTHING_SAVED: Saved = { ranges: [], structures: [] };
const FORMAT = 'ficha-saved';
const VERSION = 1;

export const formatSaved = (saved: Saved): string =>
  JSON.stringify({ format: FORMAT, version: VERSION, ...saved }, null, 2);

const isItem = (item: Partial<Item> | null): boolean =>
  typeof item?.name === 'string' && typeof item.text === 'string';

export function parseSaved(text: string): Saved | 'damaged' | 'newer' {
  let data: Partial<Saved & { format: string; version: number }> | null;
  try {
    data = JSON.parse(text) as typeof data;
  } catch {
    return 'damaged';
  }
  if (data?.format !== FORMAT) return 'damaged';
  if (Number(data.version) > VERSION) return 'newer';
  const { version, ranges, structures } = data;
  if (version !== VERSION || !Array.isArray(ranges) || !Array.isArray(structures)) return 'damaged';
  return ranges.every(isItem) && structures.every(isItem) ? { ranges, structures } : 'damaged';
}

/** Adds items and replaces none: one whose name is taken by another text gets a number. */
export function withItems(items: Item[], added: Item[]): Item[] {
  const texts = new Map(items.map(({ name, text }) => [name, text]));
  for (const { name, text } of added) {
    let free = name;
    for (let copy = 2; (texts.get(free) ?? text) !== text; copy++) free = `${name} (${copy})`;
    texts.set(free, text);
  }
  return [...texts].map(([name, text]) => ({ name, text }));
}

export const LONGEST_NAME = 80;

/** Puts an item in the place of the one that is called `name`, or else at the end. */
export function withItem(items: Item[], item: Item, name = item.name): Item[] {
  const at = items.findIndex((each) => each.name === name);
  return at < 0 ? [...items, item] : items.with(at, item);
}

/** Puts a deleted item back at its place. If its name has been taken since, it gets a number. */
export const withRestored = (items: Item[], item: Item, at: number): Item[] =>
  items.toSpliced(at, 0, ...withItems(items, [item]).slice(items.length));
