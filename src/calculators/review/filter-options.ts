import { parseBigBlind, parseBuyIn } from '../../bankroll/notation.js';
import { checkChoice } from '../../base/checks.js';
import { GAME_NAMES } from '../../cards/game.js';
import { SITES } from '../../import/hands/hand.js';
import type { FilterOptions } from '../../review/hands/filter.js';
import { POSITION_GROUPS } from '../../tournament/table/positions.js';
import type { ArgumentsOf } from '../arguments.js';
import { asText, listFlag, parsedFlag, type OptionTable } from '../option.js';

export const FILTERS = {
  from: parsedFlag('DATE', asText, [
    'only from this day, month or year: 2026-04-03, 2026-04',
    'só a partir deste dia, mês ou ano: 2026-04-03, 2026-04',
  ]),
  to: parsedFlag('DATE', asText, ['only up to the end of this one', 'só até o fim deste']),
  site: listFlag('NAME', [
    'only these sites: ggpoker pokerstars',
    'só estes sites: ggpoker pokerstars',
  ]),
  game: listFlag('NAME', [
    'only these games: holdem omaha omaha-hilo shortdeck',
    'só estes jogos: holdem omaha omaha-hilo shortdeck',
  ]),
  stake: listFlag('MONEY', [
    'only these big blinds or buy-ins: NL10, 0.05/0.10, 10+1',
    'só estes big blinds ou buy-ins: NL10, 0,05/0,10, 10+1',
  ]),
  position: listFlag('NAME', [
    'only these positions: UTG MP HJ CO BTN SB BB',
    'só estas posições: UTG MP HJ CO BTN SB BB',
  ]),
  hand: {
    ...parsedFlag('RANGE', asText, [
      'only these starting hands: AKs, or TT+,AQ+',
      'só estas mãos iniciais: AKs, ou TT+,AQ+',
    ]),
    ranges: true,
  },
} satisfies OptionTable;

const parseStake = (token: string): number =>
  token.includes('+') ? parseBuyIn(token, 'stake').buyIn : parseBigBlind(token, 'stake');

export function readFilters(args: ArgumentsOf<typeof FILTERS>): FilterOptions {
  const names = <Name extends string>(
    field: 'site' | 'game' | 'position',
    choices: readonly Name[],
  ): Name[] | undefined =>
    args
      .text(field)
      ?.split(/[\s,;]+/)
      .filter(Boolean)
      .map((token) => checkChoice(field, token, choices));
  return {
    ...args.values(FILTERS),
    site: names('site', SITES),
    game: names('game', GAME_NAMES),
    position: names('position', POSITION_GROUPS),
    stake: args
      .list('stake')
      ?.flatMap((word) => word.split(/;|,(?=\D)|,$/))
      .filter((token) => token.trim())
      .map(parseStake),
  };
}
