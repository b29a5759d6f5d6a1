// The Poker Hand History format: a TOML document for a hand, or a table for each of many.
import { parse, TomlDate, TomlError } from 'smol-toml';
import type { GameName } from '../../../cards/game.js';
import { checkCards, closeBetting, unmatched } from '../balance.js';
import type { Format } from '../format.js';
import { paidBy, type Hand, type Player } from '../hand.js';
import { HandFault } from '../problems.js';
import { Replay } from '../replay.js';
import { centsOf } from '../tokens.js';
import { currencyOf, fieldsOf, textOf, utcTimeOf, wholeCentsOf, type Fields } from './fields.js';
import { playActions } from './phh-actions.js';
import { showDown } from './phh-showdown.js';
import { balanceWithWalks } from './walk.js';

const GAMES = new Map<unknown, GameName>([
  ['NT', 'holdem'],
  ['FT', 'holdem'],
  ['NS', 'shortdeck'],
  ['PO', 'omaha'],
  ['FO/8', 'omaha-hilo'],
]);

function parseHand(text: string): Fields {
  let fields: Fields;
  try {
    fields = parse(text, { integersAsBigInt: 'asNeeded' });
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    if (!/\b(?:variant|antes|actions)\s*=/.test(text)) throw new HandFault('not-a-history');
    throw new HandFault(error.line < text.trimEnd().split('\n').length ? 'unreadable' : 'cut-off');
  }
  while (!('variant' in fields) && Object.keys(fields).length === 1)
    fields = fieldsOf(Object.values(fields)[0]);
  if (!('variant' in fields))
    throw new HandFault('actions' in fields ? 'unreadable' : 'not-a-history');
  return fields;
}

function arrayOf(value: unknown = []): unknown[] {
  if (!Array.isArray(value)) throw new HandFault('unreadable');
  return value;
}

/** Fields that one copy of a hand may have and another lack. */
const NOTES = new Set(['author', 'url', 'winnings', 'finishing_stacks']);

/** Numbers are optional and start again in every event, so a hand is known by all that it says. */
function identityOf(fields: Fields): string {
  const said = Object.keys(fields).filter((key) => !NOTES.has(key));
  return JSON.stringify(
    said.sort().map((key) => [key, fields[key]]),
    (_, value: unknown) => (typeof value === 'bigint' ? String(value) : value),
  );
}

function timeOf({ year, month = 1, day = 1, time }: Fields): number | undefined {
  const date = [year, month, day].map((part) => textOf(part).padStart(2, '0')).join('-');
  const clock = time instanceof TomlDate && time.isTime() ? time.toISOString() : '00:00';
  return year === undefined ? undefined : utcTimeOf(`${date}T${clock}`);
}

function postForcedBets(hand: Replay, fields: Fields): void {
  // Heads-up, the lists start from the button, who is the second player.
  const posters = hand.players.length === 2 ? hand.players.toReversed() : hand.players;
  const afford = (player: Player, due = 0): number => Math.min(due, player.stack - paidBy(player));
  const antes = arrayOf(fields.antes).map(wholeCentsOf);
  posters.forEach((player, at) => hand.postAnte(player, afford(player, antes[at])));

  // A negative amount is posted to come into the game, and is no blind.
  const listed = arrayOf(fields.blinds_or_straddles).map((amount) => Number(textOf(amount) || NaN));
  const blinds = listed.flatMap((amount, at) => (amount > 0 ? [at] : []));
  const big = blinds.includes(1) ? 1 : blinds.at(0);
  hand.buttonBlind = big !== undefined && big > 1;
  hand.bigBlind = wholeCentsOf(big === undefined ? (fields.min_bet ?? 0) : listed[big]);
  posters.forEach((player, at) => {
    const blind = afford(player, wholeCentsOf(Math.abs(listed[at] ?? 0)));
    if (blind === 0) return;
    if (at === big) hand.postBig(player, blind);
    else if (at === 0 && listed[at] > 0) hand.postSmall(player, blind);
    else hand.postLive(player, blind);
  });
}

