// From a hand to its row.
import { CLASS_OF, comboOf } from '../../cards/combos.js';
import { potOf } from '../../import/hands/balance.js';
import { netOf, paidBy, type Hand, type Player } from '../../import/hands/hand.js';
import { POSITION_GROUPS } from '../../tournament/table/positions.js';
import type { Showdown } from './all-in.js';
import type { Row } from './columns.js';
import { detached, positionOf } from './listed.js';
import { FLAGS, NO_CLASS, type Origin, type ROW_LAYOUT } from './rows.js';
import { marksOf, sawShowdown } from './stats.js';

/** Lists each origin once. */
export class Origins {
  readonly list: Origin[] = [];
  private readonly places = new Map<string, number>();

  placeOf({ site, game, currency, tournament, caveats }: Hand, hero: Player): number {
    const { name, place, prize, bountiesWon, rebuys, rebuyCost } = hero;
    const pays = tournament && (place || prize !== 0 || bountiesWon || rebuys || rebuyCost);
    const payout = pays ? { place, prize, bountiesWon, rebuys, rebuyCost } : undefined;
    const last = this.list.at(-1);
    const isPlain = last && !(tournament ?? caveats ?? last.tournament ?? last.caveats);
    if (isPlain && last.currency === currency && last.hero === name)
      if (last.game === game && last.site === site) return this.list.length - 1;

    const origin = {
      site,
      game,
      currency: currency ?? null,
      hero: name,
      tournament,
      payout,
      caveats,
    };
    const key = JSON.stringify(origin);
    if (!this.places.has(key)) this.places.set(key, this.list.push(detached(origin)) - 1);
    return this.places.get(key) ?? 0;
  }
}

export function rowOf(
  hand: Hand,
  hero: Player,
  origin: number,
  allIn: Showdown | undefined,
): Row<typeof ROW_LAYOUT> {
  const { bigBlind, rake, fees } = hand;
  const { cards } = hero;
  const net = netOf(hero);
  const pot = potOf(hand);
  const isRaked = rake + fees > 0 && rake + fees < pot;
  const won = isRaked ? hero.won / (pot - rake - fees) : 0;
  const { chances, counts } = marksOf(hand, hero);
  return {
    origin,
    time: hand.time ?? Infinity,
    bigBlind,
    net,
    adjusted: allIn ? 100 * allIn.expected : net,
    rake: won * rake,
    fees: won * fees,
    contributed: isRaked ? (paidBy(hero) / pot) * rake : 0,
    position: POSITION_GROUPS.indexOf(positionOf(hand, hero)),
    handClass: cards.length === 2 ? CLASS_OF[comboOf(cards[0], cards[1])] : NO_CLASS,
    chances,
    counts,
    flags:
      (sawShowdown(hand, hero) ? FLAGS.showdown : 0) |
      (allIn ? FLAGS.allIn : 0) |
      (allIn?.equity === null && allIn.street !== 'river' ? FLAGS.unshown : 0) |
      (hero.stack + net === 0 ? FLAGS.busted : 0),
  };
}
