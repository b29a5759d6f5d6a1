// What each hand was played for: prizes where they are known and ICM can use them, and otherwise chips.
import { FichaError } from '../../../src/base/error.js';
import { digest } from '../../../src/review/hands/hand-set.js';
import { entryOf } from '../../../src/review/hands/listed.js';
import { FLAGS, tournamentKey } from '../../../src/review/hands/rows.js';
import { standingsOf, type Standing } from '../../../src/review/hands/standings.js';
import type { ClosedTournament } from '../../../src/review/hands/tournament-shelf.js';
import type { Stakes } from '../../../src/review/hands/verdict.js';
import { groupPrizes } from '../../../src/tournament/prizes/tiers.js';
import { pick, type Inputs } from '../../app/address.js';
import { fractionOf } from '../../tournament/amount.js';
import { fromInputs } from '../../tournament/link.js';
import { PRIZE_INPUTS, prizesFromInputs, prizesToInputs } from '../../tournament/prizes-link.js';
import { moneyOf } from '../../tournament/table-options.js';
import { Unfinished } from '../../tournament/unfinished.js';
import { unitOf } from '../../tournament/units.js';
import type { Library } from './library.js';
import { FIELD_INPUTS, hasPrizes, MONEY_INPUTS } from './money-inputs.js';

export interface Money {
  /** As the inputs of a link, and as the solver's options. Both are empty for chips. */
  inputs: Inputs;
  stakes: Stakes;
  digest: number;
  /** Why it is chips in a tournament, or what ICM has to assume. */
  note?: 'prizes-unknown' | 'prizes-faulty' | 'field-needed' | 'field-assumed' | 'field-shared';
}

const money = (inputs: Inputs, stakes: Stakes, note?: Money['note']): Money => ({
  inputs,
  stakes,
  note,
  digest: digest(JSON.stringify(stakes)),
});

export const CHIPS = money({}, {});

/** Undefined while they are unfinished or faulty, which their editor says. */
export function stakesIn(inputs: Inputs): Stakes | undefined {
  try {
    const table = fromInputs(inputs);
    const counts = inputs.progressive && unitOf(table.prizes) === 'money';
    const progressive = counts ? fractionOf(table.bounties.progressive, 'progressive') : undefined;
    const { options } = moneyOf({ ...table, bounties: { ...table.bounties, kind: 'none' } });
    return { ...options, progressive };
  } catch (error) {
    if (error instanceof Unfinished || error instanceof FichaError) return undefined;
    throw error;
  }
}

/** The prizes that a tournament's summary lists. */
export function listedInputs({ review: { prizes } }: ClosedTournament): Inputs | undefined {
  if (!prizes) return undefined;
  const amounts = groupPrizes(prizes).map(({ count, prize }) => ({ count, prize }));
  return pick(prizesToInputs({ ...prizesFromInputs({}), amounts }), PRIZE_INPUTS);
}

const STANDINGS = new WeakMap<Library, Map<number, Standing>>();

/** By row, but for those whose table was only a part. */
function standingsIn(library: Library): Map<number, Standing> {
  const { columns, origins, order, tournaments } = library;
  const byKey = new Map(tournaments.map(({ key }): [string, number[]] => [key, []]));
  const byOrigin = origins.map(
    ({ site, tournament }) => tournament && byKey.get(tournamentKey(site, tournament.id)),
  );
  for (const row of order) byOrigin[columns.origin[row]]?.push(row);
  const standings = new Map<number, Standing>();
  const { seated, before, after, left, flags } = columns;
  for (const { key, review } of tournaments) {
    const rows = byKey.get(key) ?? [];
    if (rows.length === 0) continue;
    const hands = rows.map((row) => ({
      seated: seated[row],
      before: before[row],
      after: after[row],
      left: left[row],
    }));
    const busted = (flags[rows[rows.length - 1]] & FLAGS.busted) !== 0;
    standingsOf(hands, review, busted).forEach((standing, at) => {
      if (standing !== 'part') standings.set(rows[at], standing);
    });
  }
  return standings;
}

function moneyAt(inputs: Inputs, standing: Standing): Money {
  const alone = pick(
    inputs,
    MONEY_INPUTS.filter((name) => !FIELD_INPUTS.includes(name)),
  );
  const own = stakesIn(alone);
  if (!own) return money({}, {}, hasPrizes(inputs) ? 'prizes-faulty' : 'prizes-unknown');
  if (standing === 'whole') return money(alone, own);
  const among = stakesIn(inputs);
  if (among?.others ?? among?.playersLeft) return money(inputs, among, 'field-shared');
  return standing === 'part' ? money({}, {}, 'field-needed') : money(alone, own, 'field-assumed');
}

/**
 * What each row is judged by: its tournament's remembered prizes, else those that its summary lists,
 * else the link's.
 */
export function moneyOfRows(
  library: Library,
  remembered: Map<string, Inputs>,
  link: Inputs,
): (row: number) => Money {
  const { columns, origins, tournaments } = library;
  const standings = STANDINGS.get(library) ?? standingsIn(library);
  STANDINGS.set(library, standings);
  const events = new Map(tournaments.map((event) => [event.key, event]));
  const [byOrigin, byInputs] = [new Map<string, Money>(), new Map<string, Money>()];

  function moneyIn(key: string, standing: Standing): Money {
    const event = events.get(key);
    const listed = event && listedInputs(event);
    const others = pick(
      link,
      MONEY_INPUTS.filter((name) => !listed || !PRIZE_INPUTS.includes(name)),
    );
    const given = remembered.get(key) ?? { ...others, ...listed };
    const inputs = pick({ ...given, currency: event?.review.currency ?? '' }, MONEY_INPUTS);
    return entryOf(byInputs, JSON.stringify([inputs, standing]), () => moneyAt(inputs, standing));
  }

  return (row) => {
    const { site, tournament } = origins[columns.origin[row]];
    if (!tournament) return CHIPS;
    const standing = standings.get(row) ?? 'part';
    return entryOf(byOrigin, `${columns.origin[row]} ${standing}`, () =>
      moneyIn(tournamentKey(site, tournament.id), standing),
    );
  };
}
