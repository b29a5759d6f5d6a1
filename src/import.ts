// `ficha/import`: readers of what players paste and export. They take bytes or text and run anywhere.
export * from './api/tables.js';
export * from './api/results.js';
export * from './api/review.js';
