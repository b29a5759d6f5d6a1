// The text of an Omaha range, to terms and back: "AA:ds", "KK!A", "QQ+:0.5", "5%-20%".
import type { Warning } from '../base/error.js';
import {
  ACE,
  checkCardText,
  formatCard,
  hasPortugueseSuit,
  isCardText,
  rankOf,
  RANKS,
  readWord,
  type Card,
} from './card.js';
import { presetNamed } from './preset-names.js';
import { inputError, warning, type Place } from './problems.js';
import { isRandom, readPercentage } from './range-terms.js';
import { DECIMAL_COMMA, readWeight, tidyRange } from './range.js';

/** Double-suited, single-suited and rainbow: two or more, one or no suits that a hand repeats. */
export const SUITEDNESS = ['ds', 'ss', 'r'] as const;
export type Suitedness = (typeof SUITEDNESS)[number];

/** The hands that hold all these cards, and beside them a card of each of these ranks. */
export interface Holds {
  kind: 'holds';
  cards: Card[];
  ranks: number[];
}

export type Selector =
  | Holds
  | { kind: 'pairs'; low: number; high: number }
  /** In percent of all hands, from the best. */
  | { kind: 'top'; from: number; to: number };

export interface OmahaTerm {
  selector: Selector;
  suits?: Suitedness;
  excluded: Selector[];
  weight: number;
}

export interface TypedTerm extends OmahaTerm {
  token: string;
}

export const ANY_HAND: Holds = { kind: 'holds', cards: [], ranks: [] };

const WEIGHT = /([:@])(-?[\d.]+(?:e-\d+)?)(%?)$/;
const SUITS_FILTER = /:(ds|ss|r)(?=!|$)/i;
const PAIRS = /^([2-9TJQKA])\1[X*]*(?:\+|-([2-9TJQKA])\2[X*]*)$/;
const PLACE = /[2-9TJQKA][CDHS♠-♧]?|[X*]/g;
const SPACED_PLACES = /^(?:(?:10|[2-9tjqka])[cdhs♠-♧]?(?: |$)|[x*](?: |$))+$/i;
const HOLDEM_SHORTHAND = /^([2-9TJQKA]{2})[SO](?:[X*]*\+?|-\w+)$/;
const JOINED_SUITS = /^([2-9TJQKAX*]{2,})\$?(DS|SS|R)$/;
const SUIT_VARIABLES = /^(?=.*[WYZ])[2-9TJQKACDHSWXYZ*]+$/;

/** Whether a text is one hand: "AsKsQdJd" and "As,Ks,Qd,Jd" are, "AsKs" and "AsKs,QdJd" are ranges. */
export function isOmahaHand(text: string): boolean {
  if (!isCardText(text)) return false;
  const counts = text
    .split(/[,;]/)
    .map((piece) => readWord(piece.replace(/[\s[\]()]/g, ''))?.length ?? 0)
    .filter(Boolean);
  if (counts.length > 1) return counts.length >= 4 && counts.every((count) => count === 1);
  return counts.length === 0 || counts[0] >= 4;
}

class TermReader {
  readonly warnings: Warning[] = [];

  constructor(
    private readonly place: Place,
    private readonly handSize: number,
  ) {}

  read(token: string): TypedTerm {
    const at = { ...this.place, token };
    const [weighting = '', mark, number, percent] = WEIGHT.exec(token) ?? [];
    const weight = mark ? readWeight(number, mark === '@' || percent === '%', at) : 1;
    if (mark === ':' && percent) this.warnOnce(warning('percent-is-weight', at));
    const body = token.slice(0, token.length - weighting.length);
    const suits = SUITS_FILTER.exec(body)?.[1].toLowerCase() as Suitedness | undefined;
    const [included, ...excluded] = body.replace(SUITS_FILTER, '').split(/ ?!/);
    if (!included && !suits && excluded.length > 0) throw inputError('exclusion-alone', at);
    return {
      token,
      selector: !included && suits ? ANY_HAND : this.selector(included, at),
      suits,
      excluded: excluded.map((text) => this.selector(text, at)),
      weight,
    };
  }

