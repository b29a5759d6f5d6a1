// Open Hand History: a JSON object for each hand.
import type { Format } from '../format.js';
import type { Hand, Player } from '../hand.js';
import { HandFault } from '../problems.js';
import { Replay } from '../replay.js';
import { cardsIn, centsOf, gameIn } from '../tokens.js';
import {
  currencyOf,
  fieldsOf,
  listOf,
  textOf,
  utcTimeOf,
  wholeCentsOf,
  type Fields,
} from './fields.js';
import { balanceWithWalks } from './walk.js';

/** Sites that never use a hand's number twice. A hand converted from one repeats its original. */
const NUMBERED = new Set(['pokerstars', 'ggpoker', '888poker', 'partypoker', 'winamax', 'ipoker']);

const cardsOf = (value: unknown): number[] =>
  cardsIn(Array.isArray(value) ? value.map(textOf).join(' ') : textOf(value));

type PlayerOf = (entry: Fields) => Player;
type Action = (hand: Replay, player: Player, amount: number) => void;

/** Every amount is what the action adds, a raise's too. */
const put: Action = (hand, player, amount) => hand.put(player, amount);
const postLive: Action = (hand, player, amount) => hand.postLive(player, amount);
const ACTIONS = new Map<string, Action>([
  ['post ante', (hand, player, amount) => hand.postAnte(player, amount)],
  ['post sb', (hand, player, amount) => hand.postSmall(player, amount)],
  ['post bb', (hand, player, amount) => hand.postBig(player, amount)],
  ['post dead', (hand, player, amount) => hand.postDead(player, amount)],
  ['post extra blind', postLive],
  ['straddle', postLive],
  ['fold', (hand, player) => hand.fold(player)],
  ['check', put],
  ['call', put],
  ['bet', put],
  ['raise', put],
]);

function parse(text: string): Fields {
  try {
    return fieldsOf(fieldsOf(JSON.parse(text.slice(0, text.lastIndexOf('}') + 1))).ohh);
  } catch {
    throw new HandFault(/\}\s*\}[\s,\]]{0,99}$/.test(text.slice(-200)) ? 'unreadable' : 'cut-off');
  }
}

function openHand(ohh: Fields): Replay {
  const id = textOf(ohh.game_number);
  const hand = new Replay('ohh', id, gameIn(textOf(ohh.game_type)));
  const site = textOf(ohh.site_name).toLowerCase();
  const start = textOf(ohh.start_date_utc);
  hand.identity = `${site} ${id || JSON.stringify(ohh)}`;
  if (!NUMBERED.has(site)) hand.identity += ` ${textOf(ohh.table_name)} ${start}`;
  hand.ended = true;
  hand.time = utcTimeOf(start);
  hand.button = Number(textOf(ohh.dealer_seat)) || 0;
  hand.bigBlind = centsOf(ohh.big_blind_amount ?? 0);
  const info = fieldsOf(ohh.tournament_info);
  hand.irregular = fieldsOf(ohh.bet_limit).bet_type !== 'NL';
  // Early versions of the format have no `tournament`, only its details.
  if (!(ohh.tournament ?? textOf(info.tournament_number))) {
    hand.currency = currencyOf(ohh.currency);
    return hand;
  }
  const parts = [info.buyin_amount, info.fee_amount, info.bounty_fee_amount];
  hand.tournament = {
    id: textOf(info.tournament_number),
    name: textOf(info.name) || undefined,
    currency: currencyOf(info.currency),
    buyIn: textOf(info.buyin_amount)
      ? parts.reduce((sum: number, part) => sum + centsOf(part ?? 0), 0)
      : undefined,
  };
  return hand;
}

