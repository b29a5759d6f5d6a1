import { parseAmount, parseFraction, parseRate } from '../../base/amounts.js';
import type { Locale } from '../../i18n/locale.js';
import {
  LIMPERS,
  type PreflopOptions,
  type PreflopResult,
} from '../../tournament/preflop/types.js';
import type { ArgumentsOf } from '../arguments.js';
import type { Help } from '../calculator.js';
import { listFlag, oneOf, parsedFlag, required, textFlag, type OptionTable } from '../option.js';
import { LEVEL_OPTIONS, readAntes, readLevelBlinds } from '../shared/blind-options.js';
import { PRIZE_OPTIONS } from '../shared/prize-options.js';
import { BOUNTY_OPTIONS, FIELD_OPTIONS, readTable } from '../shared/table-options.js';
import { TOURNAMENT_OPTIONS } from '../shared/tournament-options.js';
import type { PreflopView } from './report.js';
import { parseSizes } from './sizes.js';
import { parseActions, parseHandClass, parseLocks } from './typed.js';
import { showExploitability } from './words.js';

export const HELP: Help = {
  usage: [
    '[FILE] --stacks LIST --blinds SB/BB [--line LINE] [options]',
    '[ARQUIVO] --stacks LISTA --blinds SB/BB [--line LINHA] [opções]',
  ],
  about: [
    'What each hand does before the flop, with limps, raises and all-ins, for up to nine seats and about 40 bb. Give the stacks from before the hand, in preflop order: the last seat is the big blind. A line is the actions so far: F fold, X check, C call or limp, R2.5 raise to 2.5 bb, A all in. Without prizes, the table plays for chips.',
    'O que cada mão faz antes do flop, com limps, raises e all-ins, para até nove assentos e cerca de 40 bb. Informe os stacks de antes da mão, na ordem do pré-flop: o último assento é o big blind. Uma linha são as ações até aqui: F fold, X check, C call ou limp, R2.5 raise para 2,5 bb, A all-in. Sem prêmios, a mesa joga por fichas.',
  ],
  examples: [
    'preflop --stacks 20bb 20bb',
    'preflop --stacks 25bb 14bb 20bb --bb-ante 1bb --line R2 F --hand KQs',
    'preflop --stacks 5000 3000 4000 --blinds 100/200 --prizes 65 35 --open 2.2 --limps none',
    'preflop --stacks 20bb 20bb --actions R2=F,C,R5,A --locks R2=50% --line R2',
  ],
};

export const OPTIONS = {
  ...TOURNAMENT_OPTIONS,
  ...LEVEL_OPTIONS,
  line: listFlag('LINE', [
    'show the decision after these actions: "F R2"',
    'mostra a decisão depois destas ações: "F R2"',
  ]),
  hand: textFlag('HAND', [
    "show one hand's frequencies and values: KQs",
    'mostra as frequências e os valores de uma mão: KQs',
  ]),
  open: listFlag('LIST', [
    'the sizes of the first raise, in big blinds (default: 2)',
    'os tamanhos do primeiro raise, em big blinds (padrão: 2)',
  ]),
  reraise: listFlag('LIST', [
    'the sizes of a re-raise, as multiples of the bet (default: 3)',
    'os tamanhos de um re-raise, em múltiplos da aposta (padrão: 3)',
  ]),
  raises: parsedFlag('N', parseAmount, [
    'the most raises short of all in (default: 3)',
    'máximo de raises menores que all-in (padrão: 3)',
  ]),
  commit: parsedFlag('PERCENT', parseFraction, [
    'a raise of this much of the stack is made all in (default: 40%)',
    'um raise desta parte do stack vira all-in (padrão: 40%)',
  ]),
  limps: parsedFlag('WHO', oneOf(LIMPERS), [
    'who may limp first in: small-blind (default), all or none',
    'quem pode abrir de limp: small-blind (padrão), all ou none',
  ]),
  callers: parsedFlag('N', parseAmount, [
    'how many may call one bet cold, besides the big blind (default: 1)',
    'quantos podem dar cold call numa aposta, além do big blind (padrão: 1)',
  ]),
  actions: listFlag('LINE=ACTIONS', [
    'the choices after a line: "F R2=F,C,R7,A"',
    'as opções depois de uma linha: "F R2=F,C,R7,A"',
  ]),
  locks: listFlag('LINE:ACTION=RANGE', [
    'what is really played after a line: "F R2:A=TT+,AK", or A=22+ at the start',
    'o que se joga de fato depois de uma linha: "F R2:A=TT+,AK", ou A=22+ no início',
  ]),
  ...FIELD_OPTIONS,
  ...BOUNTY_OPTIONS,
  tolerance: parsedFlag('BB', parseRate, [
    'the exploitability to stop at, in big blinds (default: 0.002)',
    'a explorabilidade em que parar, em big blinds (padrão: 0,002)',
  ]),
  iterations: parsedFlag('N', parseAmount, [
    'the most iterations (default: 2,000)',
    'máximo de iterações (padrão: 2.000)',
  ]),
} satisfies OptionTable;

export async function read(args: ArgumentsOf<typeof OPTIONS>): Promise<PreflopOptions> {
  const blinds = readLevelBlinds(args);
  const table = await readTable(args, blinds?.[1]);
  const [open, reraise, actions, locks] = (['open', 'reraise', 'actions', 'locks'] as const).map(
    args.list,
  );
  return {
    ...args.values(OPTIONS, PRIZE_OPTIONS),
    ...table,
    blinds: required(blinds, 'blinds'),
    ...readAntes(args, table.stacks.length, blinds?.[1]),
    line: args.text('line'),
    open: open && parseSizes(open, 'open'),
    reraise: reraise && parseSizes(reraise, 'reraise'),
    actions: actions && parseActions(actions),
    locks: locks && parseLocks(locks),
  };
}

export const readView = (args: ArgumentsOf<typeof OPTIONS>): PreflopView => ({
  hand: args.read('hand', parseHandClass),
});

export const showEstimate = (estimate: PreflopResult, locale: Locale): string =>
  `${locale.say('exploitability', 'explorabilidade')} ≈ ${showExploitability(estimate, locale)}`;

export { preflopReport as report } from './report.js';
export { run } from './run.js';
