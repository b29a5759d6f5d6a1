// Places as lobbies print them: "1st", "1º lugar", "#3", "10-18", "10th to 18th".

const NUMBER = String.raw`(\d{1,3}[.,]\d{3}|\d+)`;
const ORDINAL = String.raw`(?:st|nd|rd|th|\.?[º°ªo])`;
const WORD = String.raw`(?: ?(?:places?|lugar(?:es)?|colocados?|posição))?`;
const THROUGH = String.raw`(?: ?[-–—] ?| (?:to|a|ao|até) )`;

/** After "1st", only another ordinal ends a range: in "1st - 48 000" the 48 is money. */
const PLACES =
  String.raw`(?:#|places? |lugar )?${NUMBER}(?:${ORDINAL}${THROUGH}${NUMBER}${ORDINAL}|` +
  String.raw`${THROUGH}${NUMBER}${ORDINAL}?|${ORDINAL}|[.)])?${WORD}`;

const PLACES_ALONE = new RegExp(`^${PLACES}:?$`, 'i');
const PLACES_FIRST = new RegExp(String.raw`^${PLACES}(?: ?[:=—] ?| [-–] ?|[-–] | )(.+)$`, 'i');
const HAS_ORDINAL = new RegExp(String.raw`^\d${ORDINAL}`, 'i');
const SEAT = new RegExp(
  String.raw`^(?:(?:seat|assento|lugar) #?\d+:?|#\d+[.:]?|\d+(?:${ORDINAL}${WORD}:?|[.):]| [-–—]))(?: [-–—])?(?: |$)`,
  'i',
);

const PODIUM = [
  /^(?:🥇|(?:winner|champion|campe[ãa]o?)(?=[ :]|$))/i,
  /^(?:🥈|(?:runner[- ]up|vice(?:-campe[ãa]o?)?)(?=[ :]|$))/i,
  /^🥉/,
];

/** "Winner $500" as "1º $500", and "🥈 2º R$ 300" without its medal. */
function numbered(text: string): string {
  const place = PODIUM.findIndex((name) => name.test(text));
  if (place < 0) return text;
  const rest = text.replace(PODIUM[place], '').trim();
  return HAS_ORDINAL.test(rest) ? rest : `${place + 1}º ${rest}`.trim();
}

export interface Places {
  from: number;
  count: number;
}

function placesOf([, first, ordinal, plain]: RegExpExecArray): Places {
  const whole = (digits: string): number => Number(digits.replace(/\D/g, ''));
  const from = whole(first);
  return { from, count: whole(ordinal ?? plain ?? first) - from + 1 };
}

export function readPlaces(cell: string): Places | undefined {
  const match = PLACES_ALONE.exec(numbered(cell));
  return match ? placesOf(match) : undefined;
}

/** The places that start a line, and the rest of it. */
export function splitPlaces(text: string): (Places & { rest: string }) | undefined {
  const match = PLACES_FIRST.exec(numbered(text));
  return match ? { ...placesOf(match), rest: match[4] } : undefined;
}

/** A player's line or cell without the "1.", "2nd" or "Seat 3:" that starts it. */
export const withoutSeat = (text: string): string => text.replace(SEAT, '');
