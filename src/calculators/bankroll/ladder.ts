import type { Help } from '../calculator.js';
import { STAKES_OPTIONS } from './stakes-options.js';

export const HELP: Help = {
  usage: [
    '(--big-blind ... --win-rate ... --sd ... or --buy-in ... --roi ... --field ...) [options]',
    '(--big-blind ... --win-rate ... --sd ... ou --buy-in ... --roi ... --field ...) [opções]',
  ],
  about: [
    'When to move up and down through a ladder of stakes, and where your bankroll stands. Each list has one value for each stake, or one for all, with spaces between them.',
    'Quando subir e descer em uma escada de limites, e onde sua banca está. Cada lista tem um valor para cada limite, ou um para todos, separados por espaço.',
  ],
  examples: [
    'bankroll ladder --big-blind NL2 NL5 NL10 NL25 --win-rate 8 6 5 3 --sd 90 --bankroll 200',
    'bankroll ladder --buy-in 3+0.30 5+0.50 10+1 --roi 25% 20% 15% --field 180',
  ],
};

export const OPTIONS = STAKES_OPTIONS;

export { bankrollLadder as run } from '../../bankroll/stakes.js';
export { readStakes as read } from './stakes-options.js';
export { ladderReport as report } from './stakes-report.js';
