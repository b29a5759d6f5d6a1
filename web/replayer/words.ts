// What the replayer says of a hand, its steps and its amounts.
import { showCards } from '../../src/i18n/hands.js';
import type { Locale, Phrase } from '../../src/i18n/locale.js';
import type { ActionKind } from '../../src/import/hands/hand.js';
import type { HandState, Turn } from '../../src/review/hands/hand-states.js';
import type { Street } from '../../src/review/hands/listed.js';
import type { PlayedAction, PlayedHand } from '../../src/review/hands/played-hand.js';
import { positionOf } from '../../src/tournament/table/positions.js';
import { moneyIn } from '../page/currency.js';
import { listed } from './view.js';

export const STREET_NAMES: Record<Street, Phrase> = {
  preflop: ['Preflop', 'Pré-flop'],
  flop: ['Flop', 'Flop'],
  turn: ['Turn', 'Turn'],
  river: ['River', 'River'],
};

const DEEDS: Record<ActionKind, Phrase> = {
  fold: ['folds', 'dá fold'],
  check: ['checks', 'dá check'],
  call: ['calls', 'paga'],
  bet: ['bets', 'aposta'],
  raise: ['raises to', 'aumenta para'],
  ante: ['antes', 'põe ante de'],
  'small-blind': ['posts', 'põe'],
  'big-blind': ['posts', 'põe'],
  'live-blind': ['posts', 'põe'],
  'dead-blind': ['posts a dead', 'põe um blind morto de'],
  return: ['takes back', 'recebe de volta'],
};

/** A hand, and how to write of it. */
export interface Teller {
  hand: PlayedHand;
  locale: Locale;
  amount: (amount: number) => string;
}

export function tellerOf(hand: PlayedHand, locale: Locale, inBigBlinds: boolean): Teller {
  const money = moneyIn(hand.currency, locale);
  const [, bigBlind] = hand.table.blinds;
  const isMoney = hand.tournament === null && hand.currency !== null;
  function amount(value: number): string {
    if (!inBigBlinds && isMoney) return money(value, Number.isInteger(value) ? 0 : 2);
    const blinds = value / bigBlind;
    const figure = inBigBlinds
      ? `${locale.brief(blinds, Math.abs(blinds) < 10 ? 2 : 1)}\u00a0bb`
      : locale.brief(value);
    return figure.replace('-', '−');
  }
  return { hand, locale, amount };
}

/** As the calculators name it, unless a blind is missing. `seat` counts from 0. */
export const positionIn = ({ players }: PlayedHand, seat: number): string =>
  players.at(-2)?.position === 'SB' ? positionOf(seat + 1, players.length) : players[seat].position;

export const signed = ({ amount }: Teller, value: number): string =>
  (value > 0 ? '+' : '') + amount(value);

/** "raises to $3, all in". */
export function deedOf({ locale: { say }, amount }: Teller, action: PlayedAction): string {
  const { kind, to, allIn } = action;
  const size = kind === 'raise' ? to : action.amount;
  const deed = say(...DEEDS[kind]) + (size > 0 ? ` ${amount(size)}` : '');
  return allIn ? `${deed}, ${say('all in', 'all-in')}` : deed;
}

function showDeal({ hand, locale: { say }, amount }: Teller): string {
  const { blinds, ante, bbAnte } = hand.table;
  return [
    `Blinds ${blinds.map(amount).join('/')}`,
    ...(ante + bbAnte > 0 ? [`ante ${amount(ante + bbAnte)}`] : []),
    ...(hand.drop > 0 ? [`${amount(hand.drop)} ${say('from the site', 'do site')}`] : []),
  ].join(', ');
}

function showResult({ hand, locale, amount }: Teller): string {
  const { say } = locale;
  const payments = hand.players.flatMap(({ name, won, cashOut }) => [
    won > 0 && `${name} ${say('takes', 'leva')} ${amount(won)}`,
    cashOut > 0 && `${name} ${say('cashes out', 'recebe de cash-out')} ${amount(cashOut)}`,
    cashOut < 0 &&
      say(
        `${name} pays ${amount(-cashOut)} for a cash-out`,
        `${name} paga ${amount(-cashOut)} pelo cash-out`,
      ),
  ]);
  return payments.filter(Boolean).join(', ') || say('The hand is over', 'A mão terminou');
}

/** What led to a step, with no full stop. */
export function showEvent(teller: Teller, { event, street, board }: HandState): string {
  const { hand, locale } = teller;
  if (event === 'deal') return showDeal(teller);
  if (event === 'result') return showResult(teller);
  if (event === 'showdown') return 'Showdown';
  if (event !== 'board') return `${hand.players[event.seat - 1].name} ${deedOf(teller, event)}`;
  const cards = listed(board).slice(street === 'flop' ? 0 : -1);
  return `${locale.say(...STREET_NAMES[street])}: ${showCards(cards)}`;
}

function showTurn({ hand, locale, amount }: Teller, { move, call, pot }: Turn): string {
  const { say, percent } = locale;
  const { name } = hand.players[move.seat - 1];
  if (call === 0)
    return say(`${name} is to act, and can check.`, `${name} fala, e pode dar check.`);
  const needed = percent(call / (pot + call), 0);
  return say(
    `${name}: ${amount(call)} to call, to win ${amount(pot)}. Pot odds: ${needed}.`,
    `${name}: ${amount(call)} para pagar e ganhar ${amount(pot)}. Pot odds: ${needed}.`,
  );
}

/** The price of the player to act, or else what there is to know of the pot. */
export function showStanding(teller: Teller, { event, turn, pots, isShowdown }: HandState): string {
  const { hand, locale, amount } = teller;
  const { say } = locale;
  if (turn) return showTurn(teller, turn);
  const { rake, fees, runs } = hand;
  const split = pots.map(
    (pot, at) =>
      `${at === 0 ? say('Main pot', 'Pote principal') : say('Side pot', 'Pote paralelo')} ${amount(pot.amount)}.`,
  );
  return [
    ...(split.length > 1 ? split : []),
    event === 'result' && rake > 0 && `Rake ${amount(rake)}.`,
    event === 'result' &&
      fees > 0 &&
      `${say('Jackpot and fees', 'Jackpot e taxas')} ${amount(fees)}.`,
    isShowdown &&
      runs > 1 &&
      say(
        `Run ${runs === 2 ? 'twice' : `${runs} times`}: this is the first board.`,
        `A mesa foi dada ${runs} vezes: esta é a primeira.`,
      ),
  ]
    .filter(Boolean)
    .join(' ');
}
