// Places as lobbies print them: "1st", "1º lugar", "#3", "10-18", "10th to 18th", "Runner-up".

export interface Places {
  from: number;
  count: number;
}

const NUMBER = String.raw`(\d{1,3}[.,]\d{3}|\d{1,9})`;
export const ORDINAL = String.raw`(?:st|nd|rd|th|\.?[º°ªo])`;
const WORD = String.raw`(?: ?(?:places?|prize|lugar(?:es)?|colocados?|posição|prêmio))?`;
const THROUGH = String.raw`(?: ?[-–—~] ?| (?:to|through|a|ao|até) )`;
const START = String.raw`^(?:#|places? |lugar(?:es)? |d[oe] )?${NUMBER}`;
const AFTER = String.raw`(?: ?[:=—\t] ?|, | [-–] ?|[-–] |(?<=\D)[-–,]| |(?<=\))|(?=R?[$€£]))`;

const ONE = String.raw`${START}(?:${ORDINAL}|[.)])?${WORD}`;
const RANGE = String.raw`${START}(${ORDINAL}|\.)?${THROUGH}#?${NUMBER}(${ORDINAL}|[.)])?${WORD}`;
const NEIGHBOURS = new RegExp(
  String.raw`^\d{1,6}${ORDINAL}?(?:(?:,? (?:and|e|&) |, |/)\d{1,6}${ORDINAL}?){1,20}(?![^\s:])`,
  'i',
);

/** A spreadsheet may have saved the place as "1.0". */
const ONE_ALONE = new RegExp(`${ONE}(?:[.,]00?)?:?$`, 'i');
const RANGE_ALONE = new RegExp(`${RANGE}:?$`, 'i');
const ONE_FIRST = new RegExp(`${ONE}${AFTER}(?=.)`, 'i');
const RANGE_FIRST = new RegExp(`${RANGE}${AFTER}(?=.)`, 'i');
const HAS_ORDINAL = new RegExp(String.raw`^\d(?:${ORDINAL}|[.):] | [-–—] | lugar)`, 'i');

const NAMED = [
  '🥇|🏆|winner|champion|campe[ãa]o?|vencedor|first|primeiro',
  '🥈|runner[- ]up|vice(?:[- ]campe[ãa]o?)?|second|segundo',
  '🥉|third|terceiro',
  'fourth|quarto',
  'fifth|quinto',
  'sixth|sexto',
  'seventh|s[ée]timo',
  'eighth|oitavo',
  'ninth|nono',
  'tenth|d[ée]cimo',
];
const NAMED_PLACE = new RegExp(
  String.raw`^(?:${NAMED.map((names) => `(${names})`).join('|')})(?<!\p{L}(?=\p{L}))`,
  'iu',
);

/** "3rd, 4th and 5th" as "3-5th". */
function asRange(list: string): string {
  const places = (list.match(/\d+/g) ?? []).map(Number);
  const areNeighbours = places.every((place, at) => place === places[0] + at);
  return areNeighbours ? `${places[0]}-${places[places.length - 1]}th` : list;
}

/** A place in words or medals as digits: "Winner $500" as "1º $500", and "Top 3" as "1-3". */
function inDigits(text: string): string {
  const named = NAMED_PLACE.exec(text);
  if (named) {
    const place = named.findIndex((name, at) => at > 0 && name);
    const rest = inDigits(text.slice(named[0].length, 500).trim());
    return HAS_ORDINAL.test(rest) ? rest : `${place}º ${rest}`.trim();
  }
  return text
    .replace(/^\p{Extended_Pictographic}{1,3}\ufe0f? ?(?=\d)/u, '')
    .replace(/^top (?=\d)/i, '1-')
    .replace(NEIGHBOURS, asRange);
}

const whole = (digits: string): number => Number(digits.replace(/\D/g, ''));

function placesOf([, first, , last = first]: RegExpExecArray): Places {
  return { from: whole(first), count: whole(last) - whole(first) + 1 };
}

/** After "1st", only another ordinal ends a range with spaces: in "1st - 48 000" the 48 is money. */
function rangeIn(text: string, pattern: RegExp): RegExpExecArray | null {
  const range = pattern.exec(text);
  return range?.[2] && !range[4] && /^\S+ [-–—]/.test(text) ? null : range;
}

export function readPlaces(cell: string): Places | undefined {
  const text = inDigits(cell);
  const match = ONE_ALONE.exec(text) ?? rangeIn(text, RANGE_ALONE);
  return match ? placesOf(match) : undefined;
}

export interface PlacedText extends Places {
  rest: string;
  /** Whether an ordinal or a medal says that the number is a place. */
  marked: boolean;
}

/** Each way to read a line as places and the rest: "2 - 3 500" starts with a range, or with a 2. */
export function splitPlaces(line: string): PlacedText[] {
  const text = inDigits(line);
  return [rangeIn(text, RANGE_FIRST), ONE_FIRST.exec(text)].flatMap((match) => {
    if (!match) return [];
    const marked = /[^\d\s,–—-]/.test(match[0].replace(/\d\.\d/g, ''));
    return { ...placesOf(match), rest: text.slice(match[0].length).trim(), marked };
  });
}

const RANK = new RegExp(
  String.raw`^(?:[🥇🥈🥉🏆] ?)?(?:(?:seat|assento|lugar) ?#?\d{1,2}(?::|(?!\S))|` +
    String.raw`(?:#\d{1,6}[.:]?|\d{1,6}${ORDINAL}${WORD}:?|\d{1,2}(?::| [-–—]))(?!\S)|` +
    String.raw`\(\d{1,3}\)|\d{1,6}\)|\d{1,3}[.-](?![\d.]))?(?:\s[-–—](?!\S))?\s?`,
  'iu',
);

/** A player's line or cell without the "1.", "2nd" or "Seat 3:" that starts it. */
export const withoutRank = (text: string): string => text.replace(RANK, '');
