import { formatCard, isCardText, readWord } from '../../src/cards/card.js';
import {
  checkGame,
  GAME_CHOICES,
  namedHandSize,
  type Game,
  type GameChoice,
} from '../../src/cards/game.js';

/** The cards of a text that holds nothing else, as "Ah". Undefined for a range or a slip. */
export function cardsIn(text = ''): string[] | undefined {
  const plain = text.replace(/[\ufe0e\ufe0f]/g, '');
  if (!isCardText(plain) || /\w{4}\s*[,;]/.test(plain)) return undefined;
  return readWord(plain.replace(/[\s,;[\]()]/g, ''))?.map(formatCard);
}

/** As `cardsIn`, where no range can be meant, so that commas and dashes only part cards. */
export const looseCardsIn = (text = ''): string[] | undefined =>
  cardsIn(text.replace(/[-–/|,;]/g, ' '));

/** The cards that these hands and boards have taken. */
export const cardsInUse = (...texts: (string | undefined)[]): string[] =>
  texts.flatMap((text) => cardsIn(text) ?? []);

/** A name that is no game is the calculator's to refuse. */
export const gameChoice = (name?: string): GameChoice =>
  GAME_CHOICES.find((known) => known === name?.toLowerCase()) ?? 'holdem';

/** The rules to draw by. */
export const gameNamed = (name?: string): Game => checkGame({ game: gameChoice(name) });

/** How many cards a hand has: as many as the known Omaha hands, else as the game's name says. */
export function handSizeIn(game: string | undefined, ...hands: (string | undefined)[]): number {
  const named = namedHandSize({ game: gameChoice(game) });
  const known = hands.map((hand) => cardsIn(hand)?.length ?? 0).filter((count) => count <= 6);
  return named === 4 ? Math.max(named, ...known) : named;
}
