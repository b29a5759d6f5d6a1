// A card is the integer 4 * rank + suit, from 0 (2c) to 51 (As).
import { checkText } from '../base/checks.js';
import type { Game } from './game.js';
import { inputError, type Place } from './problems.js';

export type Card = number;

export const RANKS = '23456789TJQKA';
export const ACE = 12;
const SUITS = 'cdhs';
const SUIT_SPELLINGS = 'cdhs♣♦♥♠♧♢♡♤';
/** Far above the longest real input, which is a weight for each of the 1,326 combos. */
const LONGEST_TEXT = 200_000;

export const rankOf = (card: Card): number => card >> 2;
export const suitOf = (card: Card): number => card & 3;
export const formatCard = (card: Card): string => RANKS[rankOf(card)] + SUITS[suitOf(card)];

/** The ranks that the cards hold in one suit, a bit for each. */
export function suitMask(cards: readonly Card[], suit: number): number {
  let mask = 0;
  for (const card of cards) if (suitOf(card) === suit) mask |= 1 << rankOf(card);
  return mask;
}

/** The game's deck, without the cards given. */
export function deckWithout(game: Game, gone: readonly Card[]): Card[] {
  const deck: Card[] = [];
  for (let card = 4 * game.lowestRank; card < 52; card++) if (!gone.includes(card)) deck.push(card);
  return deck;
}

/** Checks typed cards or ranges for length, and drops the marks that phones add to suit symbols. */
export function checkCardText(value: unknown, place: Place): string {
  const text = checkText(place.field, value);
  if (text.length > LONGEST_TEXT)
    throw inputError('text-too-long', { ...place, max: LONGEST_TEXT });
  return text.replace(/[\ufe0e\ufe0f]/g, '').trim();
}

const wordsOf = (text: string): string[] =>
  text
    .replace(/ (?=[♠-♧])/g, '')
    .split(/[\s,;[\]()]+/)
    .filter(Boolean);

/** The cards of one word such as "AhKh" or "10♥", or undefined if it is anything else. */
export function readWord(word: string): Card[] | undefined {
  const letters = word.replace(/10/g, 'T');
  const cards: Card[] = [];
  for (let at = 0; at < letters.length; at += 2) {
    const rank = RANKS.indexOf(letters[at].toUpperCase());
    const suit = SUIT_SPELLINGS.indexOf(letters[at + 1]?.toLowerCase() ?? '?');
    if (rank < 0 || suit < 0) return undefined;
    cards.push(4 * rank + (suit & 3));
  }
  return cards;
}

export function isCardText(text: string): boolean {
  return wordsOf(text).every(readWord);
}

/** Whether a word is cards with a suit written as ouros, espadas or paus. */
export function hasPortugueseSuit(word: string): boolean {
  return /^(?:(?:10|[2-9tjqka])[cdhsoep])+$/i.test(word) && /[oep]/i.test(word);
}

/** Reads the cards of one question, and refuses a card that is given twice. */
export class CardReader {
  private readonly places = new Map<Card, Place>();

  constructor(readonly game: Game) {}

  /** Every card read so far. */
  get seen(): Card[] {
    return [...this.places.keys()];
  }

  read(value: unknown, place: Place): Card[] {
    const cards: Card[] = [];
    // Only here may dashes part cards, as in "Kd-7c-2s": among hands they would mark a range.
    for (const token of wordsOf(checkCardText(value, place).replace(/[-–/|]/g, ' '))) {
      const word = readWord(token);
      if (!word) {
        throw inputError('card-unreadable', {
          ...place,
          token,
          portugueseSuit: hasPortugueseSuit(token),
        });
      }
      for (const card of word) {
        const first = this.places.get(card);
        if (first) throw inputError('card-repeated', { ...place, card: formatCard(card), first });
        if (rankOf(card) < this.game.lowestRank) {
          throw inputError('card-not-in-deck', { ...place, token: formatCard(card) });
        }
        this.places.set(card, place);
        cards.push(card);
      }
    }
    return cards;
  }

  /** Hole cards: two, or four to six in Omaha. */
  readHand(value: unknown, place: Place): Card[] {
    const cards = this.read(value, place);
    const { omaha } = this.game;
    const count = cards.length;
    if (omaha ? count < 4 || count > 6 : count !== 2) {
      throw inputError('hand-size', { ...place, token: value as string, count, omaha });
    }
    return cards;
  }

  /** No cards, or a flop, a turn or a river. */
  readBoard(value: unknown = ''): Card[] {
    const cards = this.read(value, { field: 'board' });
    if (![0, 3, 4, 5].includes(cards.length)) {
      throw inputError('board-size', { field: 'board', count: cards.length });
    }
    return cards;
  }
}
