import type { Menu } from '../command.js';

export const money: Menu = { title: ['Money', 'Dinheiro'], commands: {} };
