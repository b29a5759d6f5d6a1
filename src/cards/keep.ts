// Narrowing a range to the kinds of hit that go on: "top-pair+", "gutshot:0.5", "weak-pair&flush-draw".
import { parseFraction } from '../base/amounts.js';
import { checkList, checkProbability, checkText } from '../base/checks.js';
import type { Card } from './card.js';
import { cardsOf, COMBOS } from './combos.js';
import type { Game } from './game.js';
import { DRAWS, handHits, madeHandsOf, type HitKind } from './hits.js';
import { inputError } from './problems.js';
import { combosIn, type Range } from './range.js';

export interface KeepTerm {
  /** As it was understood. */
  text: string;
  /** A combo must be one of the kinds in each of these lists. */
  needs: HitKind[][];
  /** How much of such a combo goes on. */
  weight: number;
}

/** Far more than there are kinds, or pairs of them. */
const LONGEST_KEEP = 20_000;

/** Terms as they are typed, where a comma before a digit is a decimal mark. */
export const splitKeep = (text: string): string[] => text.split(/[\s;]|,(?!\d)/).filter(Boolean);

const bare = (name: string): string => name.replace(/-|s$/g, '');

/** What else players call the kinds. */
const ALIASES = new Map<string, HitKind>([
  ['quad', 'four-of-a-kind'],
  ['boat', 'full-house'],
  ['tp', 'top-pair'],
  ['middlepair', 'second-pair'],
  ['air', 'nothing'],
  ['fd', 'flush-draw'],
  ['oesd', 'open-ended'],
  ['bdfd', 'backdoor-flush-draw'],
]);

/** With a plus, a made hand brings the better made hands, and a draw the stronger draws. */
function kindsNamed(token: string, field: string, game: Game): HitKind[] {
  const typed = token.replace(/\+$/, '');
  const name = bare(ALIASES.get(bare(typed)) ?? typed);
  const ladders: readonly HitKind[][] = [madeHandsOf(game), [...DRAWS]];
  for (const ladder of ladders) {
    const at = ladder.findIndex((kind) => bare(kind) === name);
    if (at >= 0) return ladder.slice(typed === token ? at : 0, at + 1);
  }
  throw inputError('kind-unknown', { field, token, choices: ladders.flat() });
}

export function parseKeep(list: readonly string[], field: string, game: Game): KeepTerm[] {
  const typed = checkList(field, list)
    .map((item) => checkText(field, item))
    .join(' ');
  if (typed.length > LONGEST_KEEP) throw inputError('text-too-long', { field, max: LONGEST_KEEP });
  const joined = typed
    .toLowerCase()
    .replace(
      /\b(top|second|middle|weak|two|full|open|ace|combo|backdoor) (?=[a-z])| (?=draw)/g,
      '$1-',
    );
  return splitKeep(joined).map((token) => {
    const [, kinds, share = '1'] = /^([^:]*)(?::(.*))?$/.exec(token) ?? [];
    const needs = kinds.split('&').map((name) => kindsNamed(name, field, game));
    const weight = share === '1' ? 1 : checkProbability(field, parseFraction(share, field));
    const text = kinds
      .split('&')
      .map((name, at) => `${needs[at].at(-1)}${name.endsWith('+') ? '+' : ''}`)
      .join('&');
    return { text: weight === 1 ? text : `${text}:${weight}`, needs, weight };
  });
}

/** A combo that fits several terms takes the largest weight. With no terms, everything is kept. */
export function keptOf(game: Game, range: Range, board: readonly Card[], terms: KeepTerm[]): Range {
  if (terms.length === 0) return range;
  const kept = new Float64Array(COMBOS);
  for (const combo of combosIn(range)) {
    const { made, draws } = handHits(game, cardsOf(combo), board);
    const own: HitKind[] = [made, ...draws];
    let share = 0;
    for (const { needs, weight } of terms) {
      if (weight > share && needs.every((kinds) => own.some((kind) => kinds.includes(kind))))
        share = weight;
    }
    kept[combo] = share === 1 ? range[combo] : Number((range[combo] * share).toPrecision(12));
  }
  return kept;
}
