// A reviewed hand, opened in the calculators with the whole question.
import type { AllIn } from '../../../src/review/hands/all-in.js';
import type { ListedHand } from '../../../src/review/hands/listed.js';
import type { PushFoldHand } from '../../../src/review/hands/spots.js';
import type { TournamentReview } from '../../../src/review/hands/tournaments.js';
import { groupPrizes } from '../../../src/tournament/prizes/tiers.js';
import type { Address, Inputs } from '../../app/address.js';
import { FRACTION, writeNumber } from '../../tournament/amount.js';
import {
  CALL_CARDS_INPUTS,
  CALL_CHANCES_INPUTS,
  PUSH_FOLD_INPUTS,
} from '../../tournament/inputs.js';
import { addressOf, fromInputs } from '../../tournament/link.js';
import type { Tournament } from '../../tournament/model.js';
import type { Prizes } from '../../tournament/prizes.js';
import { prizesFromInputs } from '../../tournament/prizes-link.js';
import type { Reviewed } from './model.js';

interface HandLink {
  label: string;
  to: Address;
}

/** Prizes from first place down, as a tournament's summary lists them. */
export function listedPrizes(prizes: number[]): Prizes {
  const amounts = groupPrizes(prizes).map(({ count, prize }) => ({ count, prize }));
  return { ...prizesFromInputs({}), amounts };
}

/** The currency that typed prizes carry, or else that of these tournaments if they agree. */
export function prizeCurrency({ amounts }: Prizes, events: TournamentReview[]): string {
  const typed = amounts.flatMap(({ prize }) =>
    typeof prize === 'object' && 'currency' in prize ? prize.currency : [],
  );
  const played = [...new Set(events.map(({ currency }) => currency))];
  return typed.at(0) ?? (played.length === 1 ? (played[0] ?? '') : '');
}

const seatsOf = (seats: number[]): string => seats.map((seat) => `#${seat}`).join('\n');

/** With the prizes that the hand was judged by, or else those of its summary, or else for chips. */
function tableOf(
  hand: ListedHand & { playersLeft?: number },
  roles: Inputs,
  { state, result, options }: Reviewed,
): Tournament {
  const { stacks, names, blinds, ante, bbAnte, bounties } = hand.table;
  const written = (amounts: number[], between: string): string =>
    amounts.map((amount) => writeNumber(amount)).join(between);
  const isJudged =
    result.pushFold !== null && (options.tournament ?? hand.tournament) === hand.tournament;
  const events = result.tournaments.filter(
    ({ site, id }) => site === hand.site && id === hand.tournament,
  );
  const listed = events.at(0)?.prizes;
  const table = fromInputs({
    ...roles,
    stacks: written(stacks, '\n'),
    names: names.join('\n'),
    blinds: written(blinds, '/'),
    ante: ante ? writeNumber(ante) : undefined,
    bbAnte: bbAnte ? writeNumber(bbAnte) : undefined,
    chips: '1',
    ...(isJudged &&
      bounties &&
      options.progressive !== undefined && {
        bounties: written(bounties, '; '),
        progressive: FRACTION.write(options.progressive),
      }),
  });
  const prizes = isJudged ? state.table.prizes : listed ? listedPrizes(listed) : table.prizes;
  const hasField = isJudged && hand.playersLeft !== stacks.length;
  return {
    ...table,
    prizes,
    field: hasField ? state.table.field : table.field,
    currency: prizeCurrency(prizes, events),
  };
}

function pushFoldLink(
  hand: ListedHand,
  facing: number[],
  cards: string,
  reviewed: Reviewed,
): HandLink {
  const table = tableOf(
    hand,
    { hand: cards, seat: seatsOf([hand.hero]), facing: seatsOf(facing) },
    reviewed,
  );
  return { label: 'Push/fold', to: addressOf(table, PUSH_FOLD_INPUTS, 'pushfold', 'table') };
}

/** Without `cards` it asks for the equity that a call needs. */
function callLink(
  hand: ListedHand,
  villains: number[],
  reviewed: Reviewed,
  cards?: Inputs,
): HandLink {
  const table = tableOf(
    hand,
    { ...cards, hero: seatsOf([hand.hero]), villain: seatsOf(villains), behind: 'equilibrium' },
    reviewed,
  );
  return {
    label: reviewed.locale.say('Call or fold', 'Call ou fold'),
    to: cards
      ? addressOf(table, CALL_CARDS_INPUTS, 'call', 'cards')
      : addressOf(table, CALL_CHANCES_INPUTS, 'call', 'chances'),
  };
}

export function allInLinks(allIn: AllIn, reviewed: Reviewed): HandLink[] {
  const { players, board, game, street, villains, hero, tournament, file, line } = allIn;
  const inputs = {
    players: players.join('\n'),
    board,
    game: game === 'holdem' ? undefined : game,
    tripsBeatStraight: allIn.tripsBeatStraight ? '1' : undefined,
  };
  const equity = { label: 'Equity', to: { page: 'equity', inputs } };
  if (tournament === null || game !== 'holdem' || street !== 'preflop') return [equity];
  // If it was judged, that tells who was all in first and whether other tables were playing.
  const judged = reviewed.result.pushFold?.decisions.find(
    (spot) => spot.file === file && spot.line === line && spot.id === allIn.id,
  );
  const [hand, ...ranges] = players;
  return [
    equity,
    callLink(judged ?? allIn, villains, reviewed, { hand, range: ranges.join('\n') }),
    pushFoldLink(
      judged ?? allIn,
      judged?.facing ?? villains.filter((seat) => seat < hero),
      hand,
      reviewed,
    ),
  ];
}

export function spotLinks(spot: PushFoldHand, reviewed: Reviewed): HandLink[] {
  const pushFold = pushFoldLink(spot, spot.facing, spot.cards, reviewed);
  return spot.facing.length > 0 ? [pushFold, callLink(spot, spot.facing, reviewed)] : [pushFold];
}

/** The tournaments that the prizes are for. */
export const judgedAmong = (events: TournamentReview[], only?: string): TournamentReview[] =>
  events.filter(({ id, hands }) => hands > 0 && (!only || id === only));
