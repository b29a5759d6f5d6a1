import { splitList } from '../base/lists.js';
import { inputError as optionError } from '../base/problems.js';
import { pushFoldReport, showExploitability } from '../i18n/reports/pushfold.js';
import { inputError as tableError } from '../tournament/allin/problems.js';
import type { TableOptions } from '../tournament/table/table.js';
import { inputError } from '../tournament/pushfold/problems.js';
import type { PushFoldResult, RangeLock } from '../tournament/pushfold/types.js';
import type { Answer } from './answer.js';
import type { Arguments } from './arguments.js';
import type { Command } from './command.js';
import { LEVEL_FLAGS, readLevel } from './flags/level.js';
import { BOUNTY_FLAGS, FIELD_FLAGS, parseSeat, readTable } from './flags/table.js';
import { TOURNAMENT_FLAGS } from './flags/tournament.js';

/** "1=22+,A2+" or "bb/sb=TT+". A word with no "=" goes on with the range before it. */
function parseLocks(words: string[], table: TableOptions): RangeLock[] {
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

/** The seats whose ranges are shown. They are checked first, since the answer may take a while. */
function readView(args: Arguments, table: TableOptions): { hero?: number; villains?: number[] } {
  const seatOf = (token: string, field: string): number => {
    const [seat, seats] = [parseSeat(token, field, table), table.stacks.length];
    if (seat < 1 || seat > seats) throw tableError('seat-unknown', { field, token, seats });
    return seat;
  };
  const [hero, typed] = [args.read('hero', seatOf), args.list('villain')];
  if (!typed) return { hero };
  if (!hero) throw optionError('option-needs', { field: 'villain', other: 'hero' });
  const villains = splitList(typed, 'villain').map((token) => seatOf(token, 'villain'));
  villains.sort((a, b) => a - b);
  if (villains.length > 2 || villains[0] === villains[1] || Math.max(...villains) >= hero) {
    throw inputError('decision-unknown', { field: 'villain', seat: hero, facing: villains });
  }
  return { hero, villains };
}

export const command: Command = {
  usage: [
    '[FILE] --stacks LIST --blinds SB/BB [options]',
    '[ARQUIVO] --stacks LISTA --blinds SB/BB [opções]',
  ],
  about: [
    'The hands to push and to call with when everyone goes all in or folds, such that nobody gains by playing others. Give the stacks from before the hand, in preflop order: the last seat is the big blind. Without prizes, the table plays for chips.',
    'As mãos para dar push e para pagar quando todos vão all-in ou dão fold, de modo que ninguém ganhe jogando outras. Informe os stacks de antes da mão, na ordem do pré-flop: o último assento é o big blind. Sem prêmios, a mesa joga por fichas.',
  ],
  words: 1,
  flags: {
    ...TOURNAMENT_FLAGS,
    ...LEVEL_FLAGS,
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
      help: [
        'future hands to play out before stacks are valued by ICM',
        'mãos futuras a jogar antes de avaliar os stacks pelo ICM',
      ],
    },
    ...FIELD_FLAGS,
    ...BOUNTY_FLAGS,
    iterations: {
      value: 'N',
      help: ['the most iterations (default: 2,000)', 'máximo de iterações (padrão: 2.000)'],
    },
  },
  fieldNames: { FILE: ['FILE', 'ARQUIVO'] },
  examples: [
    'pushfold --stacks 10bb 10bb',
    'pushfold --stacks 3000 1200 2600 2200 --blinds 100/200 --bb-ante 200 --prizes 50 30 20 --hero bb --villain sb',
    'pushfold --stacks 12bb 12bb --locks bb/sb=77+,AT+ --hero sb --gains',
    'pushfold --stacks 8bb 3bb 12bb --prizes 65 35 --bounties 10 --fgs 1',
  ],
  async run(args, locale) {
    const level = readLevel(args);
    const { table, warnings } = await readTable(args, level.blinds?.[1]);
    const { hero, villains } = readView(args, table);
    const locks = args.list('locks');
    const options = {
      ...table,
      ...level,
      blinds: level.blinds as number[],
      locks: locks && parseLocks(locks, table),
      fgs: args.amount('fgs'),
      iterations: args.amount('iterations'),
    };
    const view = { hero, villains, gains: args.has('gains') };
    const answerOf = (solved: PushFoldResult, own = solved.warnings): Answer => {
      const result = { ...solved, warnings: [...warnings, ...own] };
      return { result, report: (locale) => pushFoldReport(result, locale, view) };
    };
    return answerOf(
      await args.host.runJob(
        'pushFold',
        options,
        1,
        (estimate) => showExploitability(estimate, locale),
        (estimate) =>
          answerOf(
            estimate,
            estimate.warnings.filter(({ code }) => code !== 'not-converged'),
          ),
      ),
    );
  },
};
