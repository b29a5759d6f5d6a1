// One's own draws in words.
import type { Category } from '../../cards/game.js';
import { CATEGORY_NAMES } from '../../i18n/hands.js';
import type { Locale } from '../../i18n/locale.js';
import type { DrawOuts } from '../../odds/outs-draws.js';

/** The only single pair that counts is top pair. */
export const drawName = (category: Category, { say }: Locale): string =>
  category === 'pair' ? 'Top pair' : say(...CATEGORY_NAMES[category]);

export function countedDraws({ game }: DrawOuts, { say }: Locale): string {
  return (
    say(
      'Counted: cards that lift your hand to top pair or better. Not counted: lower pairs, backdoor draws and cards that only improve the board.',
      'Contam as cartas que sobem a sua mão para top pair ou mais. Não contam pares menores, backdoors nem cartas que só melhoram a mesa.',
    ) + (game === 'omaha-hilo' ? say(' Nor are draws to a low.', ' Nem draws para o low.') : '')
  );
}
