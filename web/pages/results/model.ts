// The page's settings, which its address holds. The log itself is never in a link.
import { read } from '../../../src/calculators/results/options.js';
import type { Phrase } from '../../../src/i18n/locale.js';
import type { RecordOptions } from '../../../src/review/results/record.js';
import type { Warning } from '../../../src/base/error.js';
import type { SheetImport } from '../../store/sessions/sheet.js';
import { pick } from '../../app/address.js';
import { Store, type Texts } from '../../page/store.js';
import { readFields } from '../../page/typed.js';
import { PLAN_LABELS } from '../../play/settings.js';
import { readSetting, writeSetting } from '../../saved/settings.js';
import { formatPairs, parseRates } from './pairs.js';

/** How a sheet is read. Released links may name these, and the `file` that they were for. */
export const READING = ['columns', 'sheets', 'players', 'dateOrder', 'kind'] as const;
export const SETTINGS = [
  'currency',
  'rates',
  'handsPerHour',
  'bankroll',
  'risk',
  'buffer',
] as const;
/** A typed bankroll is a question of the moment, and would go stale as the log grows. */
const KEPT_ON_DEVICE = SETTINGS.filter((name) => name !== 'bankroll');

export type ReadingKey = (typeof READING)[number];
export type SettingKey = (typeof SETTINGS)[number];

export interface SessionsState {
  texts: Texts<SettingKey>;
}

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

export const store = new Store<SessionsState>({
  key: 'results',
  example: { currency: undefined },
  fromInputs: (inputs) => ({ texts: pick(inputs, SETTINGS) }),
  toInputs: ({ texts }) => texts,
});

store.startWith(Object.fromEntries(new URLSearchParams(readSetting('sessions'))));

/** So that exchange rates need not be typed on every visit. */
export function keepSettings(): void {
  const { texts } = store.get();
  const kept = KEPT_ON_DEVICE.flatMap((name) => (texts[name] ? [[name, texts[name]]] : []));
  writeSetting('sessions', new URLSearchParams(kept).toString());
}

export async function optionsOf(
  texts: Texts<SettingKey>,
): Promise<{ options: RecordOptions; warnings: Warning[] }> {
  const rates = formatPairs(parseRates(texts.rates));
  return readFields(read, { ...texts, rates, file: 'log' });
}

export async function readingOf(texts: Texts<ReadingKey>): Promise<SheetImport['reading']> {
  return (await readFields(read, { ...texts, file: 'sheet' })).options;
}
