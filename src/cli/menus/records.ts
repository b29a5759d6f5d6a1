import type { Menu } from '../command.js';

export const records: Menu = { title: ['Your own play', 'Seu próprio jogo'], commands: {} };
