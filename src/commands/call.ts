import { splitList } from '../base/lists.js';
import { callReport } from '../i18n/reports/call.js';
import { decideCall } from '../tournament/allin/call.js';
import type { Command } from './command.js';
import {
  BLIND_FLAGS,
  BOUNTY_FLAGS,
  FIELD_FLAGS,
  parseSeat,
  readBlinds,
  readTable,
} from './flags/table.js';
import { TOURNAMENT_FLAGS } from './flags/tournament.js';

export const command: Command = {
  usage: [
    '[FILE] --stacks LIST --prizes LIST --hero SEAT --villain SEAT... [options]',
    '[ARQUIVO] --stacks LISTA --prizes LISTA --hero ASSENTO --villain ASSENTO... [opções]',
  ],
  about: [
    'Facing an all-in in a tournament: the equity that a call needs and, given your chances or the cards, whether to call. Give the stacks from before the hand, in preflop order: the last seat is the big blind.',
    'Diante de um all-in em torneio: a equity de que o call precisa e, com as suas chances ou as cartas, se vale pagar. Informe os stacks de antes da mão, na ordem do pré-flop: o último assento é o big blind.',
  ],
  words: 1,
  flags: {
    ...TOURNAMENT_FLAGS,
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
    ...BLIND_FLAGS,
    win: { value: 'PERCENT', help: ['your chance of winning', 'sua chance de ganhar'] },
    tie: { value: 'PERCENT', help: ['your chance of a split pot', 'sua chance de dividir o pote'] },
    hand: {
      value: 'HAND',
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
    ...FIELD_FLAGS,
    ...BOUNTY_FLAGS,
    trials: {
      value: 'N',
      help: [
        'showdowns to simulate against several ranges',
        'rodadas a simular contra vários ranges',
      ],
    },
    seed: {
      value: 'N',
      help: ["the simulation's seed (default: 1)", 'semente da simulação (padrão: 1)'],
    },
  },
  examples: [
    'call --stacks 5000 3000 2000 --prizes 500 300 200 --hero 2 --villain 1 --win 55%',
    'call --stacks 2500 1500 5000 3000 --prizes 50 30 20 --blinds 200/400 --hero bb --villain sb --hand AQo --range 60%',
    'call --stacks 1000 5000 10000 --prizes 500 300 200 --blinds 100/200 --hero 3 --villain 1 2 --hand KsKh --range AdAc QdQc --bounties 100',
    'call --stacks 40k 25k 18k --players-left 200 --average-stack 30k --seats 180 --blinds 1k/2k --bb-ante 2k --hero bb --villain btn',
  ],
  async run(args) {
    const blinds = readBlinds(args);
    const { table, warnings } = await readTable(args, blinds.blinds?.[1]);
    const typed = args.list('villain');
    const villains = typed && splitList(typed, 'villain');
    const result = decideCall(
      {
        ...table,
        ...blinds,
        hero: args.read('hero', (token, field) => parseSeat(token, field, table)) as number,
        villain: villains?.map((token) => parseSeat(token, 'villain', table)) as number[],
        win: args.fraction('win'),
        tie: args.fraction('tie'),
        hand: args.text('hand'),
        range: villains?.length === 1 ? args.text('range') : args.list('range'),
        trials: args.amount('trials'),
        seed: args.amount('seed'),
      },
      args.has('range')
        ? (await import('../tournament/allin/call-cards.js')).cardChances
        : undefined,
    );
    result.warnings.unshift(...warnings);
    return { result, report: (locale) => callReport(result, locale) };
  },
};
