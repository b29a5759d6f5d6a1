import { checkChoice, checkSwitch } from '../base/checks.js';
import { inputError } from './problems.js';

export const GAME_NAMES = ['holdem', 'omaha', 'omaha-hilo', 'shortdeck'] as const;
export type GameName = (typeof GAME_NAMES)[number];

/** What players call the Omaha games. A name with a 5 or a 6 also says how many cards a hand has. */
const PLO_NAMES = ['plo', 'plo5', 'plo6', 'plo8', 'plo-hilo', 'plo5-hilo', 'plo6-hilo'] as const;
export const GAME_CHOICES = [...GAME_NAMES, ...PLO_NAMES] as const;
export type GameChoice = (typeof GAME_CHOICES)[number];

export const CATEGORIES = [
  'high-card',
  'pair',
  'two-pair',
  'three-of-a-kind',
  'straight',
  'flush',
  'full-house',
  'four-of-a-kind',
  'straight-flush',
] as const;
export type Category = (typeof CATEGORIES)[number];

export interface GameOptions {
  /** Hold'em by default. */
  game?: GameChoice;
  /** Short deck only. By default a straight beats trips. */
  tripsBeatStraight?: boolean;
}

export interface Game {
  name: GameName;
  /** 0 for a deuce. The ace also plays just below this rank in a straight. */
  lowestRank: number;
  /** Four to six hole cards, of which exactly two play. */
  omaha: boolean;
  /** Half the pot goes to the best low of eight or better. */
  splitsLow: boolean;
  /** The categories from worst to best. */
  order: readonly Category[];
  /** Each category's position in `order`, by its position in `CATEGORIES`. */
  tiers: Uint8Array;
}

function swapped(order: readonly Category[], a: Category, b: Category): Category[] {
  return order.map((category) => (category === a ? b : category === b ? a : category));
}

function defineGame(name: GameName, order: readonly Category[] = CATEGORIES): Game {
  return {
    name,
    lowestRank: name === 'shortdeck' ? 4 : 0,
    omaha: name.startsWith('omaha'),
    splitsLow: name === 'omaha-hilo',
    order,
    tiers: Uint8Array.from(CATEGORIES, (category) => order.indexOf(category)),
  };
}

const SHORT_ORDER = swapped(CATEGORIES, 'flush', 'full-house');
const SHORT_DECK_TRIPS = defineGame(
  'shortdeck',
  swapped(SHORT_ORDER, 'straight', 'three-of-a-kind'),
);
export const HOLDEM = defineGame('holdem');
const GAMES: Record<GameName, Game> = {
  holdem: HOLDEM,
  omaha: defineGame('omaha'),
  'omaha-hilo': defineGame('omaha-hilo'),
  shortdeck: defineGame('shortdeck', SHORT_ORDER),
};

export function checkGame({ game = 'holdem', tripsBeatStraight }: GameOptions): Game {
  const choice = checkChoice('game', game, GAME_CHOICES);
  const name =
    GAME_NAMES.find((known) => known === choice) ??
    (/8|hilo/.test(choice) ? 'omaha-hilo' : 'omaha');
  if (!checkSwitch('tripsBeatStraight', tripsBeatStraight)) return GAMES[name];
  if (name !== 'shortdeck') {
    throw inputError('option-not-for-game', { field: 'tripsBeatStraight', games: ['shortdeck'] });
  }
  return SHORT_DECK_TRIPS;
}

/** How many cards a hand has by the game's name. In Omaha, known hands may have more or fewer. */
export function namedHandSize({ game = 'holdem' }: GameOptions): number {
  return checkGame({ game }).omaha ? Number(/[56]/.exec(game) ?? 4) : 2;
}

/** The game as a result states it. */
export interface ResolvedGame {
  game: GameName;
  /** Present in short deck. */
  tripsBeatStraight?: boolean;
}

export function resolvedGame(game: Game): ResolvedGame {
  if (game.name !== 'shortdeck') return { game: game.name };
  return { game: game.name, tripsBeatStraight: game === SHORT_DECK_TRIPS };
}

/** Builds something once for each game, on first use. */
export function perGame<Value>(build: (game: Game) => Value): (game: Game) => Value {
  const built = new Map<Game, Value>();
  return (game) => {
    const value = built.get(game) ?? build(game);
    built.set(game, value);
    return value;
  };
}
