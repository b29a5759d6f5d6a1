import { createContext, useContext } from 'react';
import { createLocale, type Language, type Locale } from '../../src/i18n/locale.js';
import { readSetting } from '../saved/settings.js';

export function firstLanguage(): Language {
  return /^pt/i.test(readSetting('language') ?? navigator.language) ? 'pt-BR' : 'en';
}

export const LocaleContext = createContext(createLocale('en'));
export const useLocale = (): Locale => useContext(LocaleContext);

export const SwitchLanguageContext = createContext<() => void>(() => undefined);
