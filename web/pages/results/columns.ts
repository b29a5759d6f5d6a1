// The `columns` input: a line for each setting, such as "net=5", or "date=" to read none.
export type Settings = Map<string, string>;

export function parseSettings(text = ''): Settings {
  const lines = text.split('\n').filter(Boolean);
  return new Map(lines.map((line) => [line.split('=')[0], line.replace(/^[^=]*=?/, '')]));
}

/** The input after a column, read until now as `before`, is given a meaning or none. */
export function withMeaning(
  settings: Settings,
  column: string,
  before: readonly string[],
  meaning: string,
): string {
  const next = new Map(settings);
  for (const old of before) next.set(old, '');
  if (meaning) next.set(meaning, column);
  return [...next].map((pair) => pair.join('=')).join('\n');
}
