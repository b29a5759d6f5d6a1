import { textStore, type Store } from '../page/store.js';
import { exampleCurrency } from '../saved/settings.js';
import type { MoneyTexts, Name } from './inputs.js';

export const moneyStore = (key: string, names: Name[], example: MoneyTexts): Store<MoneyTexts> =>
  textStore(key, names, {
    ...example,
    get currency() {
      return exampleCurrency();
    },
  });
