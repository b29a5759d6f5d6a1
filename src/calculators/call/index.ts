import { parseAmount, parseFraction } from '../../base/amounts.js';
import { splitList } from '../../base/lists.js';
import { playOf } from '../../tournament/allin/behind/seats.js';
import { decideCall } from '../../tournament/allin/call.js';
import type { CallOptions, CallResult } from '../../tournament/allin/call-types.js';
import { warning } from '../../tournament/allin/problems.js';
import type { ArgumentsOf } from '../arguments.js';
import type { Help } from '../calculator.js';
import type { Host } from '../host.js';
import { asText, required, type OptionTable } from '../option.js';
import { BLIND_OPTIONS, parseBets, parseBlinds, readAntes } from '../shared/blind-options.js';
import { firstStack, inBigBlinds, itemsOf } from '../shared/chips.js';
import { PRIZE_OPTIONS } from '../shared/prize-options.js';
import { BOUNTY_OPTIONS, FIELD_OPTIONS, parseSeat, readTable } from '../shared/table-options.js';
import { TOURNAMENT_OPTIONS } from '../shared/tournament-options.js';

export const HELP: Help = {
  usage: [
    '[FILE] --stacks LIST [--prizes LIST] --hero SEAT --villain SEAT... [options]',
    '[ARQUIVO] --stacks LISTA [--prizes LISTA] --hero ASSENTO --villain ASSENTO... [opções]',
  ],
  about: [
    'Facing an all-in in a tournament: the equity that a call needs and, given your chances or the cards, whether to call. Give the stacks from before the hand, in preflop order: the last seat is the big blind. Without prizes, the table plays for chips.',
    'Diante de um all-in em torneio: a equity de que o call precisa e, com as suas chances ou as cartas, se vale pagar. Informe os stacks de antes da mão, na ordem do pré-flop: o último assento é o big blind. Sem prêmios, a mesa joga por fichas.',
  ],
  examples: [
    'call --stacks 5000 3000 2000 --prizes 500 300 200 --hero 2 --villain 1 --win 55% --behind fold',
    'call --stacks 2500 1500 5000 3000 --prizes 50 30 20 --blinds 200/400 --hero bb --villain sb --hand AQo --range 60%',
    'call --stacks 100k 150k 300k 250k 400k 280k --prizes 10000 7200 5200 3700 2700 1900 --blinds 5k/10k --bb-ante 10k --hero hj --villain utg --hand 77 --range 25% --behind equilibrium',
    'call --stacks 1000 5000 10000 --prizes 500 300 200 --blinds 100/200 --hero 3 --villain 1 2 --hand KsKh --range AdAc QdQc --bounties 100',
    'call --stacks 40k 25k 18k --players-left 200 --average-stack 30k --seats 180 --blinds 1k/2k --bb-ante 2k --hero bb --villain btn',
  ],
};

export const OPTIONS = {
  ...TOURNAMENT_OPTIONS,
  hero: {
    value: 'SEAT',
    help: [
      'your seat: its number from 1, a name, or btn, sb or bb',
      'seu assento: o número a partir de 1, um nome, ou btn, sb ou bb',
    ],
  },
  villain: {
    value: 'SEAT',
    many: true,
    help: ['who is all in: up to five seats', 'quem está all-in: até cinco assentos'],
  },
  behind: {
    value: 'RANGE',
    many: true,
    ranges: true,
    help: [
      'what those still to act do: fold, equilibrium, or the hands that call (one range, or one each)',
      'o que faz quem falta falar: fold, equilibrium, ou as mãos que pagam (um range, ou um para cada)',
    ],
  },
  ...BLIND_OPTIONS,
  win: {
    value: 'PERCENT',
    parse: parseFraction,
    help: ['your chance of winning', 'sua chance de ganhar'],
  },
  tie: {
    value: 'PERCENT',
    parse: parseFraction,
    help: ['your chance of a split pot', 'sua chance de dividir o pote'],
  },
  hand: {
    value: 'HAND',
    parse: asText,
    cards: true,
    help: ['in place of --win: AhKh or AKs', 'no lugar de --win: AhKh ou AKs'],
  },
  range: {
    value: 'RANGE',
    many: true,
    ranges: true,
    help: [
      'what each opponent holds, like 22+,A2s+,KTo+ or 30%',
      'o que cada adversário tem, como 22+,A2s+,KTo+ ou 30%',
    ],
  },
  allHands: {
    help: [
      'show every hand that can call, even with --hand against several',
      'mostra todas as mãos que pagam, mesmo com --hand contra vários',
    ],
  },
  ...FIELD_OPTIONS,
  ...BOUNTY_OPTIONS,
  trials: {
    value: 'N',
    parse: parseAmount,
    help: [
      'showdowns to simulate against several ranges or players behind',
      'rodadas a simular contra vários ranges ou quem falta falar',
    ],
  },
  seed: {
    value: 'N',
    parse: parseAmount,
    help: ["the simulation's seed (default: 1)", 'semente da simulação (padrão: 1)'],
  },
} satisfies OptionTable;

export async function read(args: ArgumentsOf<typeof OPTIONS>): Promise<CallOptions> {
  const blinds = args.read('blinds', parseBlinds);
  const table = await readTable(args, blinds?.[1]);
  const seatOf = (token: string, field: string): number => parseSeat(token, field, table);
  const hero = required(args.read('hero', seatOf), 'hero');
  const villains = splitList(required(args.list('villain'), 'villain'), 'villain');
  const behind = args.list('behind');
  const posted = itemsOf(args, 'posted');
  if (!blinds && !posted && firstStack(args).some(inBigBlinds))
    args.warnings.push(warning('blinds-left-out', {}));
  return {
    ...args.values(OPTIONS, PRIZE_OPTIONS),
    ...table,
    blinds,
    posted: posted && parseBets(posted, 'posted', firstStack(args), blinds?.[1]),
    ...readAntes(args, table.stacks.length, blinds?.[1]),
    hero,
    villain: villains.map((token) => seatOf(token, 'villain')),
    behind: behind?.length === 1 ? behind[0] : behind,
    range: villains.length === 1 ? args.text('range') : args.list('range'),
  };
}

/** Each engine loads only for a call that needs it. */
export async function run(options: CallOptions, host: Host): Promise<CallResult> {
  if (options.range === undefined) return decideCall(options, {});
  const play = playOf(options.behind);
  const engines = {
    ...(await import('../../tournament/allin/call-cards.js')),
    ...(play !== 'fold' && (await import('../../tournament/allin/behind/chances.js'))),
    ...(play === 'equilibrium' && (await import('../../tournament/allin/behind/equilibrium.js'))),
  };
  return decideCall(options, engines, (done) => host.onProgress({ done }));
}

export { callReport as report } from './report.js';
