import type { Role } from './main.js';

export const startWorker = (name: Role): Worker =>
  new Worker(new URL('./main.ts', import.meta.url), { name, type: 'module' });
