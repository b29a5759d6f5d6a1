import type { Locale, Phrase } from '../../../src/i18n/locale.js';
import type { Entry } from '../../../src/import/results/entry.js';
import { readSetting } from '../../saved/settings.js';

export const KIND_NAMES: Record<Entry['kind'], Phrase> = {
  cash: ['Cash', 'Cash'],
  tournament: ['Tournament', 'Torneio'],
  deposit: ['Deposit', 'Depósito'],
  withdrawal: ['Withdrawal', 'Saque'],
  bonus: ['Bonus or rakeback', 'Bônus ou rakeback'],
  expense: ['Expense', 'Despesa'],
};

/** What a new entry is in, unless the player says otherwise. It is always shown before it is saved. */
export const likelyCurrency = (recent: Entry[], { say }: Locale): string =>
  recent.at(0)?.currency ?? (readSetting('currency') || say('USD', 'BRL'));

export const entryCount = (count: number, { say, number }: Locale): string =>
  `${number(count)} ${count === 1 ? say('entry', 'lançamento') : say('entries', 'lançamentos')}`;
