// One hand of six-handed hold'em between simple players, written as a site would write it.
// All start with the same stack, so there are no side pots. Amounts are in cents.
import type { Random } from '../../../src/base/random.js';
import { formatCard, rankOf, suitOf, type Card } from '../../../src/cards/card.js';
import { HOLDEM } from '../../../src/cards/game.js';
import { strengthOf, TIER_SHIFT } from '../../../src/cards/strength.js';

/** As in the example's sit-and-go. */
const HERO = 'Bia';
const NAMES = [HERO, 'Ana', 'Bruno', 'Caio', 'Duda', 'Enzo'];
const [SMALL_BLIND, BIG_BLIND, STACK] = [10, 25, 2500];
const [RAKE, RAKE_CAP] = [0.03, 100];
const STREETS = [
  ['FLOP', 3],
  ['TURN', 4],
  ['RIVER', 5],
] as const;

/** The power that it takes to go on, by how many bets the street has seen. */
const BEFORE_FLOP = { raise: [29, 42, 46, 48], call: [29, 30, 38, 45] };
const AFTER_FLOP = { raise: [26, 44, 52, 60], call: [0, 22, 33, 42] };
/** The others misjudge their hands by up to so much, and the hero by less. */
const [MISJUDGING, HERO_MISJUDGING] = [10, 2];

interface Seat {
  name: string;
  cards: Card[];
  /** In the whole hand, and on this street. */
  paid: number;
  bet: number;
}

const dollars = (cents: number): string => `$${(cents / 100).toFixed(2)}`;
const inBrackets = (cards: Card[]): string => `[${cards.map(formatCard).join(' ')}]`;

/** A rough worth of a hand, from 0 to about 60. */
function powerOf(cards: Card[], board: Card[]): number {
  const [low, high] = cards.map(rankOf).sort((a, b) => a - b);
  if (board.length === 0) {
    const suited = suitOf(cards[0]) === suitOf(cards[1]) ? 4 : 0;
    return low === high ? 26 + 2.2 * high : 1.7 * high + 1.4 * low + suited;
  }
  const tierOf = (some: Card[]): number => strengthOf(HOLDEM, some) >> TIER_SHIFT;
  const made = tierOf([...cards, ...board]) - tierOf(board);
  const ranks = board.map(rankOf);
  const paired = ranks.includes(high) ? high : low;
  if (made === 1) return paired >= Math.max(...ranks) ? 28 + high / 2 : 21;
  return made === 0 ? 4 + high : 28 + 8 * made;
}

export class SampleHand {
  private readonly lines: string[] = [];
  private readonly deck = Uint8Array.from({ length: 52 }, (_, card) => card);
  /** From the small blind to the button. */
  private readonly seats: Seat[];
  private live: Seat[];
  private board: Card[] = [];

  constructor(
    private readonly random: Random,
    private readonly number: number,
  ) {
    random.shuffle(this.deck, 52, 17);
    this.live = this.seats = NAMES.map((_, at) => ({
      name: NAMES[(number + at + 1) % NAMES.length],
      cards: [...this.deck.subarray(5 + 2 * at, 7 + 2 * at)],
      paid: 0,
      bet: 0,
    }));
  }

