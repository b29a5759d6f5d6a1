import { read, showEstimate } from '../../../src/calculators/review/options.js';
import type { Phrase } from '../../../src/i18n/locale.js';
import { inputError } from '../../../src/tournament/allin/problems.js';
import { CalculatorWorker } from '../../calculator/client.js';
import type { Asked, Shown } from '../../page/answer.js';
import { pick, Store } from '../../page/store.js';
import { readFields } from '../../page/typed.js';
import { areSame, filesAnswerHook } from '../../play/files-answer.js';
import type { Form } from '../../play/form.js';
import { PLAN_LABELS } from '../../play/settings.js';
import { markOf, textsOf, withoutFiles, type FilesState } from '../../play/store.js';
import { LABELS as TABLE_LABELS } from '../../tournament/inputs.js';
import { fromInputs, toInputs } from '../../tournament/link.js';
import type { Tournament } from '../../tournament/model.js';
import { PRIZE_INPUTS, prizesFromInputs } from '../../tournament/prizes-link.js';
import { moneyOf } from '../../tournament/table-options.js';
import { Unfinished } from '../../tournament/unfinished.js';
import { unitOf } from '../../tournament/units.js';
import exampleResult from './generated/example.json?raw';

const OF_FILES = ['hero', 'tournament', 'encoding'] as const;
const OF_JUDGING = ['tournament', 'progressive', 'maxStack', 'maxSpots'] as const;
const SETTINGS = [
  ...OF_FILES,
  ...(['judge', 'progressive', 'maxStack', 'maxSpots', 'tripsBeatStraight', 'all'] as const),
  ...(['bankroll', 'currency', 'risk', 'buffer'] as const),
];
const TABLE_INPUTS = [
  ...PRIZE_INPUTS,
  'fieldKind',
  'others',
  'playersLeft',
  'averageStack',
  'spread',
];
export const INPUTS = ['paths', ...SETTINGS, ...TABLE_INPUTS];

type HandsKey = (typeof SETTINGS)[number];
export type HandsForm = Form<HandsKey>;

export interface HandsState extends FilesState<HandsKey> {
  /** Only its prizes and its field are used. The hands give the rest. */
  table: Tournament;
}

export type Reviewed = Shown<'review', HandsState>;

export const LABELS = {
  ...TABLE_LABELS,
  ...PLAN_LABELS,
  paths: ['Hand histories', 'Históricos de mãos'],
  hero: ['Screen name', 'Nick'],
  encoding: ['Encoding', 'Codificação'],
  tripsBeatStraight: ['Short deck: trips beat a straight', 'Short deck: trinca ganha de sequência'],
  all: ['Whole lists in copied text', 'Listas inteiras no texto copiado'],
  judge: ['Check my push/fold play', 'Conferir meu push/fold'],
  tournament: ['Tournament', 'Torneio'],
  maxStack: ['Deepest stack', 'Maior stack'],
  maxSpots: ['Most decisions', 'Máximo de decisões'],
} satisfies Record<string, Phrase>;

/** Those of the example's sit-and-go. */
export const EXAMPLE_PRIZES = prizesFromInputs({ prizes: '40.50\n24.30\n16.20' });

export const store = new Store<HandsState>({
  key: 'review',
  example: {},
  fromInputs: (inputs) => ({
    ...withoutFiles(inputs, Boolean(inputs.paths), SETTINGS, OF_FILES),
    table: fromInputs(pick(inputs, TABLE_INPUTS)),
  }),
  toInputs: ({ files, texts, table }) => ({
    ...texts,
    ...pick(toInputs(table), TABLE_INPUTS),
    paths: markOf(files),
  }),
});

/** Other files, or with none the example. `isFirst` keeps a name and an encoding given for them. */
export function withFiles(
  { texts, table }: HandsState,
  files: File[],
  isFirst = false,
): HandsState {
  return {
    files,
    lost: false,
    texts: textsOf(texts, SETTINGS, isFirst ? ['tournament'] : OF_FILES),
    table: table.prizes === EXAMPLE_PRIZES ? { ...table, prizes: prizesFromInputs({}) } : table,
  };
}

/** What judging has yet to be given. The rest of the review does not wait for it. */
export function judgingPrompt({ table }: HandsState): Phrase | undefined {
  try {
    moneyOf(table);
  } catch (error) {
    if (error instanceof Unfinished) return error.prompt;
  }
  return undefined;
}

const OF_FIGURES = SETTINGS.filter((name) => !['judge', ...OF_JUDGING].includes(name));

/** Whether two states differ in nothing but the push/fold check, which changes no other figure. */
export const haveSameFigures = (one: HandsState, other: HandsState): boolean =>
  areSame(one.files, other.files) &&
  OF_FIGURES.every((name) => (one.texts[name] ?? '') === (other.texts[name] ?? ''));

let example: Promise<File[]> | undefined;

async function ask(state: HandsState): Promise<Asked<'review'>> {
  const { texts, table } = state;
  const money = texts.judge && !judgingPrompt(state) ? moneyOf(table) : undefined;
  const { options, warnings } = await readFields(read, {
    ...textsOf(texts, SETTINGS, ['judge', 'all', ...(money ? [] : OF_JUDGING)]),
    paths: 'own',
    hero: texts.hero
      ?.split(';')
      .filter((name) => name.trim())
      .join('\n'),
    currency: texts.bankroll?.trim() && texts.currency,
  });
  if (options.progressive !== undefined && unitOf(table.prizes) !== 'money')
    throw inputError('bounties-need-money', { field: 'progressive' });
  const files =
    state.files.length > 0
      ? state.files
      : await (example ??= import('./sample.js').then(({ sampleFiles }) => sampleFiles()));
  return {
    options: { ...options, ...money?.options },
    warnings: [...warnings, ...(money?.warnings ?? [])],
    files,
  };
}

export const useHands = filesAnswerHook(
  // A worker of its own, so that a long read holds up no other page.
  {
    calculator: 'review',
    worker: new CalculatorWorker('lasting'),
    labels: LABELS,
    ask,
    showEstimate,
  },
  {
    state: store.model.fromInputs({}),
    options: { paths: [] },
    json: exampleResult,
    isPlain: ({ texts }) => SETTINGS.every((name) => name === 'currency' || !texts[name]),
  },
);
