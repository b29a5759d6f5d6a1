// A reviewed hand, opened in the calculators with its fields filled in.
import type { Locale } from '../../../src/i18n/locale.js';
import type { AllIn } from '../../../src/review/hands/all-in.js';
import type { Decision } from '../../../src/review/hands/decisions.js';
import type { ListedHand } from '../../../src/review/hands/listed.js';
import type { Review } from '../../../src/review/hands/review.js';
import type { Address, Inputs } from '../../app/address.js';
import { typed } from '../../money/shown.js';
import { pick } from '../../page/inputs.js';
import type { View } from '../../page/types.js';
import { FIELD_NAMES, filledFrom, seatToken } from '../../tournament/table.js';

export interface HandLink {
  label: string;
  to: Address;
}

/** The prizes that were given for the hand's tournament, or else those of its summary. */
function prizesOf(hand: ListedHand, { result, inputs }: View<Review>): number[] | undefined {
  const given = !inputs.tournament || inputs.tournament === hand.tournament;
  const summary = result.tournaments.find(
    ({ site, id }) => site === hand.site && id === hand.tournament,
  );
  return (given ? result.pushFold?.prizes : undefined) ?? summary?.prizes ?? undefined;
}

function tableInputs(hand: ListedHand, view: View<Review>, lastTable = false): Inputs {
  const { locale, inputs, result } = view;
  const { stacks, names, blinds, ante, bbAnte, bounties } = hand.table;
  const chips = (amount: number): string => typed(amount, locale);
  const prizes = prizesOf(hand, view);
  const judged = prizes === result.pushFold?.prizes && prizes !== undefined;
  return {
    ...filledFrom({ stacks, names, prizes, warnings: [] }, locale),
    blinds: blinds.map(chips).join('/'),
    ante: ante ? chips(ante) : undefined,
    bbAnte: bbAnte ? chips(bbAnte) : undefined,
    ...(judged && !lastTable && pick(inputs, FIELD_NAMES)),
    ...(judged &&
      bounties &&
      inputs.progressive && {
        bounties: bounties.map(chips).join('; '),
        progressive: inputs.progressive,
      }),
  };
}

const seatsOf = ({ table }: ListedHand, seats: number[]): string =>
  seats.map((seat) => seatToken(seat, table.stacks.length)).join('\n');

function callLink(hand: ListedHand, villains: number[], inputs: Inputs, { say }: Locale): HandLink {
  const seats = { hero: seatsOf(hand, [hand.hero]), villain: seatsOf(hand, villains) };
  return {
    label: say('Call or fold', 'Call ou fold'),
    to: { page: 'call', mode: inputs.hand ? 'cards' : 'chances', inputs: { ...inputs, ...seats } },
  };
}

/** Without prizes, the table plays for chips. */
function pushFoldLink(hand: ListedHand, facing: number[], inputs: Inputs): HandLink {
  const seats = { seat: seatsOf(hand, [hand.hero]), facing: seatsOf(hand, facing) };
  const chips = inputs.prizes ? undefined : '1';
  return {
    label: 'Push/fold',
    to: { page: 'pushfold', mode: 'table', inputs: { ...inputs, ...seats, chips } },
  };
}

export function allInLinks(allIn: AllIn, view: View<Review>): HandLink[] {
  const { players, board, game, street, villains, hero, tournament } = allIn;
  const inputs = {
    players: players.join('\n'),
    board,
    game: game === 'holdem' ? undefined : game,
    tripsBeatStraight: allIn.tripsBeatStraight ? '1' : undefined,
  };
  const equity = { label: 'Equity', to: { page: 'equity', inputs } };
  if (tournament === null || game !== 'holdem' || street !== 'preflop') return [equity];
  const table = tableInputs(allIn, view);
  const [hand, ...ranges] = players;
  const before = villains.filter((seat) => seat < hero);
  return [
    equity,
    callLink(allIn, villains, { ...table, hand, range: ranges.join('\n') }, view.locale),
    pushFoldLink(allIn, before, table),
  ];
}

export function decisionLinks(decision: Decision, view: View<Review>): HandLink[] {
  const { facing, playersLeft, table } = decision;
  const inputs = tableInputs(decision, view, playersLeft === table.stacks.length);
  const pushFold = pushFoldLink(decision, facing, inputs);
  // Their cards may never have been shown, so Call or fold gives the equity that a call needs.
  return facing.length > 0
    ? [pushFold, callLink(decision, facing, inputs, view.locale)]
    : [pushFold];
}
