import { textStore, type Store } from '../page/store.js';
import { readSetting } from '../saved/settings.js';
import type { MoneyTexts, Name } from './inputs.js';

/** The examples are in dollars until the user chooses a currency. */
export const moneyStore = (key: string, names: Name[], example: MoneyTexts): Store<MoneyTexts> =>
  textStore(key, names, {
    ...example,
    get currency() {
      return readSetting('currency') ?? 'USD';
    },
  });
