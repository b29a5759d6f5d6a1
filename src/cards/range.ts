// Ranges in the notations of the common tools. A later term overrides an earlier one.
import type { Warning } from '../base/error.js';
import { checkCardText, hasPortugueseSuit, rankOf, type Card } from './card.js';
import { comboOf, COMBOS, LOW_CARD } from './combos.js';
import { HOLDEM, type Game } from './game.js';
import { inputError, warning, type Place } from './problems.js';
import { readTerm } from './range-terms.js';

export { formatRange } from './range-format.js';

/** The weight, from 0 to 1, of each of the 1,326 combos. */
export type Range = Float64Array;

export interface ParsedRange {
  weights: Range;
  /** Whether a term was a percentage of hands, whose ordering the result must name. */
  usesTop: boolean;
  warnings: Warning[];
}

/** "QQ:0,5" or "QQ@12,5": a comma that was meant as a decimal mark. */
const DECIMAL_COMMA = /[:@](?:0,\d+|\d+,\d)%?(?![\w+:@%.-])|\[\d+,\d+%?\]|(?<![\w.:@])\d+,\d%/;
const TOKENS = /\[[^\][]*\]|[^\s,;[]+|\[/g;
const BRACKET = /^\[(\/?)(-?[\d.]+)%?\]$/;
const WEIGHTED = /^([^:@]*)(?:([:@])(-?[\d.]+(?:e-\d+)?)(%?))?$/;

function tidy(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/[–−]/g, '-')
    .replace(/\btop ?(?=\d)/gi, '')
    .replace(/ ?([:@-]) ?/g, '$1')
    .replace(/ (?=[%+])/g, '')
    .replace(/! /g, '!');
}

class RangeParser {
  readonly result: ParsedRange = {
    weights: new Float64Array(COMBOS),
    usesTop: false,
    warnings: [],
  };
  private bracket?: { token: string; weight: number };

  constructor(
    private readonly game: Game,
    private readonly place: Place,
  ) {}

  read(token: string): void {
    const bracket = BRACKET.exec(token);
    if (bracket) {
      const weight = this.weight(bracket[2], true, token);
      const closes = bracket[1] === '/';
      if (closes ? weight !== this.bracket?.weight : this.bracket) {
        throw inputError('weight-unclosed', { ...this.place, token });
      }
      this.bracket = closes ? undefined : { token, weight };
      return;
    }

    const [, terms, mark, number, percent] = WEIGHTED.exec(token) ?? [];
    if (terms === undefined) throw inputError('range-unreadable', { ...this.place, token });
    const [included, ...exceptions] = terms.split('!');
    const excluded = new Set(exceptions.flatMap((term) => this.combos(term, token)));
    const { weights } = this.result;
    if (!included && !mark) {
      for (const combo of excluded) weights[combo] = 0;
      return;
    }

    const weight = mark
      ? this.weight(number, mark === '@' || percent === '%', token)
      : (this.bracket?.weight ?? 1);
    let replaced = false;
    for (const combo of this.combos(included, token)) {
      if (excluded.has(combo)) continue;
      replaced ||= weights[combo] > 0 && weights[combo] !== weight;
      weights[combo] = weight;
    }
    if (replaced) this.warnOnce(warning('weight-replaced', { ...this.place, token }));
  }

  end(): void {
    if (this.bracket)
      throw inputError('weight-unclosed', { ...this.place, token: this.bracket.token });
  }

  private weight(number: string, inPercent: boolean, token: string): number {
    const weight = inPercent ? Number((Number(number) / 100).toPrecision(15)) : Number(number);
    if (!(weight >= 0 && weight <= 1))
      throw inputError('weight-out-of-range', { ...this.place, token });
    return weight;
  }

  private combos(text: string, token: string): number[] {
    const { game, place } = this;
    const term = readTerm(text, game);
    if (!term) {
      if (hasPortugueseSuit(text))
        throw inputError('card-unreadable', { ...place, token, portugueseSuit: true });
      throw inputError('range-unreadable', { ...place, token });
    }
    if (term.combos.some((combo) => rankOf(LOW_CARD[combo]) < game.lowestRank)) {
      throw inputError('card-not-in-deck', { ...place, token });
    }
    if (term.note === 'top') this.result.usesTop = true;
    if (term.note === 'connector')
      this.warnOnce(warning('connector-plus', { ...place, token: text }));
    return term.combos;
  }

  private warnOnce(found: Warning): void {
    const { warnings } = this.result;
    if (!warnings.some(({ code }) => code === found.code)) warnings.push(found);
  }
}

export function parseRange(value: unknown, place: Place, game: Game = HOLDEM): ParsedRange {
  const typed = checkCardText(value, place);
  const text = tidy(typed);
  const comma = DECIMAL_COMMA.exec(text);
  if (comma) {
    const before = /[^\s,;]*$/.exec(text.slice(Math.max(0, comma.index - 20), comma.index));
    throw inputError('weight-comma', { ...place, token: (before?.[0] ?? '') + comma[0] });
  }
  const parser = new RangeParser(game, place);
  for (const token of text.match(TOKENS) ?? []) parser.read(token);
  parser.end();
  if (combosIn(parser.result.weights).length === 0)
    throw inputError('range-empty', { ...place, token: typed });
  return parser.result;
}

export function combosIn(range: Range): number[] {
  const combos: number[] = [];
  for (let combo = 0; combo < COMBOS; combo++) if (range[combo] > 0) combos.push(combo);
  return combos;
}

/** A range that holds whatever any of these holds. */
export function unionOf(ranges: readonly Range[]): Range {
  const union = new Float64Array(COMBOS);
  for (const range of ranges) {
    for (let combo = 0; combo < COMBOS; combo++)
      union[combo] = Math.max(union[combo], range[combo]);
  }
  return union;
}

/** The range without the combos that hold any of these cards. */
export function withoutCards(range: Range, cards: readonly Card[]): Range {
  const rest = range.slice();
  for (const card of cards) {
    for (let other = 0; other < 52; other++) if (other !== card) rest[comboOf(card, other)] = 0;
  }
  return rest;
}

/** How many combos the range holds, each counted by its weight. */
export function rangeSize(range: Range): number {
  return Number(range.reduce((sum, weight) => sum + weight, 0).toPrecision(12));
}