/** Unless antes are trimmed, a player who pays only a part of one can still win them all. */
function poolAntes({ players }: Replay): void {
  // The ante of a lone payer is dead already.
  if (players.filter(({ ante }) => ante > 0).length < 2) return;
  for (const player of players) {
    player.staked -= player.ante;
    player.dead += player.ante;
  }
}

function payOut(hand: Replay, seated: Player[], fields: Fields, mucked: Set<Player>): void {
  const finishing = arrayOf(fields.finishing_stacks);
  const winnings = arrayOf(fields.winnings).map(centsOf);
  const known = [...finishing, ...seated.map(({ stack }) => stack)].every(Number.isFinite);
  const counted = known && finishing.length === seated.length;
  if (!counted && winnings.some((won) => won > 0)) {
    // Writers differ on whether these hold an uncalled bet, which the balance settles.
    seated.forEach((player, at) => (player.won = winnings[at] ?? 0));
    return;
  }
  const [top, excess] = unmatched(hand);
  top.staked -= excess;
  if (!counted && hand.currency && hand.board.length > 0) hand.doubt('rake-assumed-none');
  if (!counted) return showDown(hand, mucked);
  seated.forEach((player, at) => {
    player.won = centsOf(finishing[at]) - player.stack + paidBy(player);
    if (player.won < 0) throw new HandFault('unbalanced');
  });
}

/** A stack that is not known, `inf`, is taken as the least that covers the table. */
function boundStacks({ players, bigBlind }: Replay): void {
  const known = players.map((p) => (p.stack === Infinity ? paidBy(p) + bigBlind : p.stack));
  for (const player of players) player.stack = Math.min(player.stack, Math.max(...known));
}

function read(text: string): Hand {
  const fields = parseHand(text);
  const game = GAMES.get(fields.variant);
  if (!game) throw new HandFault('other-game');
  if (!fields.actions) throw new HandFault('cut-off');

  const hand = new Replay('phh', textOf(fields.hand), game);
  hand.identity = identityOf(fields);
  hand.time = timeOf(fields);
  hand.currency = currencyOf(fields.currency ?? fields.currency_symbol);
  const names = arrayOf(fields.players).map(textOf);
  const seated = arrayOf(fields.starting_stacks).map((stack, at) =>
    hand.seat(at + 1, names[at] || `p${at + 1}`, stack === Infinity ? stack : centsOf(stack)),
  );
  hand.button = seated.length;
  postForcedBets(hand, fields);
  const mucked = playActions(hand, arrayOf(fields.actions).map(textOf));

  hand.ended = true;
  closeBetting(hand);
  if (fields.ante_trimming_status !== true) poolAntes(hand);
  checkCards(hand);
  payOut(hand, seated, fields, mucked);
  boundStacks(hand);
  return balanceWithWalks(hand, 'left-out');
}

const VALUE = `(?:["'[{\\d+-]|true|false|inf)`;
/** The specification's fields, which may come in any order, and a writer's own. */
const KEY = `(?:${`variant antes ante_trimming_status blinds_or_straddles bring_in small_bet big_bet
  min_bet starting_stacks actions author event url venue address city region postal_code country
  time time_zone time_zone_abbreviation day month year hand level seats seat_count table players
  finishing_stacks winnings currency currency_symbol time_limit time_banks
  _\\w{1,40}`.replace(/\s+/g, '|')})[ \\t]{0,40}=(?=[ \\t]{0,40}${VALUE})`;
const TABLE = `\\[[^[\\]\\n]{1,80}\\](?=\\s{1,40}(?:#|${KEY}))`;

export const PHH: Format = {
  start: new RegExp(`^[ \\t]{0,40}(?:${TABLE}|${KEY})`),
  continues: (match) => !match.endsWith(']'),
  read,
};
