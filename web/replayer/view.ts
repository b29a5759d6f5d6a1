// A hand at one step, as far as the viewer is allowed to see it. Seats count from 0.
import type { EquityOptions } from '../../src/odds/equity-types.js';
import { seatsInHand, type HandState } from '../../src/review/hands/hand-states.js';
import type { PlayedHand } from '../../src/review/hands/played-hand.js';

export interface View {
  hand: PlayedHand;
  state: HandState;
  /** By seat. Empty where they are hidden or unknown. */
  cards: string[];
}

export function viewOf(hand: PlayedHand, state: HandState, revealsAll: boolean): View {
  const cards = hand.players.map(({ cards: held }, at) => {
    const isTabled = state.event === 'result' || (state.isShowdown && !state.seats[at].folded);
    return revealsAll || isTabled || hand.hero === at + 1 ? held : '';
  });
  return { hand, state, cards };
}

/** "AhKh" as ["Ah", "Kh"]. */
export const listed = (cards: string): string[] => cards.match(/../g) ?? [];

/** A question for `equity`, with the seat of each of its players. */
export interface EquityQuestion {
  seats: number[];
  options: EquityOptions;
}

/** The hero is first, and a hand that is not seen is random. With no hand in sight there is no question. */
export function equityQuestion(
  { hand, state, cards }: View,
  tripsBeatStraight: boolean,
): EquityQuestion | undefined {
  const isHero = (seat: number): number => Number(seat + 1 === hand.hero);
  const seats = seatsInHand(state).sort((a, b) => isHero(b) - isHero(a));
  if (state.event === 'result' || seats.length < 2 || seats.every((seat) => !cards[seat]))
    return undefined;
  return {
    seats,
    options: {
      players: seats.map((seat) => cards[seat] || 'random'),
      board: state.board,
      dead: cards.filter((_, seat) => state.seats[seat].folded).join(''),
      game: hand.game,
      tripsBeatStraight: tripsBeatStraight && hand.game === 'shortdeck',
    },
  };
}
