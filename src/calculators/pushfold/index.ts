import { parseAmount } from '../../base/amounts.js';
import { splitList } from '../../base/lists.js';
import { inputError as optionError } from '../../base/problems.js';
import type { Locale } from '../../i18n/locale.js';
import { inputError as tableError } from '../../tournament/allin/problems.js';
import { inputError } from '../../tournament/pushfold/problems.js';
import type {
  PushFoldOptions,
  PushFoldResult,
  RangeLock,
} from '../../tournament/pushfold/types.js';
import type { ArgumentsOf } from '../arguments.js';
import type { Help } from '../calculator.js';
import { required, type OptionTable } from '../option.js';
import { LEVEL_OPTIONS, readAntes, readLevelBlinds } from '../shared/blind-options.js';
import { PRIZE_OPTIONS } from '../shared/prize-options.js';
import {
  BOUNTY_OPTIONS,
  FIELD_OPTIONS,
  parseSeat,
  readTable,
  type Seats,
} from '../shared/table-options.js';
import { TOURNAMENT_OPTIONS } from '../shared/tournament-options.js';
import { showExploitability, type PushFoldView } from './report.js';

/** "1=22+,A2+" or "bb/sb=TT+". A word with no "=" goes on with the range before it. */
function parseLocks(words: string[], table: Seats): RangeLock[] {
  const field = 'locks';
  const locks: RangeLock[] = [];
  for (const token of words) {
    const [, seats, range] = /^([^=]+)=(.*)$/s.exec(token) ?? [];
    const last = locks.at(-1);
    if (seats !== undefined) {
      const [seat, ...facing] = seats.split('/').map((name) => parseSeat(name, field, table));
      locks.push({ seat, facing, range });
    } else if (last) last.range += ` ${token}`;
    else throw inputError('lock-unreadable', { field, token });
  }
  return locks;
}

export const HELP: Help = {
  usage: [
    '[FILE] --stacks LIST --blinds SB/BB [options]',
    '[ARQUIVO] --stacks LISTA --blinds SB/BB [opções]',
  ],
  about: [
    'The hands to push and to call with when everyone goes all in or folds, such that nobody gains by playing others. Give the stacks from before the hand, in preflop order: the last seat is the big blind. Without prizes, the table plays for chips.',
    'As mãos para dar push e para pagar quando todos vão all-in ou dão fold, de modo que ninguém ganhe jogando outras. Informe os stacks de antes da mão, na ordem do pré-flop: o último assento é o big blind. Sem prêmios, a mesa joga por fichas.',
  ],
  examples: [
    'pushfold --stacks 10bb 10bb',
    'pushfold --stacks 3000 1200 2600 2200 --blinds 100/200 --bb-ante 200 --prizes 50 30 20 --hero bb --villain sb',
    'pushfold --stacks 12bb 12bb --locks bb/sb=77+,AT+ --hero sb --gains',
    'pushfold --stacks 8bb 3bb 12bb --prizes 65 35 --bounties 10 --fgs 1',
  ],
};

export const OPTIONS = {
  ...TOURNAMENT_OPTIONS,
  ...LEVEL_OPTIONS,
  hero: {
    value: 'SEAT',
    help: [
      "show this seat's ranges: its number from 1, a name, or btn, sb or bb",
      'mostra os ranges deste assento: o número a partir de 1, um nome, ou btn, sb ou bb',
    ],
  },
  villain: {
    value: 'SEAT',
    many: true,
    help: ['and only against these all-ins', 'e só contra estes all-ins'],
  },
  gains: {
    help: ["show each hand's gain over folding", 'mostra o ganho de cada mão sobre o fold'],
  },
  locks: {
    value: 'SEAT=RANGE',
    many: true,
    help: [
      'what a seat really plays: sb=40% for a push, bb/sb=88+,AT+ for a call',
      'o que um assento joga de fato: sb=40% para um push, bb/sb=88+,AT+ para um call',
    ],
  },
  fgs: {
    value: 'N',
    parse: parseAmount,
    help: [
      'future hands to play out before stacks are valued by ICM',
      'mãos futuras a jogar antes de avaliar os stacks pelo ICM',
    ],
  },
  ...FIELD_OPTIONS,
  ...BOUNTY_OPTIONS,
  iterations: {
    value: 'N',
    parse: parseAmount,
    help: ['the most iterations (default: 2,000)', 'máximo de iterações (padrão: 2.000)'],
  },
} satisfies OptionTable;

export async function read(args: ArgumentsOf<typeof OPTIONS>): Promise<PushFoldOptions> {
  const blinds = readLevelBlinds(args);
  const table = await readTable(args, blinds?.[1]);
  const locks = args.list('locks');
  return {
    ...args.values(OPTIONS, { ...PRIZE_OPTIONS, gains: OPTIONS.gains }),
    ...table,
    blinds: required(blinds, 'blinds'),
    ...readAntes(args, table.stacks.length, blinds?.[1]),
    locks: locks && parseLocks(locks, table),
  };
}

/** The seats whose ranges are shown. They are checked first, since the answer may take a while. */
export function readView(args: ArgumentsOf<typeof OPTIONS>, table: Seats): PushFoldView {
  const seatOf = (token: string, field: string): number => {
    const [seat, seats] = [parseSeat(token, field, table), table.stacks.length];
    if (seat < 1 || seat > seats) throw tableError('seat-unknown', { field, token, seats });
    return seat;
  };
  const [hero, typed] = [args.read('hero', seatOf), args.list('villain')];
  const gains = args.has('gains');
  if (!typed) return { hero, gains };
  if (!hero) throw optionError('option-needs', { field: 'villain', other: 'hero' });
  const villains = splitList(typed, 'villain').map((token) => seatOf(token, 'villain'));
  villains.sort((a, b) => a - b);
  if (new Set(villains).size < villains.length || Math.max(...villains) >= hero) {
    throw inputError('decision-unknown', { field: 'villain', seat: hero, facing: villains });
  }
  return { hero, villains, gains };
}

export const showEstimate = (estimate: PushFoldResult, locale: Locale): string =>
  `${locale.say('exploitability', 'explorabilidade')} ≈ ${showExploitability(estimate, locale)}`;

export { pushFoldReport as report } from './report.js';
export { run } from './run.js';
