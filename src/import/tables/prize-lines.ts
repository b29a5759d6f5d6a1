// Tiers from lines of text: "1st $500", "4th–6th $210 each", "3x100", or an amount alone.
import { readQuantity } from '../../base/amounts.js';
import { splitTier, type Tier } from '../../tournament/prizes/tiers.js';
import type { Row } from './cells.js';
import { ambiguous, unreadable } from './figures.js';
import type { Ledger } from './ledger.js';
import { isFigure } from './piece.js';
import { isSpaced, readPieces } from './pieces.js';
import { readPlaces, splitPlaces, type PlacedText } from './places.js';
import { prizeFigures, prizeIn, prizePieces } from './prize-figure.js';
import { isProse, namesEvent, TICKET } from './remarks.js';
import { lineOf, type Table } from './table.js';

const PLACES_LAST = /^(\D{0,4}\d[\d.,]{1,20}[k%]?)(?: [-–—]| for| para o|:)?\s(.{2,30})$/i;
const COUNT_LAST = /^(\D{1,4}\d[\d.,]{0,20}k?|[\d.,]{1,20}k?(?= \()) ?\(?[x×] ?(\d{1,6})\)?$/i;
const COUNTED = /^(\d+)(?:[\s,](?=\d)|-(?=[\d.,]+$))/;

/** The count and the prize of "3 x 100" or "$100 x 3". In "2 Xu 300" the letter starts a name. */
function countIn(text: string): { count: number; prize: string } | undefined {
  const tier = splitTier(text);
  if (tier && tier.from === undefined && isFigure(prizePieces(tier.prize)[0])) return tier;
  const [, prize, count] = COUNT_LAST.exec(text) ?? [];
  return count ? { count: Number(count), prize } : undefined;
}

/** "$100 - 3rd-4th" as "3rd-4th: $100". */
function placesFirst(text: string): string {
  const [, amount = '', places = ''] = PLACES_LAST.exec(text) ?? [];
  return /\p{L}|°/u.test(places) && readPlaces(places) && readQuantity(amount)
    ? `${places}: ${amount}`
    : text;
}

/** The parts of "1st $500, 2nd $300". */
function splitAtPlaces(text: string): string[] {
  if (!/\d\D{1,20}\d.{1,40}\d|🥈/u.test(text.slice(0, 200))) return [text];
  const starts = [0];
  let hasPrize = false;
  for (const piece of readPieces(text)) {
    if (piece.kind === 'place' && hasPrize && !piece.inBrackets) {
      starts.push(piece.start);
      hasPrize = false;
    }
    hasPrize ||= isFigure(piece) && piece.start > 0;
  }
  return starts.map((start, at) =>
    text.slice(start, starts[at + 1]).replace(/\s?(?:[,;|/–-]| e| and)?\s?$/, ''),
  );
}

/** Of a range and a single place, the one that leaves a prize: "1 - 500 (50%)" is no 500 places. */
function placesIn(text: string, spaced: boolean): PlacedText | undefined {
  const readings = splitPlaces(text);
  const [range, one] = readings;
  if (!one) return range;
  const [prize] = prizeFigures(prizePieces(range.rest));
  const isTooMuch = prize?.kind === 'share' && prize.amount.value * range.count > 100;
  const isOneAmount = spaced && /^\d{1,3}[ \u00a0]\d{3}(?!\d)/.test(one.rest);
  return !prize || isTooMuch || isOneAmount || range.count < 2 ? one : range;
}

/** Lines that are amounts as they stand, unless they count 1, 2, 3: "1 500", "2,300" and "3 200". */
function withPlacesApart(texts: string[]): { texts: string[]; areAmounts: boolean } {
  const numbered = texts.filter((text) => /^\d/.test(text));
  const isCounted = numbered.every((text, at) => Number(COUNTED.exec(text)?.[1]) === at + 1);
  if (isCounted && numbered.length > 1) {
    return { texts: texts.map((text) => text.replace(COUNTED, '$1: ')), areAmounts: false };
  }
  const isAmount = (text: string): boolean =>
    !text.includes('\t') &&
    (readQuantity(text.replace(/ ?\(.{0,30}\)$/, '')) !== undefined || countIn(text) !== undefined);
  return { texts, areAmounts: numbered.every(isAmount) };
}

export function readPrizeLines({ rows, caption }: Table, ledger: Ledger): Tier[] {
  const parts = rows.flatMap((row) =>
    splitAtPlaces(placesFirst(lineOf(row))).map((text) => ({ row, text })),
  );
  const { texts, areAmounts } = withPlacesApart(parts.map(({ text }) => text));
  // Only where a dash follows the places may "2 - 3 500" be one place that pays 3,500.
  const spaced = isSpaced(texts) && texts.some((text) => /^1 [-–—] /.test(text));
  const placed = texts.map((text) => {
    const places = countIn(text) ? undefined : placesIn(text, spaced);
    return areAmounts && !places?.marked ? undefined : places;
  });
  const hasPlaces = placed.some(Boolean);

  function tierOf(text: string, row: Row, places?: PlacedText): Tier | undefined {
    const where = { token: row.text, line: row.line };
    const read = (rest: string, count: number): Tier => ({
      count,
      prize: prizeIn(rest, count, row, caption, ledger),
      ...where,
    });
    if (places) {
      const isRemark = namesEvent(text) || (!places.marked && isProse(text));
      if (isRemark && !TICKET.test(text) && !/^\D{0,4}\d/.test(places.rest)) return undefined;
      return { ...read(places.rest, places.count), from: places.from };
    }
    const counted = countIn(text);
    if (counted) {
      const tier = read(counted.prize, counted.count);
      // "200 x 3" is more likely three places than two hundred.
      const { value, currency, unit } = tier.prize;
      const isReversed = /x/i.test(text) && !currency && !unit && tier.count > 10 * value;
      return isReversed ? ambiguous(row, 'prizes', [value, tier.count]) : tier;
    }
    if (readPlaces(text) && !readQuantity(text)) unreadable(row, 'prizes');
    if (readQuantity(text)) return read(text, 1);
    const pieces = prizePieces(text);
    const hasFigure = pieces.some(isFigure);
    const hasWords = pieces.some(({ kind }) => kind === 'word');
    if (hasFigure && (!hasWords || (TICKET.test(text) && !hasPlaces))) return read(text, 1);
    const isFirst = row === rows[0] && !isFigure(pieces[0]);
    const isRemark =
      namesEvent(text) || isProse(text) || isFirst || (hasPlaces && !/^\d/.test(text));
    if (isRemark || !/\d/.test(text) || pieces[0]?.kind === 'time') return undefined;
    return isFigure(pieces[0]) ? read(text, 1) : unreadable(row, 'prizes');
  }

  return parts.flatMap(({ row }, at) => {
    const tier = tierOf(texts[at], row, placed[at]);
    if (tier) ledger.claim(row);
    else if (parts[at - 1]?.row === row || parts[at + 1]?.row === row) {
      ledger.mention('table-text-left-out', row.line, texts[at]);
    }
    return tier ?? [];
  });
}
