// An Omaha range in words.
import { formatCard, RANKS } from '../../cards/card.js';
import type { Holds, OmahaTerm, Selector, Suitedness } from '../../cards/omaha-notation.js';
import { rankName, ranksName, showCards } from '../../i18n/hands.js';
import type { Locale, Phrase } from '../../i18n/locale.js';

const SUITS_WORDS: Record<Suitedness, Phrase> = {
  ds: ['double-suited', 'double-suited'],
  ss: ['single-suited', 'single-suited'],
  r: ['no two of a suit', 'sem naipe repetido'],
};

function someOfRank(rank: string, count: number, isFurther: boolean, locale: Locale): string {
  const { say } = locale;
  const isFeminine = rank === 'Q';
  if (count === 1) {
    const name = rankName(rank, locale);
    return isFurther
      ? say(`another ${name}`, `${isFeminine ? 'outra' : 'outro'} ${name}`)
      : say(`${/^[ae]/.test(name) ? 'an' : 'a'} ${name}`, `${isFeminine ? 'uma' : 'um'} ${name}`);
  }
  const [english, portuguese] = [
    ['two', isFeminine ? 'duas' : 'dois'],
    ['three', 'três'],
    ['four', 'quatro'],
  ].at(count - 2) ?? [count, count];
  const names = ranksName(rank, locale);
  return isFurther
    ? say(`${english} more ${names}`, `mais ${portuguese} ${names}`)
    : say(`${english} ${names}`, `${portuguese} ${names}`);
}

function held({ cards, ranks }: Holds, locale: Locale): string[] {
  const named = cards.map(formatCard);
  const groups = [...new Set(ranks)].map((rank) => {
    const count = ranks.filter((other) => other === rank).length;
    const isFurther = named.some(([own]) => own === RANKS[rank]);
    return someOfRank(RANKS[rank], count, isFurther, locale);
  });
  return [...named.map((card) => showCards([card])), ...groups];
}

/** What a selector asks of a hand: "two aces and a king", "any pair", "the best 15%". */
export function selectorWords(selector: Selector, locale: Locale): string {
  const { say, list, brief } = locale;
  if (selector.kind === 'holds')
    return list(held(selector, locale)) || say('any cards', 'quaisquer cartas');
  if (selector.kind === 'top') {
    const [from, to] = [selector.from, selector.to].map((percentage) => `${brief(percentage, 4)}%`);
    return selector.from > 0
      ? say(`the best ${to} less the best ${from}`, `as ${to} melhores menos as ${from} melhores`)
      : say(`the best ${to}`, `as ${to} melhores`);
  }
  const [low, high] = [selector.low, selector.high].map((rank) => ranksName(RANKS[rank], locale));
  if (low === high) return say(`a pair of ${low}`, `um par de ${low}`);
  if (RANKS[selector.high] !== 'A')
    return say(`a pair from ${low} to ${high}`, `um par de ${low} a ${high}`);
  return selector.low === 0
    ? say('any pair', 'qualquer par')
    : say(`a pair of ${low} or higher`, `um par de ${low} ou maior`);
}

function subject(selector: Selector, locale: Locale): string {
  const { say } = locale;
  const words = selectorWords(selector, locale);
  if (selector.kind === 'top') return words[0].toUpperCase() + words.slice(1);
  return selector.kind === 'holds' && selector.cards.length + selector.ranks.length === 0
    ? say('Any hand', 'Qualquer mão')
    : say(`Hands with ${words}`, `Mãos com ${words}`);
}

/** "Hands with two kings, double-suited, but not with an ace, 50% of the time". */
export function termWords(
  { selector, suits, excluded, weight }: OmahaTerm,
  locale: Locale,
): string {
  const { say, brief } = locale;
  const exceptions = excluded.map((other, at) => {
    const not = at === 0 ? say('but not', 'mas não') : say('nor', 'nem');
    return `${not} ${other.kind === 'top' ? '' : say('with ', 'com ')}${selectorWords(other, locale)}`;
  });
  const often = `${brief(100 * weight, 4)}% ${say('of the time', 'das vezes')}`;
  return [
    subject(selector, locale),
    ...(suits ? [say(...SUITS_WORDS[suits])] : []),
    ...exceptions,
    ...(weight === 1 ? [] : [often]),
  ].join(', ');
}
