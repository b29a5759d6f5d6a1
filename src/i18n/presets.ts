// The ready-made ranges and the solved orders of hands, in words.
import type { PresetKind, PresetOrder, PresetSolver } from '../cards/preset-names.js';
import type { Locale, Phrase } from './locale.js';

export const PRESET_TITLES: Record<PresetKind, Phrase> = {
  '*-open': ['Opens, all in or not', 'Abre, all-in ou não'],
  '*-raise': ['Opens to 2 bb', 'Abre para 2 bb'],
  'bb-call-*-raise': ['BB calls 2 bb', 'BB paga 2 bb'],
  'bb-3bet-*-raise': ['BB 3-bets', 'BB dá 3-bet'],
  '*-shove': ['Shoves', 'Dá push'],
  'bb-call-*-shove': ['BB calls a shove', 'BB paga o push'],
};

/** Where a range comes from, and what it assumes. */
export function presetSource(solver: PresetSolver, { say }: Locale): string {
  const [name, choices] =
    solver === 'preflop'
      ? [say('preflop', 'pré-flop'), say('opens to 2 bb, no limps', 'open de 2 bb, sem limps')]
      : ['push/fold', say('all in or fold', 'só all-in ou fold')];
  return say(
    `Ficha's own ${name} solver: nine equal stacks, big-blind ante, ${choices}, no ICM or rake.`,
    `solver de ${name} do Ficha: nove stacks iguais, ante do big blind, ${choices}, sem ICM nem rake.`,
  );
}

export const orderMeaning = (order: PresetOrder, { say }: Locale): string =>
  order === 'open'
    ? say('the hands most often opened', 'as mãos mais abertas')
    : say('the hands most often shoved', 'as mãos que mais dão push');