  /** `time` is written as 2026/03/14 21:09:00. */
  play(time: string): string {
    const { lines, seats, number } = this;
    const [small, big] = seats;
    lines.push(
      `PokerStars Hand #${100_000 + number}: Hold'em No Limit (${dollars(SMALL_BLIND)}/${dollars(BIG_BLIND)} USD) - ${time} ET`,
      `Table 'Example' 6-max Seat #${(number % NAMES.length) + 1} is the button`,
      ...NAMES.map((name, at) => `Seat ${at + 1}: ${name} (${dollars(STACK)} in chips)`),
      `${small.name}: posts small blind ${dollars(this.raiseTo(small, SMALL_BLIND))}`,
      `${big.name}: posts big blind ${dollars(this.raiseTo(big, BIG_BLIND))}`,
      '*** HOLE CARDS ***',
      `Dealt to ${HERO} ${inBrackets(seats.find(({ name }) => name === HERO)?.cards ?? [])}`,
    );
    this.betting([...seats.slice(2), small, big], BIG_BLIND);
    for (const [street, size] of STREETS) {
      if (this.live.length === 1) break;
      const before = this.board;
      this.board = [...this.deck.subarray(0, size)];
      const parts = [before, this.board.slice(before.length)].filter(({ length }) => length > 0);
      lines.push(`*** ${street} *** ${parts.map(inBrackets).join(' ')}`);
      if (this.live[0].paid < STACK) this.betting([...this.live], 0);
    }
    this.award();
    return lines.join('\n');
  }

  private get pot(): number {
    return this.seats.reduce((sum, { paid }) => sum + paid, 0);
  }

  /** Returns what that adds. */
  private raiseTo(seat: Seat, to: number): number {
    const more = to - seat.bet;
    seat.paid += more;
    seat.bet = to;
    return more;
  }

  private betting(waiting: Seat[], blind: number): void {
    const needs = blind ? BEFORE_FLOP : AFTER_FLOP;
    let [price, bets] = [blind, 0];
    for (let seat = waiting.shift(); seat && this.live.length > 1; seat = waiting.shift()) {
      const { name } = seat;
      const error =
        (2 * this.random.fraction() - 1) * (name === HERO ? HERO_MISJUDGING : MISJUDGING);
      const power = powerOf(seat.cards, this.board) + error;
      const most = STACK - seat.paid + seat.bet;
      const level = Math.min(bets, needs.raise.length - 1);
      const allIn = (to: number): string => (to === most ? ' and is all-in' : '');
      if (power >= needs.raise[level] && price < most) {
        const wanted = price ? 3 * price : Math.round(0.7 * this.pot);
        const to = wanted > 0.6 * most ? most : wanted;
        const move = price ? `raises ${dollars(to - price)} to` : 'bets';
        this.lines.push(`${name}: ${move} ${dollars(to)}${allIn(to)}`);
        this.raiseTo(seat, to);
        [price, bets] = [to, bets + 1];
        const at = this.live.indexOf(seat);
        waiting = [...this.live.slice(at + 1), ...this.live.slice(0, at)];
      } else if (seat.bet === price) this.lines.push(`${name}: checks`);
      else if (power >= needs.call[level])
        this.lines.push(`${name}: calls ${dollars(this.raiseTo(seat, price))}${allIn(price)}`);
      else {
        this.lines.push(`${name}: folds`);
        this.live = this.live.filter((other) => other.name !== name);
      }
    }
    const [top, next] = this.seats.toSorted((a, b) => b.bet - a.bet);
    const uncalled = -this.raiseTo(top, next.bet);
    if (uncalled > 0)
      this.lines.push(`Uncalled bet (${dollars(uncalled)}) returned to ${top.name}`);
    for (const seat of this.seats) seat.bet = 0;
  }

  private award(): void {
    const { lines, live, board, pot } = this;
    const strengths = live.map(({ cards }) => strengthOf(HOLDEM, [...cards, ...board]));
    const winners = live.filter((_, at) => strengths[at] === Math.max(...strengths));
    const rake = board.length > 0 ? Math.min(RAKE_CAP, RAKE * pot) : 0;
    const share = Math.floor((pot - rake) / winners.length);
    if (live.length > 1)
      lines.push(
        '*** SHOW DOWN ***',
        ...live.map(({ name, cards }) => `${name}: shows ${inBrackets(cards)}`),
      );
    lines.push(
      ...winners.map(({ name }) => `${name} collected ${dollars(share)} from pot`),
      '*** SUMMARY ***',
      `Total pot ${dollars(pot)} | Rake ${dollars(pot - share * winners.length)}`,
    );
  }
}
