// `ficha`: the calculators. Synchronous, single-threaded, and free of any platform's built-ins.
export { FichaError, type Warning } from './base/error.js';
export type { Language } from './i18n/locale.js';
export { explain } from './api/errors.js';
export * from './api/odds.js';
export * from './api/tournament.js';
export * from './api/decisions.js';
export * from './api/pushfold.js';
export * from './api/preflop.js';
export * from './api/bankroll.js';
