// Whose play is reviewed: the player who was named, or else the one whom the file deals cards to.
import { checkList, checkText } from '../../base/checks.js';
import type { Warning } from '../../base/error.js';
import type { Hand, Player, Site } from '../../import/hands/hand.js';
import { warning } from '../../import/hands/problems.js';
import { detached } from './listed.js';

export interface Hero {
  site: Site;
  name: string;
  hands: number;
}

/** Hands with no hero suggest names, from the first so many that they seat. */
const NAMES_COUNTED = 2000;
const NAMES_SUGGESTED = 5;
const MOST_HEROES = 100;

export function heroWarnings(
  names: string[],
  found: Hero[],
  count: number,
  strangers: Heroes['strangers'],
): Warning[] {
  const players = strangers.slice(0, NAMES_SUGGESTED).map(([name]) => name);
  if (names.length > 0)
    return count > 0 ? [warning('hero-not-seated', { count, names, players })] : [];
  const shared = found.filter((hero) =>
    found.some(({ site, name }) => site === hero.site && name !== hero.name),
  );
  return [
    ...(count > 0 ? [warning('hero-unknown', { count, players })] : []),
    ...(shared.length > 0
      ? [warning('heroes-mixed', { players: [...new Set(shared.map(({ name }) => name))] })]
      : []),
  ];
}

export class Heroes {
  readonly found: Hero[] = [];
  private names: string[] | undefined;
  private last: Hero | undefined;
  private lastFile = '';
  /** Hands with no hero. */
  missing = 0;
  private readonly seen = new Map<string, number>();

  constructor(hero: string | readonly string[] | undefined) {
    const given =
      typeof hero === 'string' ? [hero] : hero === undefined ? [] : checkList('hero', hero);
    this.lookFor(given.map((name) => checkText('hero', name).trim()));
  }

  /** With no names, the hero is whom each file deals to. */
  lookFor(names: string[]): void {
    this.names = names.length > 0 ? names : undefined;
  }

  /** Undefined if the hero is unknown, or was not dealt in. */
  of(hand: Hand, file: string): Player | undefined {
    const hero = this.find(hand, file);
    if (!hero) this.countMissing(hand);
    if (!hero || !hero.dealtIn) return undefined;
    const { site } = hand;
    const { name } = hero;
    if (this.last?.name !== name || this.last.site !== site) {
      const known = this.found.find((other) => other.name === name && other.site === site);
      this.last = known ?? { site, name: detached(name), hands: 0 };
      if (!known && this.found.length < MOST_HEROES) this.found.push(this.last);
    }
    this.last.hands++;
    this.lastFile = file;
    return hero;
  }

  /** The names that were given, or else those found so far on a site. */
  namesOn(site: Site): string[] {
    return this.names ?? this.found.filter((hero) => hero.site === site).map(({ name }) => name);
  }

  /** Who sat in the hands with no hero, and how often, the most frequent first. */
  get strangers(): [name: string, hands: number][] {
    return [...this.seen].sort((a, b) => b[1] - a[1]);
  }

  get warnings(): Warning[] {
    return heroWarnings(this.names ?? [], this.found, this.missing, this.strangers);
  }

  private find(hand: Hand, file: string): Player | undefined {
    if (!this.names && hand.hero) return hand.hero;
    const names = this.names ?? (this.last && file === this.lastFile ? [this.last.name] : []);
    const seated = [...hand.players, ...hand.idle];
    return (
      seated.find(({ name }) => names.includes(name)) ??
      seated.find(({ name }) => names.some((given) => given.toLowerCase() === name.toLowerCase()))
    );
  }

  private countMissing({ players }: Hand): void {
    this.missing++;
    for (const { name } of players) {
      const count = this.seen.get(name);
      if (count) this.seen.set(name, count + 1);
      else if (this.seen.size < NAMES_COUNTED) this.seen.set(detached(name), 1);
    }
  }
}
