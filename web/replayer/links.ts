// A step of a hand, opened in the calculators for cards with the whole question.
import type { Phrase } from '../../src/i18n/locale.js';
import { seatsInHand } from '../../src/review/hands/hand-states.js';
import type { Address, Inputs } from '../app/address.js';
import { FRACTION, writeNumber } from '../tournament/amount.js';
import type { Equities } from './equities.js';
import type { EquityQuestion, View } from './view.js';

export interface SpotLink {
  to: Address;
  /** Where that page cannot ask the same question. */
  differences: (Phrase | false)[];
}

export const LEAVES_OUT_RAKE: Phrase = ['leaves out the rake.', 'deixa de fora o rake.'];

function cardInputs({ options }: EquityQuestion): Inputs {
  const { board, dead, game, tripsBeatStraight } = options;
  return {
    board,
    dead,
    game: game === 'holdem' ? undefined : game,
    tripsBeatStraight: tripsBeatStraight ? '1' : undefined,
  };
}

/** Once nobody can bet any more, it has the money too. */
function equityLink({ hand, state }: View, question: EquityQuestion): SpotLink {
  const { seats, options } = question;
  const inputs = { players: options.players.join('\n'), ...cardInputs(question) };
  const hasChips = seats.filter((seat) => state.seats[seat].stack > 0);
  if (state.pots.length === 0 || (hasChips.length > 1 && !state.isShowdown))
    return { to: { page: 'equity', inputs }, differences: [] };
  const bets = seats.map((seat) => state.seats[seat].staked);
  const pot = bets.reduce((rest, bet) => rest - bet, state.pot).toFixed(2);
  const money = {
    bets: bets.map((bet) => writeNumber(bet)).join('\n'),
    pot: writeNumber(Math.abs(Number(pot))),
  };
  return {
    to: { page: 'equity', inputs: { ...inputs, ...money } },
    differences: [
      state.seats.some(({ folded, staked }) => folded && staked > Math.min(...bets)) && [
        'puts all the folded chips in the main pot, though some were in a side pot.',
        'põe no pote principal todas as fichas de quem deu fold, embora parte estivesse em um pote paralelo.',
      ],
      hand.rake + hand.fees > 0 && LEAVES_OUT_RAKE,
    ],
  };
}

/** For the hero, or else for the player to act. */
function outsLink({ hand, state, cards }: View, question: EquityQuestion): SpotLink | undefined {
  const { seats } = question;
  const own = [hand.hero ?? 0, state.turn?.move.seat ?? 0, ...seats.map((seat) => seat + 1)]
    .map((seat) => seat - 1)
    .find((seat) => seats.includes(seat) && cards[seat]);
  if (own === undefined || (state.street !== 'flop' && state.street !== 'turn')) return undefined;
  const others = seats.filter((seat) => seat !== own).map((seat) => cards[seat]);
  const isHeadsUp = others.length === 1;
  const shared = cardInputs(question);
  const inputs = isHeadsUp
    ? { hand: cards[own], vs: others[0], ...shared }
    : { hand: cards[own], ...shared, dead: [shared.dead, ...others].join('') };
  return {
    to: { page: 'outs', mode: 'cards', inputs },
    differences: [
      !isHeadsUp &&
        others.some(Boolean) && [
          'takes one opponent, so it counts the outs to improve, with the other hands out of the deck.',
          'aceita um só adversário, então conta os outs para melhorar, com as outras mãos fora do baralho.',
        ],
    ],
  };
}

/** The equity of the player to act, where it is against one hand that is known. */
export function equityHeadsUp(
  { state }: View,
  { bySeat }: Equities,
): ReturnType<Equities['bySeat']['get']> {
  const isKnown = seatsInHand(state).length === 2 && bySeat.size === 2;
  return isKnown && state.turn ? bySeat.get(state.turn.move.seat - 1) : undefined;
}

function potOddsLink(view: View, equities: Equities): SpotLink | undefined {
  const { turn, seats, street } = view.state;
  if (!turn || turn.call === 0) return undefined;
  const equity = equityHeadsUp(view, equities)?.equity;
  const { stack } = seats[turn.move.seat - 1];
  const endsBetting = turn.call === stack || seats.some((seat) => !seat.folded && seat.stack === 0);
  const inputs = {
    pot: writeNumber(turn.pot),
    call: writeNumber(turn.call),
    stack: writeNumber(stack),
    equity: equity === undefined ? undefined : FRACTION.write(Number(equity.toFixed(4))),
  };
  return {
    to: { page: 'pot-odds', inputs },
    differences: [
      equity !== undefined &&
        street !== 'river' &&
        !endsBetting && [
          'gets the equity to the river, as if nothing more were to be bet.',
          'recebe a equity até o river, como se não houvesse mais apostas.',
        ],
    ],
  };
}

export const cardLinks = (
  view: View,
  question: EquityQuestion | undefined,
  equities: Equities,
): SpotLink[] =>
  [
    question && equityLink(view, question),
    question && outsLink(view, question),
    potOddsLink(view, equities),
  ].filter((link) => link !== undefined);
