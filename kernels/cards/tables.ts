// The tables of patterns and strengths, for the engines that are written in JavaScript.
export { WITH_RANK } from './parts/patterns';
export { rowOf, ROWS } from './parts/rows';
export { setGame, TIERS } from './parts/strength';
