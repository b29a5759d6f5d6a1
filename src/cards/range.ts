// Ranges in the notations of the common tools. A later term overrides an earlier one.
import type { Warning } from '../base/error.js';
import { checkCardText, hasPortugueseSuit, rankOf, type Card } from './card.js';
import { CLASS_OF, comboOf, COMBOS, LOW_CARD } from './combos.js';
import { HOLDEM, type Game } from './game.js';
import { PRESET_KINDS, PRESET_ORDERS, PRESET_POSITIONS, PRESET_STACKS } from './preset-names.js';
import { inputError, warning, type Place } from './problems.js';
import { readTerm, type Term } from './range-terms.js';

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
export const DECIMAL_COMMA =
  /[:@](?:0,\d+|\d+,\d)%?(?![\w+:@%.-])|\[\d+,\d+%?\]|(?<![\w.:@])\d+,\d%/;
const TOKENS = /\[[^\][]*\]|[^\s,;[]+|\[/g;
const BRACKET = /^\[(\/?)(-?[\d.]+)%?\]$/;
const WEIGHTED = /^([^:@]*)(?:([:@])(-?[\d.]+(?:e-\d+)?)(%?))?$/;
/** How the name of a ready-made range, or an attempt at one, begins or ends. */
const LIKE_PRESET = /^(?:utg|mp|lj|hj|co|btn|bu|sb|bb)(?:[-+\d]|$)|\dbb$|^(?:open|shove)/i;

/** Evens out spaces and dashes, and refuses a decimal comma. */
export function tidyRange(typed: string, place: Place): string {
  const text = typed
    .replace(/\s+/g, ' ')
    .replace(/[–−]/g, '-')
    .replace(/\btop ?(?=\d)/gi, '')
    .replace(/\b(open|shove) (?=[\d.]+ ?[%-])/gi, '$1')
    .replace(/ ?([:@-]) ?/g, '$1')
    .replace(/ (?=[%+])/g, '')
    .replace(/! /g, '!');
  const comma = DECIMAL_COMMA.exec(text);
  if (!comma) return text;
  const before = /[^\s,;]*$/.exec(text.slice(Math.max(0, comma.index - 20), comma.index));
  throw inputError('weight-comma', { ...place, token: (before?.[0] ?? '') + comma[0] });
}

export function readWeight(
  number: string,
  inPercent: boolean,
  at: Place & { token: string },
): number {
  const weight = inPercent ? Number((Number(number) / 100).toPrecision(15)) : Number(number);
  if (!(weight >= 0 && weight <= 1)) throw inputError('weight-out-of-range', at);
  return weight;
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
      const weight = readWeight(bracket[2], true, { ...this.place, token });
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
    const excluded = new Set(exceptions.flatMap((term) => this.term(term, token).combos));
    const { weights } = this.result;
    if (!included && !mark) {
      for (const combo of excluded) weights[combo] = 0;
      return;
    }

    const weight = mark
      ? readWeight(number, mark === '@' || percent === '%', { ...this.place, token })
      : (this.bracket?.weight ?? 1);
    let replaced = false;
    const term = this.term(included, token);
    for (const combo of term.combos) {
      if (excluded.has(combo)) continue;
      const own = term.weights
        ? Number((weight * term.weights[CLASS_OF[combo]]).toPrecision(15))
        : weight;
      replaced ||= weights[combo] > 0 && weights[combo] !== own;
      weights[combo] = own;
    }
    if (replaced) this.warnOnce(warning('weight-replaced', { ...this.place, token }));
  }

  end(): void {
    if (this.bracket)
      throw inputError('weight-unclosed', { ...this.place, token: this.bracket.token });
  }

  private term(text: string, token: string): Term {
    const { game, place } = this;
    const term = readTerm(text, game);
    if (!term) {
      if (hasPortugueseSuit(text))
        throw inputError('card-unreadable', { ...place, token, portugueseSuit: true });
      if (LIKE_PRESET.test(text)) {
        const positions = [...PRESET_POSITIONS];
        throw inputError('preset-unknown', { ...place, token, positions, ...PRESET_STACKS });
      }
      throw inputError('range-unreadable', { ...place, token });
    }
    this.nameSource(term, text);
    if (term.combos.some((combo) => rankOf(LOW_CARD[combo]) < game.lowestRank)) {
      throw inputError('card-not-in-deck', { ...place, token });
    }
    if (term.note === 'top') this.result.usesTop = true;
    if (term.note === 'connector')
      this.warnOnce(warning('connector-plus', { ...place, token: text }));
    return term;
  }

  /** A term that a solver is behind says so, wherever it is used. */
  private nameSource({ order, preset }: Term, token: string): void {
    const solver = preset ? PRESET_KINDS[preset.kind] : order && PRESET_ORDERS[order];
    if (!solver) return;
    const { game, place } = this;
    if (game.name !== 'holdem') throw inputError('preset-not-for-game', { ...place, token });
    const { warnings } = this.result;
    if (!warnings.some(({ code, details }) => code === 'solved-range' && details.solver === solver))
      warnings.push(warning('solved-range', { ...place, token, solver, ...(order && { order }) }));
  }

  private warnOnce(found: Warning): void {
    const { warnings } = this.result;
    if (!warnings.some(({ code }) => code === found.code)) warnings.push(found);
  }
}

export function parseRange(value: unknown, place: Place, game: Game = HOLDEM): ParsedRange {
  const typed = checkCardText(value, place);
  const text = tidyRange(typed, place);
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

export function isUnweighted(range: Range): boolean {
  for (let combo = 0; combo < COMBOS; combo++)
    if (range[combo] > 0 && range[combo] < 1) return false;
  return true;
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
  let size = 0;
  for (let combo = 0; combo < range.length; combo++) size += range[combo];
  return Number(size.toPrecision(12));
}
