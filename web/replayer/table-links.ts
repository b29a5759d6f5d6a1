// A step of a hand, opened in the calculators that take the whole table.
import { movesBeforeFlop } from '../../src/calculators/shared/hand-at-decision.js';
import type { Phrase } from '../../src/i18n/locale.js';
import type { PlayerEquity } from '../../src/odds/equity-types.js';
import { seatsInHand, type PlayedMove } from '../../src/review/hands/hand-states.js';
import { COMMITTED } from '../../src/review/hands/spots.js';
import { blindsBySeat, tidy } from '../../src/tournament/table/posting.js';
import type { Inputs } from '../app/address.js';
import {
  CALL_CARDS_INPUTS,
  CALL_CHANCES_INPUTS,
  ICM_INPUTS,
  PREFLOP_INPUTS,
  PUSH_FOLD_INPUTS,
} from '../tournament/inputs.js';
import { addressOf } from '../tournament/link.js';
import type { Tournament } from '../tournament/model.js';
import { withPlayers } from '../tournament/players.js';
import { prizesFromInputs } from '../tournament/prizes-link.js';
import { LEAVES_OUT_RAKE, type SpotLink } from './links.js';
import { hasPlainBlinds, preflopSpot, tableAt } from './table.js';
import type { View } from './view.js';

const DEEPEST_PUSH_FOLD = 25;

const ALL_BUT_ALL_IN: Phrase = [
  'takes a bet that leaves little or nothing to play for as all in.',
  'trata como all-in uma aposta que deixa pouco ou nada em jogo.',
];

/** What every page that plays the hand leaves out. */
const tableDifferences = ({ hand }: View, table: Tournament): (Phrase | false)[] => [
  hand.tournament !== null &&
    table.prizes.chips && [
      'counts chips, since the prizes are not known.',
      'conta fichas, pois os prêmios não são conhecidos.',
    ],
  hand.table.bounties !== undefined &&
    table.bounties.kind === 'none' && ['leaves out the bounties.', 'deixa de fora os bounties.'],
  hand.drop > 0 && [
    'leaves out what the site put in the pot.',
    'deixa de fora o que o site pôs no pote.',
  ],
  hand.rake > 0 && LEAVES_OUT_RAKE,
];

const blindDifferences = ({ hand }: View): Phrase | false =>
  !hasPlainBlinds(hand) && [
    'has two plain blinds and no limit on bets, which this hand did not.',
    'tem dois blinds comuns e apostas sem limite, ao contrário desta mão.',
  ];

/** The most that a seat can lose to those who are still in. */
function atRisk({ state }: View, seat: number): number {
  const all = state.seats.map(({ stack, staked }) => stack + staked);
  const others = seatsInHand(state).filter((other) => other !== seat);
  return Math.min(all[seat], Math.max(...others.map((other) => all[other])));
}

/** The opponents who chose to go all in, or nearly so. */
const committedIn = (view: View, own: number): number[] =>
  seatsInHand(view.state).filter((seat) => {
    const { staked, stack, move } = view.state.seats[seat];
    const hasActed = move !== undefined || view.state.street !== 'preflop';
    return seat !== own && hasActed && (stack === 0 || staked >= COMMITTED * atRisk(view, seat));
  });

/** Without the cards of all who are in, it asks for the equity that a call needs. */
function callLink(
  view: View,
  table: Tournament,
  own: number,
  equity?: PlayerEquity,
): SpotLink | undefined {
  const { hand, state, cards } = view;
  const { seats, street } = state;
  const others = seatsInHand(state).filter((seat) => seat !== own);
  const [committed, stake] = [committedIn(view, own), seats[own].staked + seats[own].stack];
  const villains = others.filter(
    (seat) => committed.includes(seat) || seats[seat].stack === 0 || seats[seat].staked >= stake,
  );
  // Someone who has matched the bet and has chips behind can neither fold nor be taken as all in.
  const most = Math.max(...others.map((seat) => seats[seat].staked));
  const isPlayedOn = others.some((seat) => seats[seat].staked === most && !villains.includes(seat));
  if (isPlayedOn || most < tidy(seats[own].staked + (state.turn?.call ?? 0))) return undefined;
  const blinds = blindsBySeat(seats.length, ...hand.table.blinds);
  const players = table.players.map((player, at) => {
    const bet = Math.max(0, tidy(seats[at].staked - hand.table.ante));
    const isPosted = villains.includes(at) || bet === blinds[at];
    return {
      ...player,
      bet: isPosted ? undefined : bet,
      range: villains.includes(at) ? cards[at] : '',
    };
  });
  const byCards =
    hand.game === 'holdem' && street === 'preflop' && [own, ...villains].every((at) => cards[at]);
  const chances = hand.game === 'omaha-hilo' ? undefined : equity;
  const isPlain = street === 'preflop' && players.every(({ bet }) => bet === undefined);
  const spot: Tournament = {
    ...table,
    players,
    hero: players[own].id,
    hand: cards[own],
    allIn: villains.map((seat) => players[seat].id),
    behind: isPlain ? 'equilibrium' : 'fold',
    win: chances && Number(chances.win.toFixed(4)),
    tie: chances && Number(chances.tie.toFixed(4)),
  };
  return {
    to: byCards
      ? addressOf(spot, CALL_CARDS_INPUTS, 'call', 'cards')
      : addressOf(spot, CALL_CHANCES_INPUTS, 'call', 'chances'),
    differences: [
      ...tableDifferences(view, table),
      villains.some((seat) => seats[seat].stack > 0) && ALL_BUT_ALL_IN,
      !(isPlain && byCards) &&
        others.length > villains.length && [
          'has the other players fold.',
          'considera que os outros jogadores dão fold.',
        ],
    ],
  };
}

