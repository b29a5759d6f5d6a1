import type { Menu } from '../command.js';

export const hands: Menu = { title: ['Hands', 'Mãos'], commands: {} };
