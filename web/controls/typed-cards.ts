import { formatCard, isCardText, readWord } from '../../src/cards/card.js';
import type { Inputs } from '../app/address.js';

const CARD_INPUTS = ['players', 'hand', 'vs', 'cards', 'board', 'dead'];

/** The cards of a text that holds nothing else, as "Ah". Undefined for a range or a slip. */
export function cardsIn(text: string): string[] | undefined {
  const plain = text.replace(/[\ufe0e\ufe0f]/g, '');
  if (!isCardText(plain) || /\w{4}\s*[,;]/.test(plain)) return undefined;
  return readWord(plain.replace(/[\s,;[\]()]/g, ''))?.map(formatCard);
}

/** The cards that a page's fields have already taken. */
export const cardsInUse = (inputs: Inputs): string[] =>
  CARD_INPUTS.flatMap((name) => inputs[name]?.split('\n') ?? []).flatMap(
    (text) => cardsIn(text) ?? [],
  );
