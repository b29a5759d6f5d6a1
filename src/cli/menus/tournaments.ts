import type { Menu } from '../command.js';

export const tournaments: Menu = { title: ['Tournaments', 'Torneios'], commands: {} };
