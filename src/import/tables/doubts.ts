// Rows that read as players, and stand out when they are set beside the others.
import { sum } from '../../tournament/prizes/prizes.js';
import { ambiguous } from './figures.js';
import type { Ledger } from './ledger.js';
import { withoutRank } from './places.js';
import { hintsAtEvent, isSummary } from './remarks.js';
import type { Player } from './stack-figure.js';

/** The signs of a title that call for a warning, and those that leave the row out. */
const DOUBT = 2;
const CERTAINTY = 4;
const MOST_TITLES = 3;
const SAMPLE_ROWS = 200;
const LARGEST_LEAD = 10;
const PARTICLE = /^(?:d[aeiou]s?|v[ao]n|de[lnr]|la|le)$/;

type Sign = [shows: boolean, weight: number];

const weigh = (signs: Sign[]): number => sum(signs.map(([shows, weight]) => (shows ? weight : 0)));
const wordsOf = ({ name }: Player): string[] => name.split(' ');

/** How far a row is written unlike all the others. */
function signsOfForm(player: Player, others: Player[]): number {
  const lacks = (has: (other: Player) => boolean): boolean => !has(player) && others.every(has);
  const isRanked = ({ row }: Player): boolean =>
    /^\d/.test(row.text) || withoutRank(row.text) !== row.text;
  const isYear = /^20[1-4]\d$/.test(player.token);
  return weigh([
    [hintsAtEvent(player.name), wordsOf(player).length > 1 ? 1.5 : 1],
    [isYear, 1],
    [lacks(({ amount }) => amount.value % 25 === 0), 1],
    [player.amount.value >= 1000 && lacks(({ token }) => /\D/.test(token)), 1],
    [lacks(({ amount }) => !amount.currency), 3],
    [lacks(isRanked), 3],
    [lacks(({ row }) => !row.single), 2],
    [lacks(({ row }) => /[:=(]| [-–—] /.test(row.text)), 1.5],
  ]);
}

/** How much a first row looks like a title that ends in a number, as "Sunday Million 109" does. */
function signsOfTitle(first: Player, others: Player[]): number {
  const least = Math.min(...others.map(({ amount }) => amount.value));
  const { value } = first.amount;
  const standsApart = first.row.single && others[0].row.afterGap && !others[1].row.afterGap;
  return (
    signsOfForm(first, others) +
    weigh([
      [value < least, 1],
      [value * 5 <= least, 0.5],
      [value * 10 <= least, 0.5],
      [others.every((other) => wordsOf(other).length < wordsOf(first).length), 0.5],
      [others.every(({ amount }) => value > 100 * amount.value) && /^\d{7}/.test(first.token), 2],
      [standsApart, 1.5],
    ])
  );
}

/** A table with no header, without the titles above it. What may be a title or a footer is reported. */
export function withoutTitles(listed: Player[], ledger: Ledger): Player[] {
  const players = listed.filter(({ amount, row }) => amount.value > 0 && row.sender === undefined);
  const titles = new Set<Player>();
  for (const [at, first] of players.slice(0, MOST_TITLES).entries()) {
    const others = players.slice(at + 1, at + SAMPLE_ROWS);
    if (others.length < 2 || !first.name || first.row === others[0].row) break;
    const signs = signsOfTitle(first, others);
    if (signs >= CERTAINTY && first.row.single) titles.add(first);
    else if (signs >= DOUBT) ledger.mention('table-row-doubtful', first.row.line, first.row.text);
    if (signs < DOUBT) break;
  }
  const above = players.slice(titles.size).slice(-SAMPLE_ROWS);
  const last = above.pop();
  if (last?.name && above.length > 1 && signsOfForm(last, above) >= DOUBT) {
    ledger.mention('table-row-doubtful', last.row.line, last.row.text);
  }
  return listed.filter((player) => !titles.has(player));
}

/** A row that fills the columns of a header is a player even if called "Ante", but may not be one. */
export function checkLabels(players: Player[], ledger: Ledger): void {
  for (const { name, row } of players) {
    if (isSummary(name)) ledger.mention('table-row-doubtful', row.line, row.text);
  }
}

/** A last row that holds the sum of three or more above it may be their total. */
export function checkLastRow(players: Player[], ledger: Ledger): void {
  const values = players.map(({ amount }) => amount.value);
  if (values.length < 4 || values.pop() !== sum(values)) return;
  const { line, text } = players[players.length - 1].row;
  ledger.mention('table-row-doubtful', line, text);
}

/** Among "4,2M" and "850k", a "2,65" has probably lost its letter. */
export function checkScale(players: Player[], ledger: Ledger): void {
  const short = players.filter(({ token }) => /\d ?(?:k|m)/i.test(token));
  if (short.length * 2 < players.length) return;
  const least = short.reduce((min, { amount }) => Math.min(min, amount.value), Infinity);
  for (const { amount, row } of players) {
    const isTiny = amount.value > 0 && amount.value < 1000 && amount.value * 100 <= least;
    if (isTiny && !amount.unit) ledger.mention('table-stack-tiny', row.line, row.text);
  }
}

/** Whether a name has the small letters of a sentence. In a chat, one word of them is enough. */
function soundsLikeTalk(player: Player, inChat: boolean): boolean {
  const { name, row } = player;
  const plain = wordsOf(player).filter(
    (word) => /^\p{Ll}{2,}$/u.test(word) && !PARTICLE.test(word),
  );
  if (row.text.endsWith('?')) return true;
  if (inChat) return name !== row.sender && plain.length > 0;
  return plain.length > (/^\p{Lu}/u.test(name) ? 0 : 2);
}

/** "Agent 47 676 000" far ahead of everyone may have 47,676,000 chips, or a number in their name. */
function checkSpacedLeader(players: Player[]): void {
  const [first, second] = players.toSorted((a, b) => b.amount.value - a.amount.value);
  const rest = second && first.name && /^\d{1,3} ([1-9]\d\d[ \d]*)$/.exec(first.token)?.[1];
  if (!rest || first.amount.value < LARGEST_LEAD * second.amount.value) return;
  const shorter = Number(rest.replaceAll(' ', ''));
  if (shorter * LARGEST_LEAD > second.amount.value)
    ambiguous(first.row, 'stacks', [first.amount.value, shorter]);
}

/** Lines of text may hold anything with a number in it, such as a prize that lacks its heading. */
export function checkLines(listed: Player[], ledger: Ledger): void {
  const players = listed.filter(({ amount }) => amount.value > 0);
  const nameless = players.find(({ name }) => !name);
  if (nameless && players.some(({ name }) => name)) ambiguous(nameless.row, 'stacks', []);
  checkSpacedLeader(players);
  const isMoney = ({ amount }: Player): boolean => amount.currency !== undefined;
  const startsWithAmount = ({ row, token, name }: Player): boolean =>
    row.text.startsWith(token) && row.sender === undefined && !row.text.startsWith(name);
  const oddities = [isMoney, startsWithAmount].filter((has) => !players.every(has));
  // Among names, "BB 200" may be the size of the blind.
  const hasSeats = players.some(({ name }) => /^(?:SB|BTN|BU|CO|UTG|hero)$/i.test(name));
  if (!hasSeats) oddities.push(({ name }) => name === 'BB');
  const inChat = players.some(({ row }) => row.sender !== undefined);
  for (const player of players) {
    if (oddities.some((has) => has(player)) || soundsLikeTalk(player, inChat)) {
      ledger.mention('table-row-doubtful', player.row.line, player.row.text);
    }
  }
}
