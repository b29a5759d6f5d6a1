// Plays random deals of any game. Each deal of hands is played on several boards cut from one
// shuffle. That spreads the cost of dealing, and since the boards share no card, their luck partly cancels.
import type { Random } from '../../base/random.js';
import { comboOf, COMBOS, HIGH_CARD, LOW_CARD } from '../../cards/combos.js';
import { TIER_SHIFT, topRank } from '../../cards/strength.js';
import type { EquitySpot } from '../spot.js';
import { CATEGORY, FIGURES, HIGH, settle, SHARE, WIN, type Tally, type Wants } from '../tally.js';
import type { ComboSampler } from './combo-samplers.js';
import { addMoments } from './margin.js';
import { Scorer } from './scorer.js';

/** Who deals to which seats. Random hands come off the deck. */
export interface Seating {
  sampler: ComboSampler;
  rangeSeats: number[];
  randomSeats: number[];
}

export class Simulator {
  protected readonly scorer: Scorer;
  private readonly players: number;
  private readonly sampler: ComboSampler;
  private readonly rangeSeats: number[];
  protected readonly randomSeats: number[];
  private readonly combos: Int32Array;
  /** Each unknown two-card hand's combo, and each player's share before this deal. */
  private readonly held: Int32Array;
  private readonly sharesBefore: Float64Array;
  private readonly fullDeck: Uint8Array;
  private readonly free = new Uint8Array(52);
  /** The shuffled cards: first the random hands, then the boards. */
  private readonly deck = new Uint8Array(53);
  /** How many boards of the deal each player took alone. */
  private readonly scoops: Int32Array;
  private readonly board = new Uint8Array(5);

  constructor(
    protected readonly spot: EquitySpot,
    private readonly wants: Wants,
    { sampler, rangeSeats, randomSeats }: Seating,
    private readonly random: Random,
    private readonly tally: Tally,
  ) {
    const { game, seats, handSize } = spot;
    this.players = seats.length;
    this.scorer = new Scorer(game, seats.length, handSize, spot.contenders);
    seats.forEach(
      ({ cards }, player) => cards && this.scorer.setHand(player, Uint8Array.from(cards), 0),
    );
    this.sampler = sampler;
    this.rangeSeats = rangeSeats;
    this.randomSeats = randomSeats;
    this.combos = new Int32Array(rangeSeats.length);
    this.scoops = new Int32Array(seats.length);
    this.held = new Int32Array(seats.length).fill(-1);
    this.sharesBefore = new Float64Array(seats.length);
    this.fullDeck = Uint8Array.from(spot.deck);
    this.board.set(spot.board);
  }

  playDeal(boards: number): void {
    const { scoops, tally, sharesBefore, held } = this;
    const toCome = 5 - this.spot.board.length;
    const first = this.randomSeats.length * this.spot.handSize;
    const end = first + boards * toCome;
    const weight = this.dealHands(end);
    for (let played = 0, from = first; played < boards; played++, from += toCome) {
      this.dealBoard(from);
      this.showDown(weight);
    }
    const { figures } = tally;
    const dealWeight = weight * boards;
    tally.deals += boards;
    tally.weight += dealWeight;
    for (let player = 0; player < this.players; player++) {
      const scooped = scoops[player] * weight;
      scoops[player] = 0;
      figures[FIGURES * player + WIN] += scooped;
      figures[FIGURES * player + HIGH] += scooped;
      figures[FIGURES * player + SHARE] += scooped;
      const share = figures[FIGURES * player + SHARE] - sharesBefore[player];
      sharesBefore[player] = figures[FIGURES * player + SHARE];
      addMoments(tally, player, share * share, share * dealWeight, dealWeight * dealWeight);
      if (!this.wants.byHand || held[player] < 0) continue;
      tally.handShares[COMBOS * player + held[player]] += share;
      tally.handWeights[COMBOS * player + held[player]] += dealWeight;
    }
  }

  /** Deals every unknown hand, shuffles so many of the other cards, and returns the deal's weight. */
  protected dealHands(cards: number): number {
    const { combos, free, deck, fullDeck, rangeSeats, randomSeats, scorer, held } = this;
    const { handSize } = this.spot;
    let weight = 0;
    while (weight === 0) weight = this.sampler.deal(this.random, combos);
    free.fill(1);
    for (let at = 0; at < combos.length; at++) {
      const seat = rangeSeats[at];
      const listed = this.spot.seats[seat].omahaRange?.cards;
      if (listed) {
        const from = handSize * combos[at];
        for (let place = from; place < from + handSize; place++) free[listed[place]] = 0;
        scorer.setHand(seat, listed, from);
      } else {
        const combo = (held[seat] = combos[at]);
        free[HIGH_CARD[combo]] = free[LOW_CARD[combo]] = 0;
        scorer.setCombo(seat, combo);
      }
    }
    let left = 0;
    for (let at = 0; at < fullDeck.length; at++) {
      const card = (deck[left] = fullDeck[at]);
      left += free[card];
    }
    this.random.shuffle(deck, left, cards);
    for (let at = 0; at < randomSeats.length; at++) {
      const seat = randomSeats[at];
      if (handSize > 2) scorer.setHand(seat, deck, at * handSize);
      else scorer.setCombo(seat, (held[seat] = comboOf(deck[2 * at], deck[2 * at + 1])));
    }
    return weight;
  }

  /** Finishes the board with the shuffled cards that start at `from`. */
  protected dealBoard(from: number): void {
    const { board, deck, scorer } = this;
    const toCome = 5 - this.spot.board.length;
    if (toCome === 5) return scorer.setBoard(deck, 5, from);
    for (let at = 0; at < toCome; at++) board[4 - at] = deck[from + at];
    scorer.setBoard(board, 5);
  }

  private showDown(weight: number): void {
    const { scorer } = this;
    const high = scorer.highWinners();
    const low = scorer.lowWinners();
    if ((high & (high - 1)) | low) settle(this.tally.figures, 0, high, low, weight);
    else this.scoops[topRank(high)]++;
    for (let player = 0; this.wants.categories && player < this.players; player++) {
      const tier = scorer.high(player) >> TIER_SHIFT;
      this.tally.figures[FIGURES * player + CATEGORY + tier] += weight;
    }
  }
}
