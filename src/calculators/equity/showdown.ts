// A showdown in words: who is paid, and why.
import type { BestHand } from '../../cards/best-hand.js';
import type { Showdown } from '../../cards/showdown.js';
import { handName, rankName, showHand } from '../../i18n/hands.js';
import type { Locale } from '../../i18n/locale.js';
import type { EquityResult, PlayerEquity } from '../../odds/equity-types.js';

/** A player by their hand, or by their seat where that is too long or not theirs alone. */
export function playerNames({ players }: EquityResult, locale: Locale): string[] {
  return players.map(({ hand }, at) => {
    const shared = players.some((other, seat) => seat !== at && other.hand === hand);
    const plain = hand.length <= 12 && hand !== 'random' && !shared;
    return plain ? showHand(hand, locale) : `${locale.say('Player', 'Jogador')} ${at + 1}`;
  });
}

export const madeBy = ({ category = 'high-card', cards = [] }: PlayerEquity): BestHand => ({
  category,
  cards,
});

/** "8-6-4-2-A". */
export const lowName = (low: readonly string[]): string => low.map(([rank]) => rank).join('-');

export function whoWon(result: EquityResult, locale: Locale): string {
  const { say, percent, list } = locale;
  const { players, winners = [] } = result;
  const names = playerNames(result, locale);
  const hiLo = result.game === 'omaha-hilo';
  const best = handName(madeBy(players[winners[0] - 1]), locale).toLowerCase();
  const alone = names[winners[0] - 1];
  if (winners.length === 1) return say(`${alone} wins: ${best}.`, `${alone} ganha: ${best}.`);
  const paid = list(
    winners.map(
      (seat) => names[seat - 1] + (hiLo ? ` (${percent(players[seat - 1].equity)})` : ''),
    ),
  );
  return say(`${paid} split the pot`, `${paid} dividem o pote`) + (hiLo ? '.' : `: ${best}.`);
}

function highReason({ players }: EquityResult, showdown: Showdown, locale: Locale): string {
  const { say } = locale;
  const { high, boardPlays, decider } = showdown;
  if (boardPlays)
    return say('The board plays: no hand improves on it.', 'A mesa joga: nenhuma mão a melhora.');
  if (!decider || (high.length > 1 && decider.by !== 'kicker')) {
    return say(
      'Their best five are equal, and suits break no tie.',
      'As cinco melhores são iguais, e naipe não desempata.',
    );
  }
  const [won, lost] = [high[0], decider.runnerUp].map((seat) => madeBy(players[seat - 1]));
  if (decider.by !== 'kicker') {
    const next = handName(lost, locale).toLowerCase();
    return say(`Next best: ${next}.`, `Segundo melhor: ${next}.`);
  }
  const { place = 0 } = decider;
  const [over, under] = [won, lost].map(({ cards }) => rankName(cards[place], locale));
  const card =
    won.category === 'flush'
      ? say(
          `The flush's ${['second', 'third', 'fourth', 'fifth'][place - 1]} card`,
          `A ${place + 1}ª carta do flush`,
        )
      : say('The kicker', 'O kicker');
  return say(
    `${card} decides: ${over} beats ${under}.`,
    `${card} decide: ${over} ganha de ${under}.`,
  );
}

/** Empty unless the result is a showdown. */
export function whyWon(result: EquityResult, locale: Locale): string {
  const { say, list } = locale;
  const { showdown, players } = result;
  if (!showdown) return '';
  const { high, low, decider } = showdown;
  if (!low) return highReason(result, showdown, locale);

  const names = playerNames(result, locale);
  const half = (name: string, seats: number[], hand: string): string => {
    const who = list(seats.map((seat) => names[seat - 1]));
    return seats.length > 1
      ? say(`${who} share the ${name}: ${hand}.`, `${who} dividem o ${name}: ${hand}.`)
      : say(`${who} takes the ${name}: ${hand}.`, `${who} leva o ${name}: ${hand}.`);
  };
  return [
    half('high', high, handName(madeBy(players[high[0] - 1]), locale).toLowerCase()),
    ...(decider?.by === 'kicker' ? [highReason(result, showdown, locale)] : []),
    low.length > 0
      ? half('low', low, lowName(players[low[0] - 1].low ?? []))
      : say('Nobody has a low.', 'Ninguém tem low.'),
  ].join(' ');
}