  private selector(typed: string, at: Place & { token: string }): Selector {
    if (isRandom(typed)) return ANY_HAND;
    const top = readPercentage(typed);
    if (top?.order ?? presetNamed(typed)) throw inputError('preset-not-for-game', at);
    if (top) return { kind: 'top', from: top.from, to: top.to };
    const joined = SPACED_PLACES.test(typed) ? typed.replaceAll(' ', '') : typed;
    const text = joined.toUpperCase().replace(/10/g, 'T');
    const [, first, last] = PAIRS.exec(text) ?? [];
    if (first) {
      const ends = [RANKS.indexOf(first), last ? RANKS.indexOf(last) : ACE];
      return { kind: 'pairs', low: Math.min(...ends), high: Math.max(...ends) };
    }

    const [, ranks] = HOLDEM_SHORTHAND.exec(text) ?? [];
    if (ranks) throw inputError('holdem-shorthand', { ...at, ranks });
    const places: string[] = text.match(PLACE) ?? [];
    if (text === '' || places.join('') !== text) throw this.unreadable(text, at);
    const { handSize } = this;
    if (places.length > handSize)
      throw inputError('term-too-long', { ...at, count: places.length, handSize });
    if (/^[2-9TJQKA]{3,}S$/.test(text)) this.warnOnce(warning('last-card-spade', at));
    if (/[2-9TJQKA]X[2-9TJQKA]X/.test(text)) this.warnOnce(warning('x-is-any-card', at));

    const cards = places.flatMap((place) => readWord(place) ?? []);
    const repeated = cards.find((card, index) => cards.indexOf(card) < index);
    if (repeated !== undefined)
      throw inputError('card-repeated', { ...at, card: formatCard(repeated), first: this.place });
    const bare = places.filter((place) => RANKS.includes(place));
    return { kind: 'holds', cards, ranks: bare.map((rank) => RANKS.indexOf(rank)) };
  }

  private unreadable(text: string, at: Place & { token: string }): Error {
    const [, held, suits] = JOINED_SUITS.exec(text) ?? [];
    if (held) {
      const fixed = `${held.replaceAll('X', 'x')}:${suits.toLowerCase()}`;
      return inputError('suits-need-colon', { ...at, fixed });
    }
    if (SUIT_VARIABLES.test(text)) return inputError('suit-variable', at);
    if (hasPortugueseSuit(text))
      return inputError('card-unreadable', { ...at, portugueseSuit: true });
    return inputError('omaha-range-unreadable', at);
  }

  private warnOnce(found: Warning): void {
    if (!this.warnings.some(({ code }) => code === found.code)) this.warnings.push(found);
  }
}

export function parseOmahaTerms(
  value: unknown,
  place: Place,
  handSize: number,
): { terms: TypedTerm[]; warnings: Warning[] } {
  // A pasted list has a term on each line.
  const text = tidyRange(checkCardText(value, place).replace(/[\r\n]+/g, ';'), place);
  const tokens = (isOmahaHand(text) ? [text.replace(/[\s,;[\]()]/g, '')] : text.split(/[,;]/))
    .map((token) => token.trim())
    .filter(Boolean);
  const reader = new TermReader(place, handSize);
  return { terms: tokens.map((token) => reader.read(token)), warnings: reader.warnings };
}

export const selectorsOf = ({ selector, excluded }: OmahaTerm): Selector[] => [
  selector,
  ...excluded,
];

/** Cards come before ranks, since "AKs" would be Hold'em shorthand. */
export function formatSelector(selector: Selector): string {
  if (selector.kind === 'top')
    return selector.from > 0 ? `${selector.from}%-${selector.to}%` : `${selector.to}%`;
  if (selector.kind === 'pairs') {
    const [low, high] = [selector.low, selector.high].map((rank) => RANKS[rank].repeat(2));
    return selector.high === ACE ? `${low}+` : `${high}-${low}`;
  }
  const { cards, ranks } = selector;
  return [...cards.map(formatCard), ...ranks.map((rank) => RANKS[rank])].join('');
}

function formatTerm({ selector, suits, excluded, weight }: OmahaTerm, handSize: number): string {
  // Cards alone are filled up with x, so that they are not taken for a known hand.
  const named =
    selector.kind === 'holds' && selector.ranks.length === 0 ? selector.cards.length : handSize;
  const open = handSize - named;
  return [
    formatSelector(selector) + 'x'.repeat(open),
    suits ? `:${suits}` : '',
    ...excluded.map((other) => `!${formatSelector(other) || 'x'}`),
    weight === 1 ? '' : `:${weight}`,
  ].join('');
}

export function formatOmahaTerms(terms: readonly OmahaTerm[], handSize: number): string {
  const tokens = terms.map((term) => formatTerm(term, handSize));
  return tokens.join(DECIMAL_COMMA.test(tokens.join()) ? ', ' : ',');
}

/** How many cards of each rank a hand must hold. */
export function rankCounts({ cards, ranks }: Holds): number[] {
  const counts = Array<number>(13).fill(0);
  for (const rank of [...cards.map(rankOf), ...ranks]) counts[rank]++;
  return counts;
}
