import example from './example.csv?raw';
import exampleResult from './generated/example.json?raw';
import { read } from '../../../src/calculators/results/options.js';
import type { Phrase } from '../../../src/i18n/locale.js';
import type { Asked } from '../../page/answer.js';
import { Store } from '../../page/store.js';
import { readFields } from '../../page/typed.js';
import { filesAnswerHook } from '../../play/files-answer.js';
import type { Form } from '../../play/form.js';
import { PLAN_LABELS } from '../../play/settings.js';
import { markOf, textsOf, withoutFiles, type FilesState } from '../../play/store.js';
import { formatPairs, parseRates } from './pairs.js';

const OF_FILE = ['columns', 'sheets', 'players', 'dateOrder', 'kind'] as const;
export const SETTINGS = [
  ...OF_FILE,
  ...(['currency', 'rates', 'handsPerHour', 'bankroll', 'risk', 'buffer'] as const),
];

export type SessionsKey = (typeof SETTINGS)[number];
export type SessionsState = FilesState<SessionsKey>;
export type SessionsForm = Form<SessionsKey>;

export const LABELS = {
  ...PLAN_LABELS,
  file: ['Your file', 'Seu arquivo'],
  columns: ['Columns', 'Colunas'],
  sheets: ['Sheets', 'Abas'],
  players: ['Players', 'Jogadores'],
  dateOrder: ['Date order', 'Ordem da data'],
  kind: ['Kind of play', 'Tipo de jogo'],
  rates: ['Currency', 'Moeda'],
  handsPerHour: ['Hands per hour', 'Mãos por hora'],
} satisfies Record<string, Phrase>;

const EXAMPLE = new File([example], 'sessions.csv');

export const fileOf = ({ files }: SessionsState): File => files.at(0) ?? EXAMPLE;

export const store = new Store<SessionsState>({
  key: 'results',
  example: {},
  fromInputs: (inputs) => withoutFiles(inputs, Boolean(inputs.file), SETTINGS, OF_FILE),
  toInputs: ({ files, texts }) => ({ ...texts, file: markOf(files) }),
});

/** The same file, mended and chosen again, keeps its settings. */
export function withFile({ files, texts }: SessionsState, file: File): SessionsState {
  const dropped = files.at(0)?.name === file.name ? [] : OF_FILE;
  return { files: [file], lost: false, texts: textsOf(texts, SETTINGS, dropped) };
}

async function ask(state: SessionsState): Promise<Asked<'results'>> {
  const file = fileOf(state);
  const rates = formatPairs(parseRates(state.texts.rates));
  const { options, warnings } = await readFields(read, { ...state.texts, rates, file: 'file' });
  return { options: { ...options, file: file.name }, warnings, files: [file] };
}

export const useSessions = filesAnswerHook(
  { calculator: 'results', labels: LABELS, ask },
  {
    state: store.model.fromInputs({}),
    options: { file: EXAMPLE.name },
    json: exampleResult,
    // A currency alone changes nothing, since every amount of the example has its sign.
    isPlain: ({ texts }) => SETTINGS.every((name) => name === 'currency' || !texts[name]),
  },
);
