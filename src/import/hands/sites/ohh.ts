// Open Hand History: a JSON object for each hand.
import { balance } from '../balance.js';
import type { Format } from '../format.js';
import type { Hand, Player } from '../hand.js';
import { HandFault } from '../problems.js';
import { Replay } from '../replay.js';
import { cardsIn, centsOf, currencyIn, gameIn, timeIn } from '../tokens.js';

type Fields = Record<string, unknown>;

const fieldsOf = (value: unknown): Fields =>
  typeof value === 'object' && value ? (value as Fields) : {};
const listOf = (value: unknown): Fields[] => (Array.isArray(value) ? value.map(fieldsOf) : []);
const textOf = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : '';
const cardsOf = (value: unknown): number[] =>
  cardsIn(Array.isArray(value) ? value.map(textOf).join(' ') : textOf(value));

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
  // So that a hand converted from PokerStars is a repeat of its original.
  hand.identity = `${textOf(ohh.site_name).toLowerCase()} ${id || JSON.stringify(ohh)}`;
  hand.ended = hand.rakeStated = true;
  hand.time = timeIn(textOf(ohh.start_date_utc));
  hand.button = Number(textOf(ohh.dealer_seat)) || 0;
  hand.bigBlind = centsOf(ohh.big_blind_amount ?? 0);
  const info = fieldsOf(ohh.tournament_info);
  hand.irregular = fieldsOf(ohh.bet_limit).bet_type !== 'NL';
  // Early versions of the format have no `tournament`, only its details.
  if (!(ohh.tournament ?? textOf(info.tournament_number))) {
    hand.currency = currencyIn(textOf(ohh.currency));
    return hand;
  }
  const parts = [info.buyin_amount, info.fee_amount, info.bounty_fee_amount];
  hand.tournament = {
    id: textOf(info.tournament_number),
    name: textOf(info.name) || undefined,
    currency: currencyIn(textOf(info.currency)),
    buyIn: textOf(info.buyin_amount)
      ? parts.reduce((sum: number, part) => sum + centsOf(part ?? 0), 0)
      : undefined,
  };
  return hand;
}

function read(text: string): Hand {
  const ohh = parse(text);
  const hand = openHand(ohh);
  const players = new Map<unknown, Player>();
  for (const { id, seat, name, starting_stack, player_bounty } of listOf(ohh.players)) {
    const player = hand.seat(Number(textOf(seat)) || 0, textOf(name), centsOf(starting_stack));
    player.bounty = centsOf(player_bounty ?? 0);
    players.set(id, player);
  }
  const playerOf = ({ player_id }: Fields): Player => {
    const player = players.get(player_id);
    if (!player) throw new HandFault('unreadable');
    return player;
  };
  hand.hero = players.get(ohh.hero_player_id);

  for (const round of listOf(ohh.rounds)) {
    const cards = cardsOf(round.cards);
    if (cards.length > 0 && hand.board.length === 5) hand.runs = 2;
    else if (cards.length > 0) hand.deal(cards);
    for (const action of listOf(round.actions)) {
      const name = textOf(action.action).toLowerCase();
      const act = ACTIONS.get(name);
      if (act) act(hand, playerOf(action), centsOf(action.amount ?? 0));
      else if (/^add(?:ed)? to pot$/.test(name)) hand.drop += centsOf(action.amount ?? 0);
      else if (action.cards) hand.show(playerOf(action), cardsOf(action.cards));
    }
  }
  for (const pot of listOf(ohh.pots)) {
    hand.rake += centsOf(pot.rake ?? 0);
    hand.fees += centsOf(pot.jackpot ?? 0);
    for (const win of listOf(pot.player_wins)) {
      const player = playerOf(win);
      const cashOut = centsOf(win.cashout_amount ?? 0);
      if (cashOut > 0) hand.potsWithheld = true;
      else player.won += centsOf(win.win_amount);
      player.cashOut += cashOut;
    }
  }
  for (const bounty of listOf(ohh.tournament_bounties))
    playerOf(bounty).bountiesWon += centsOf(bounty.bounty_won ?? 0);
  for (const rebuy of listOf(ohh.tournament_rebuys)) {
    const action = textOf(rebuy.rebuy_action);
    // A new entry shows as play after losing every chip, and is paid for as the first was.
    if (/entry/i.test(action)) continue;
    playerOf(rebuy).rebuys += Number(/buy/i.test(action));
    playerOf(rebuy).rebuyCost += centsOf(rebuy.amount ?? 0);
  }
  return balance(hand, 'left-out');
}

export const OHH: Format = { start: /\{\s{0,40}"ohh"/, read };
