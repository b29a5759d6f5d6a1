// Cards, hands and games in words.
import type { BestHand } from '../cards/best-hand.js';
import type { Category, ResolvedGame } from '../cards/game.js';
import type { Locale, Phrase } from './locale.js';

const SYMBOLS: Record<string, string> = { c: '♣', d: '♦', h: '♥', s: '♠' };

/** Cards with suit symbols, which show a Portuguese speaker that "c" was read as clubs. */
export function showCards(cards: readonly string[]): string {
  return cards.map(([rank, suit]) => rank + SYMBOLS[suit]).join(' ');
}

const LONGEST_RANGE = 32;

/** A known hand with symbols, or the start of a range. */
export function showHand(text: string, { say }: Locale): string {
  if (/^(?:.[cdhs]){2,}$/.test(text)) return showCards(text.match(/../g) ?? []);
  if (text === 'random') return say('random', 'aleatória');
  return isCutShort(text) ? `${text.slice(0, text.lastIndexOf(',', LONGEST_RANGE))},…` : text;
}

export const isCutShort = (text: string): boolean =>
  text.length > LONGEST_RANGE && text.includes(',');

export const CATEGORY_NAMES: Record<Category, Phrase> = {
  'high-card': ['High card', 'Carta alta'],
  pair: ['Pair', 'Par'],
  'two-pair': ['Two pair', 'Dois pares'],
  'three-of-a-kind': ['Three of a kind', 'Trinca'],
  straight: ['Straight', 'Sequência'],
  flush: ['Flush', 'Flush'],
  'full-house': ['Full house', 'Full house'],
  'four-of-a-kind': ['Four of a kind', 'Quadra'],
  'straight-flush': ['Straight flush', 'Straight flush'],
};

/** One and several, in English and then in Portuguese. */
const RANK_NAMES: Record<string, [string, string, string, string]> = {
  2: ['two', 'twos', 'dois', 'dois'],
  3: ['three', 'threes', 'três', 'três'],
  4: ['four', 'fours', 'quatro', 'quatros'],
  5: ['five', 'fives', 'cinco', 'cincos'],
  6: ['six', 'sixes', 'seis', 'seis'],
  7: ['seven', 'sevens', 'sete', 'setes'],
  8: ['eight', 'eights', 'oito', 'oitos'],
  9: ['nine', 'nines', 'nove', 'noves'],
  T: ['ten', 'tens', 'dez', 'dez'],
  J: ['jack', 'jacks', 'valete', 'valetes'],
  Q: ['queen', 'queens', 'dama', 'damas'],
  K: ['king', 'kings', 'rei', 'reis'],
  A: ['ace', 'aces', 'ás', 'ases'],
};

/** "king", from "Kh". */
export const rankName = ([rank]: string, { say }: Locale): string =>
  say(RANK_NAMES[rank][0], RANK_NAMES[rank][2]);

/** "kings". */
export const ranksName = ([rank]: string, { say }: Locale): string =>
  say(RANK_NAMES[rank][1], RANK_NAMES[rank][3]);

export function handName({ category, cards }: BestHand, { say }: Locale): string {
  const names = cards.map(([rank]) => RANK_NAMES[rank]);
  const one = say(names[0][0], names[0][2]);
  const many = (at: number): string => say(names[at][1], names[at][3]);
  const upTo = `até ${cards[0][0] === 'Q' ? 'a' : 'o'} ${one}`;
  const name = {
    'high-card': say(`${one} high`, `carta alta, ${one}`),
    pair: say(`pair of ${many(0)}`, `par de ${many(0)}`),
    'two-pair': say(`two pair, ${many(0)} and ${many(2)}`, `dois pares, ${many(0)} e ${many(2)}`),
    'three-of-a-kind': say(`three of a kind, ${many(0)}`, `trinca de ${many(0)}`),
    straight: say(`${one}-high straight`, `sequência ${upTo}`),
    flush: say(`${one}-high flush`, `flush de ${one}`),
    'full-house': say(`${many(0)} full of ${many(3)}`, `full house de ${many(0)} com ${many(3)}`),
    'four-of-a-kind': say(`four of a kind, ${many(0)}`, `quadra de ${many(0)}`),
    'straight-flush':
      cards[0][0] === 'A'
        ? 'royal flush'
        : say(`${one}-high straight flush`, `straight flush ${upTo}`),
  }[category];
  return name[0].toUpperCase() + name.slice(1);
}

/** The cards that the question fixed and the rules that it followed, as short paragraphs. */
export function spotNotes(
  spot: ResolvedGame & { board?: string[]; dead?: string[]; handSize?: number },
  { say }: Locale,
): string[] {
  const { game, board = [], dead = [], tripsBeatStraight, handSize } = spot;
  const notes: string[] = [];
  if (board.length > 0) notes.push(`${say('Board', 'Mesa')}: ${showCards(board)}.`);
  if (dead.length > 0) notes.push(`${say('Dead', 'Cartas mortas')}: ${showCards(dead)}.`);
  if (game.startsWith('omaha')) {
    const omaha = handSize ? say(`Omaha, ${handSize} cards`, `Omaha, ${handSize} cartas`) : 'Omaha';
    notes.push(
      say(
        `${omaha}: exactly two hole cards play.`,
        `${omaha}: jogam exatamente duas cartas da mão.`,
      ),
    );
  }
  if (game === 'omaha-hilo') {
    notes.push(say('A low needs eight or better.', 'O low precisa ser de oito ou melhor.'));
  }
  if (game === 'shortdeck') {
    const order = tripsBeatStraight
      ? say('trips beat a straight', 'trinca ganha de sequência')
      : say('a straight beats trips', 'sequência ganha de trinca');
    notes.push(
      say(
        `Short deck: a flush beats a full house, and ${order}.`,
        `Short deck: flush ganha de full house, e ${order}.`,
      ),
    );
  }
  return notes.length > 0 ? [notes.join(' ')] : [];
}

/** `handSize` is given for Omaha. */
export function orderingNote({ say }: Locale, handSize = 2): string {
  if (handSize > 4) {
    return say(
      'A percentage of hands is ordered by a close estimate of all-in equity against one random hand.',
      'Uma porcentagem de mãos é ordenada por uma boa estimativa da equity em all-in contra uma mão aleatória.',
    );
  }
  return say(
    'A percentage of hands takes whole classes, ordered by all-in equity against one random hand.',
    'Uma porcentagem de mãos usa classes inteiras, ordenadas pela equity em all-in contra uma mão aleatória.',
  );
}
