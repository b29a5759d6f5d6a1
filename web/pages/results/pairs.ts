// The inputs that hold a line for each setting: `columns` ("net=5", or "date=" to read none) and `rates`.
export type Pairs = Map<string, string>;

export function parsePairs(text = ''): Pairs {
  const lines = text.split('\n').filter(Boolean);
  return new Map(lines.map((line) => [line.split('=')[0], line.replace(/^[^=]*=?/, '')]));
}

export const formatPairs = (pairs: Pairs): string =>
  [...pairs].map((pair) => pair.join('=')).join('\n');

/** A link may hold them on one line, as in "USD = 5.40, EUR=6". */
export const parseRates = (text = ''): Pairs =>
  parsePairs(text.replace(/ *= */g, '=').replace(/[,;]? +/g, '\n'));

export function withRate(text: string | undefined, currency: string, rate: string): string {
  const rates = parseRates(text);
  const typed = rate.replace(/\s/g, '');
  if (typed) rates.set(currency, typed);
  else rates.delete(currency);
  return formatPairs(rates);
}

/** The columns after one, read until now as `before`, is given a meaning or none. */
export function withMeaning(
  columns: Pairs,
  column: string,
  before: readonly string[],
  meaning: string,
): string {
  const next = new Map(columns);
  for (const old of before) next.set(old, '');
  if (meaning) next.set(meaning, column);
  return formatPairs(next);
}
