// What the pot odds page holds. In a link `pot` has the bet in it, and `potBefore` has not.
import { read as readOuts } from '../../../src/calculators/outs/index.js';
import { read } from '../../../src/calculators/pot-odds/index.js';
import type { Phrase } from '../../../src/i18n/locale.js';
import { pick, type Inputs } from '../../app/address.js';
import { answerHook, type Asked } from '../../page/answer.js';
import { Store, type Texts } from '../../page/store.js';
import { readFields } from '../../page/typed.js';
import { DRAW_LABELS } from '../outs/draw-settings.js';

const PLAIN = ['call', 'implied', 'stack', 'street', 'allIn', 'game', 'unseen'] as const;
/** Of equity and outs, the one that is not in force is written under its `kept` name. */
export const INPUTS = ['pot', 'potBefore', 'equity', 'outs', 'keptEquity', 'keptOuts', ...PLAIN];

export interface State extends Texts<'pot' | 'equity' | 'outs' | (typeof PLAIN)[number]> {
  potHasBet: boolean;
  chance: 'equity' | 'outs';
}

function fromInputs(inputs: Inputs): State {
  const { pot, potBefore, equity, outs, keptEquity, keptOuts } = inputs;
  const given = (...texts: (string | undefined)[]): string | undefined => texts.find(Boolean);
  return {
    ...pick(inputs, PLAIN),
    pot: given(pot, potBefore),
    potHasBet: Boolean(pot),
    equity: given(equity, keptEquity),
    outs: given(outs, keptOuts),
    chance: outs || (keptEquity && !equity) ? 'outs' : 'equity',
  };
}

export const store = new Store<State>({
  key: 'pot-odds',
  example: { potBefore: '100', call: '50', equity: '35%' },
  fromInputs,
  toInputs: ({ pot, potHasBet, equity, outs, chance, ...plain }) => ({
    ...(potHasBet ? { pot } : { potBefore: pot }),
    ...plain,
    ...(chance === 'outs' ? { outs, keptEquity: equity } : { equity, keptOuts: outs }),
  }),
});

export const LABELS = {
  ...DRAW_LABELS,
  pot: ['Pot', 'Pote'],
  call: ['To call', 'Para pagar'],
  equity: ['Your equity', 'Sua equity'],
  outs: ['Your outs', 'Seus outs'],
  implied: ['Later winnings', 'Ganhos futuros'],
  stack: ['Your stack', 'Seu stack'],
} satisfies Record<string, Phrase>;

function drawInForce({ chance, outs, street, game, unseen }: State): Inputs | undefined {
  return chance === 'outs' && outs?.trim() ? { outs, street, game, unseen } : undefined;
}

async function ask(state: State): Promise<Asked<'pot-odds'> | Phrase> {
  const { pot, call, implied, stack, equity, allIn, chance, potHasBet } = state;
  if (!pot?.trim() || !call?.trim())
    return ['Enter the pot and the bet.', 'Informe o pote e a aposta.'];
  const draw = drawInForce(state);
  const { options, warnings } = await readFields(read, {
    ...{ pot, call, implied, stack },
    ...(chance === 'equity' && { equity }),
    ...(draw && { ...draw, allIn }),
  });
  // A negative amount is left as it is, to be refused.
  if (!potHasBet && Math.min(options.pot, options.call) >= 0) options.pot += options.call;
  return { options, warnings };
}

export const usePotOdds = answerHook({ calculator: 'pot-odds', labels: LABELS, ask });

/** The outs alone, whose chance shows before there is a pot to weigh it against. */
export const useDraw = answerHook({
  calculator: 'outs',
  labels: LABELS,
  ask(state: State) {
    const draw = drawInForce(state);
    return draw ? readFields(readOuts, draw) : ['', ''];
  },
});