/** A street that comes a second time, or after the river, is of another run. */
function dealRound(hand: Replay, round: Fields, streets: Set<string>): void {
  const cards = cardsOf(round.cards);
  if (cards.length === 0) return;
  const street = textOf(round.street).toLowerCase();
  const { board } = hand;
  // Some writers list the whole board each time.
  const whole = board.every((card, at) => card === cards[at]);
  if (board.length === 5 || streets.has(street)) hand.runs = 2;
  else hand.deal(whole ? cards.slice(board.length) : cards);
  if (street) streets.add(street);
}

function play(hand: Replay, rounds: Fields[], playerOf: PlayerOf): void {
  const streets = new Set<string>();
  for (const round of rounds) {
    dealRound(hand, round, streets);
    const actions = listOf(round.actions);
    actions.sort((a, b) => Number(textOf(a.action_number)) - Number(textOf(b.action_number)));
    for (const action of actions) {
      const name = textOf(action.action).toLowerCase();
      const act = ACTIONS.get(name);
      if (act) act(hand, playerOf(action), wholeCentsOf(action.amount ?? 0));
      else if (/^add(?:ed)? to pot$/.test(name)) hand.drop += centsOf(action.amount ?? 0);
      else if (action.cards) hand.show(playerOf(action), cardsOf(action.cards));
    }
  }
}

function payPots(hand: Replay, pots: Fields[], playerOf: PlayerOf): void {
  let rakeLeftOut = false;
  for (const pot of pots) {
    const jackpot = centsOf(pot.jackpot ?? 0);
    let paid = jackpot;
    for (const win of listOf(pot.player_wins)) {
      const player = playerOf(win);
      const [won, cashOut] = [centsOf(win.win_amount ?? 0), centsOf(win.cashout_amount ?? 0)];
      // For a player who cashed out, `win_amount` is what the showdown would have paid.
      if (cashOut > 0) hand.potsWithheld = true;
      else player.won += won;
      player.cashOut += cashOut + centsOf(win.bonus_amount ?? 0);
      paid += won;
    }
    hand.fees += jackpot;
    // A pot's amount includes its rake, which need not be stated.
    if (textOf(pot.rake)) hand.rake += centsOf(pot.rake);
    else if (centsOf(pot.amount ?? 0) > paid) rakeLeftOut = true;
  }
  hand.rakeStated = !rakeLeftOut || hand.rake > 0;
}

function payTournament(ohh: Fields, playerOf: PlayerOf): void {
  for (const bounty of listOf(ohh.tournament_bounties))
    playerOf(bounty).bountiesWon += centsOf(bounty.bounty_won ?? 0);
  for (const rebuy of listOf(ohh.tournament_rebuys)) {
    const action = textOf(rebuy.rebuy_action);
    // A new entry shows as play after losing every chip, and is paid for as the first was.
    if (/entry/i.test(action)) continue;
    playerOf(rebuy).rebuys += Number(/buy/i.test(action));
    playerOf(rebuy).rebuyCost += centsOf(rebuy.amount ?? 0);
  }
}

function read(text: string): Hand {
  const ohh = parse(text);
  const hand = openHand(ohh);
  const players = new Map<string, Player>();
  for (const { id, seat, name, display, starting_stack, player_bounty } of listOf(ohh.players)) {
    const called = textOf(name) || textOf(display) || `Seat ${textOf(seat)}`;
    const player = hand.seat(Number(textOf(seat)) || 0, called, centsOf(starting_stack));
    player.bounty = centsOf(player_bounty ?? 0);
    if (textOf(id)) players.set(textOf(id), player);
  }
  const playerOf: PlayerOf = ({ player_id }) => {
    const player = players.get(textOf(player_id));
    if (!player) throw new HandFault('unreadable');
    return player;
  };
  hand.hero = players.get(textOf(ohh.hero_player_id));
  play(hand, listOf(ohh.rounds), playerOf);
  payPots(hand, listOf(ohh.pots), playerOf);
  payTournament(ohh, playerOf);
  return balanceWithWalks(hand, 'left-out');
}

export const OHH: Format = { start: /\{\s{0,40}"ohh"/, read };
