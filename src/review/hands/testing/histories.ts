// Hand histories for tests and benchmarks: the fixtures, and any number of made-up hands.
import { readdirSync, readFileSync } from 'node:fs';
import { handStrengths } from '../../../cards/best-hand.js';
import { formatCard } from '../../../cards/card.js';
import { HOLDEM } from '../../../cards/game.js';

const FOLDERS = ['src/import/hands/fixtures', 'docs/examples/hands'];

/** The text of each fixture, by its file's name. */
export function fixtures(): Record<string, string> {
  return Object.fromEntries(
    FOLDERS.flatMap((folder) =>
      readdirSync(folder).map((name) => [name, readFileSync(`${folder}/${name}`, 'utf8')]),
    ),
  );
}

const money = (cents: number): string => `$${cents / 100}`;
const STREETS = ['FLOP', 'TURN', 'RIVER'];
const STACK = 1000;

/**
 * A six-handed GGPoker hand of about the usual length, and the hero's net in cents. The button
 * raises. Two hands in five see a flop, and the hero is all in about once in a hundred.
 */
export function madeUpHand(number: number): { text: string; net: number } {
  let state = Math.imul(number + 1, 0x9e3779b1);
  const below = (limit: number): number => {
    state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x297a2d39;
    return (state >>> 8) % limit;
  };
  const cards = new Set<number>();
  while (cards.size < 11) cards.add(below(52));
  const deck = [...cards];
  const show = (from: number, to: number): string =>
    `[${deck.slice(from, to).map(formatCard).join(' ')}]`;
  const heroSeat = number % 6;
  const names = [0, 1, 2, 3, 4, 5].map((seat) =>
    seat === heroSeat ? 'Hero' : `${(0x1000000 + below(0xffffff)).toString(16)}${seat}`,
  );
  const [button, small, big] = names;
  const holeOf = (seat: number): number => (seat === 0 ? 5 : seat === 2 ? 7 : 9);
  const hole = (seat: number): string => show(holeOf(seat), holeOf(seat) + 2);
  const time = new Date(Date.UTC(2026, 0, 1) + 20_000 * number).toISOString();
  const lines = [
    `Poker Hand #RC${3e9 + number}: Hold'em No Limit ($0.05/$0.1) - ${time.slice(0, 19).replaceAll('-', '/').replace('T', ' ')}`,
    `Table 'RushAndCash${number % 9973}' 6-max Seat #1 is the button`,
    ...names.map((name, seat) => `Seat ${seat + 1}: ${name} (${money(STACK)} in chips)`),
    `${small}: posts small blind $0.05`,
    `${big}: posts big blind $0.1`,
    '*** HOLE CARDS ***',
    ...names.map((name, seat) => `Dealt to ${name} ${seat === heroSeat ? hole(seat) : ''}`),
    ...names.slice(3).map((name) => `${name}: folds`),
    `${button}: raises $0.15 to $0.25`,
    `${small}: folds`,
  ];

  const fate = below(100);
  let stake = fate < 3 ? STACK : fate < 40 ? 25 : 10;
  let winners = [0];
  if (stake === 10) lines.push(`${big}: folds`, `Uncalled bet ($0.15) returned to ${button}`);
  else {
    const allIn = stake === STACK;
    if (allIn)
      lines.push(
        `${big}: raises $9.75 to $10 and is all-in`,
        `${button}: calls $9.75 and is all-in`,
      );
    else lines.push(`${big}: calls $0.15`);
    STREETS.forEach((street, at) => {
      lines.push(
        `*** ${street} *** ${at === 0 ? show(0, 3) : `${show(0, at + 2)} ${show(at + 2, at + 3)}`}`,
      );
      if (allIn) return;
      const bet = 20 + below(60);
      stake += bet;
      lines.push(`${big}: checks`, `${button}: bets ${money(bet)}`, `${big}: calls ${money(bet)}`);
    });
    lines.push(`${button}: shows ${hole(0)}`, `${big}: shows ${hole(2)}`);
    const strength = (seat: number): number =>
      handStrengths(HOLDEM, deck.slice(holeOf(seat), holeOf(seat) + 2), deck.slice(0, 5))[0];
    winners = [0, 2].filter((seat) => strength(seat) >= strength(2 - seat));
  }
  const pot = 2 * stake + 5;
  const rake = stake === 10 ? 0 : 1 + 2 * Math.min(15, Math.floor(pot / 40));
  const won = (pot - rake) / winners.length;
  lines.push(
    '*** SHOWDOWN ***',
    ...winners.map((seat) => `${names[seat]} collected ${money(won)} from pot`),
    '*** SUMMARY ***',
    `Total pot ${money(pot)} | Rake ${money(rake)} | Jackpot $0 | Bingo $0 | Fortune $0 | Tax $0`,
    ...names.map((name, seat) =>
      winners.includes(seat)
        ? `Seat ${seat + 1}: ${name} won (${money(won)})`
        : `Seat ${seat + 1}: ${name} folded before Flop (didn't bet)`,
    ),
  );
  const paid = [stake, 5, stake, 0, 0, 0][heroSeat];
  return { text: `${lines.join('\n')}\n\n\n`, net: (winners.includes(heroSeat) ? won : 0) - paid };
}

export function madeUpHands(count: number, first = 0): { text: string; net: number } {
  const hands = Array.from({ length: count }, (_, at) => madeUpHand(first + at));
  return {
    text: hands.map(({ text }) => text).join(''),
    net: hands.reduce((sum, { net }) => sum + net, 0),
  };
}
