// The combos that one term of a range stands for: "77+", "A5s-A2s", "AhKh", "15%", "btn-open-25bb".
import { ACE, rankOf, RANKS, readWord } from './card.js';
import { CLASS_COMBOS, classAt, comboOf, COMBOS, LOW_CARD } from './combos.js';
import type { Game } from './game.js';
import { HAND_ORDER } from './generated/hand-order.js';
import { SOLVED_ORDER } from './generated/presets.js';
import { presetNamed, type Preset, type PresetOrder } from './preset-names.js';
import { presetWeights } from './presets.js';

export interface Term {
  combos: number[];
  /** "top" for a percentage of hands; "connector" for "T9s+", which tools read differently. */
  note?: 'top' | 'connector';
  /** The solved order that a percentage is of. */
  order?: PresetOrder;
  /** A ready-made range, and the weight that it gives each class. */
  preset?: Preset;
  weights?: number[];
}

interface Shape {
  high: number;
  low: number;
  /** "S", "O", or "" for both. */
  suits: string;
}

const PERCENTAGE = /^(open|shove)?(?:(\d+(?:\.\d+)?)%?-)?(\d+(?:\.\d+)?)%$/;

function readShape(text: string): Shape | undefined {
  const match = /^([2-9TJQKA])([2-9TJQKA])([SO]?)$/.exec(text);
  if (!match || (match[1] === match[2] && match[3])) return undefined;
  const [a, b] = [RANKS.indexOf(match[1]), RANKS.indexOf(match[2])];
  return { high: Math.max(a, b), low: Math.min(a, b), suits: match[3] };
}

/** From one shape up to another: along the kickers, or keeping the gap, as pairs and connectors do. */
function span(from: Shape, to: Shape): number[] | undefined {
  if (from.low > to.low) return span(to, from);
  const sameGap = from.high - from.low === to.high - to.low;
  const sameTop = from.high === to.high && to.low < to.high;
  if (from.suits !== to.suits || !(sameGap || sameTop)) return undefined;
  const combos: number[] = [];
  for (let low = from.low; low <= to.low; low++) {
    const high = sameGap ? low + from.high - from.low : from.high;
    if (from.suits !== 'O' && high !== low) combos.push(...CLASS_COMBOS[classAt(high, low, true)]);
    if (from.suits !== 'S') combos.push(...CLASS_COMBOS[classAt(high, low, false)]);
  }
  return combos;
}

function everyCombo(game: Game): number[] {
  const combos: number[] = [];
  for (let combo = 0; combo < COMBOS; combo++) {
    if (rankOf(LOW_CARD[combo]) >= game.lowestRank) combos.push(combo);
  }
  return combos;
}

/** Whole classes, best first, each taken if its middle lies between the two percentages. */
function topCombos(game: Game, order: number[], from: number, to: number): number[] {
  const total = everyCombo(game).length;
  let passed = 0;
  return order.flatMap((handClass) => {
    const combos = CLASS_COMBOS[handClass];
    const middle = passed === 0 ? 0 : (100 * (passed + combos.length / 2)) / total;
    passed += combos.length;
    return middle >= from && middle < to ? combos : [];
  });
}

export const isRandom = (text: string): boolean =>
  /^(random|any|aleat[óo]ri[ao]|qualquer)$/i.test(text);

/** The two ends of "15%" or "5%-20%", and the solved order of "open20%". */
export function readPercentage(
  text: string,
): { from: number; to: number; order?: PresetOrder } | undefined {
  const [, order, first = 0, last] = PERCENTAGE.exec(text.toLowerCase()) ?? [];
  const [from, to] = [Number(first), Number(last)];
  return from < to && to <= 100 ? { from, to, order: order as PresetOrder | undefined } : undefined;
}

export function readTerm(text: string, game: Game): Term | undefined {
  if (isRandom(text)) return { combos: everyCombo(game) };

  const percentage = readPercentage(text);
  if (percentage) {
    const { from, to, order } = percentage;
    if (order) return { combos: topCombos(game, SOLVED_ORDER[order], from, to), order };
    const byEquity = HAND_ORDER[game.name === 'shortdeck' ? 'shortdeck' : 'holdem'];
    return { combos: topCombos(game, byEquity, from, to), note: 'top' };
  }

  const preset = presetNamed(text);
  if (preset) {
    const weights = presetWeights(preset);
    return { combos: CLASS_COMBOS.filter((_, at) => weights[at] > 0).flat(), preset, weights };
  }

  const cards = readWord(text);
  if (cards) {
    const isCombo = cards.length === 2 && cards[0] !== cards[1];
    return isCombo ? { combos: [comboOf(cards[0], cards[1])] } : undefined;
  }

  const [, first, plus, last] =
    /^(\w+)(?:(\+)|-(\w+))?$/.exec(text.toUpperCase().replace(/10/g, 'T')) ?? [];
  const from = readShape(first ?? '');
  if (!from) return undefined;
  const pair = from.high === from.low;
  const best = pair ? { ...from, high: ACE, low: ACE } : { ...from, low: from.high - 1 };
  const to = plus ? best : readShape(last ?? first);
  const combos = to && span(from, to);
  const connector = plus && from.high === from.low + 1 && from.high !== ACE;
  return combos && { combos, note: connector ? 'connector' : undefined };
}
