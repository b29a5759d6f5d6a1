import type { Menu } from '../command.js';

export const decisions: Menu = { title: ['All-in decisions', 'Decisões de all-in'], commands: {} };