/** At a short stack's first decision, where all before it folded or went all in. */
function pushFoldLink(view: View, table: Tournament, move: PlayedMove): SpotLink | undefined {
  const { hand, state, cards } = view;
  const own = move.seat - 1;
  const [facing, moves] = [committedIn(view, own), movesBeforeFlop(hand)];
  const fits = moves
    .slice(0, moves.indexOf(move))
    .every(({ seat, kind }) => seat < move.seat && (kind === 'fold' || facing.includes(seat - 1)));
  const isDeep = atRisk(view, own) > DEEPEST_PUSH_FOLD * hand.table.blinds[1];
  if (!fits || (isDeep && facing.length === 0)) return undefined;
  const spot = { ...table, hand: cards[own], facing: facing.map((seat) => table.players[seat].id) };
  return {
    to: addressOf(spot, PUSH_FOLD_INPUTS, 'pushfold', 'table'),
    differences: [
      ...tableDifferences(view, table),
      blindDifferences(view),
      facing.some((seat) => state.seats[seat].stack > 0) && ALL_BUT_ALL_IN,
    ],
  };
}

function preflopLink(view: View, money: Inputs, move: PlayedMove): SpotLink | undefined {
  const table = preflopSpot(view.hand, money, move)?.table;
  return (
    table && {
      to: addressOf({ ...table, hand: view.cards[move.seat - 1] }, PREFLOP_INPUTS, 'preflop'),
      differences: [...tableDifferences(view, table), blindDifferences(view)],
    }
  );
}

/** The stacks from before the hand, or at its result those from after it. */
function icmLink({ state }: View, table: Tournament): SpotLink | undefined {
  const players =
    state.event === 'result'
      ? table.players
          .map((player, at) => ({ ...player, stack: state.seats[at].stack }))
          .filter(({ stack }) => stack > 0)
      : table.players;
  if (players.length < 2) return undefined;
  // The prizes of a whole field would be shared out among this table alone.
  const isWhole = table.field.kind === 'table';
  const prizes = isWhole ? table.prizes : prizesFromInputs({});
  return {
    to: addressOf({ ...withPlayers(table, players), prizes }, ICM_INPUTS, 'icm'),
    differences: [
      !isWhole && [
        'gets this table alone: add the other players left, and the prizes.',
        'recebe só esta mesa: inclua os outros jogadores restantes e os prêmios.',
      ],
      isWhole && table.prizes.chips && ['needs the prizes.', 'precisa dos prêmios.'],
    ],
  };
}

/** `equity` is that of the player to act, against the one hand that is left. */
export function tableLinks(view: View, money: Inputs, equity?: PlayerEquity): SpotLink[] {
  const { hand, state } = view;
  const { turn, street } = state;
  const decision = street === 'preflop' ? turn?.move : undefined;
  const table = tableAt(hand, money, decision);
  const solvable = hand.game === 'holdem' ? decision : undefined;
  return [
    turn && turn.call > 0 ? callLink(view, table, turn.move.seat - 1, equity) : undefined,
    solvable && pushFoldLink(view, table, solvable),
    solvable && preflopLink(view, money, solvable),
    hand.tournament === null ? undefined : icmLink(view, table),
  ].filter((link) => link !== undefined);
}
