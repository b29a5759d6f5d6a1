// 888poker writes its hands in English, but the cards in the client's language.
import { HandFault } from '../problems.js';

/** The ace, king, queen and jack, then clubs, diamonds, hearts and spades. */
const LANGUAGES = [
  'A K Q J c d h s',
  // Dutch, Swedish and Spanish.
  'A H V B c d h s',
  'E K D Kn c d h s',
  'A K Q J t d c p',
  // Russian, and the same read as Windows-1252.
  'Т К Д В c d h s',
  'Ò Ê Ä Â c d h s',
].map((letters) => letters.split(' '));
const [ENGLISH] = LANGUAGES;

const CARD_LIST = /\[ (?:\S{2,3}, )*[^\s\]]{1,2}[a-z] \]/g;
const CARD = /([^\s,[]{1,2})([a-z])(?=[, ])/g;

/** The card in English, if the language has its letters. */
function translate(letters: string[], rank: string, suit: string): string | undefined {
  const face = /^(?:[2-9T]|10)$/.test(rank) ? rank : ENGLISH[letters.slice(0, 4).indexOf(rank)];
  const at = letters.indexOf(suit, 4);
  return face && at >= 0 ? face + ENGLISH[at] : undefined;
}

/** The hand with its cards in English, by the first language that has every one of them. */
export function withEnglishCards(text: string): string {
  const cards = [...(text.match(CARD_LIST) ?? []).join('').matchAll(CARD)];
  const letters = LANGUAGES.find((language) =>
    cards.every(([, rank, suit]) => translate(language, rank, suit)),
  );
  if (!letters) throw new HandFault('impossible-cards');
  if (letters === ENGLISH) return text;
  return text.replace(CARD_LIST, (list) =>
    list.replace(
      CARD,
      (card, rank: string, suit: string) => translate(letters, rank, suit) ?? card,
    ),
  );
}
