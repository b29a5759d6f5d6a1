import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { I18nProvider } from 'react-aria-components';
import { createLocale } from '../../src/i18n/locale.js';
import { writeSetting } from '../saved/settings.js';
import { Toast } from '../ui/Toast.js';
import { firstLanguage, LocaleContext, SwitchLanguageContext } from './language.js';
import { Navigation } from './Navigation.js';
import { PageView } from './PageView.js';
import { titleOf } from './titles.js';
import { useVisit } from './useVisit.js';

export function App(): ReactElement {
  const [language, setLanguage] = useState(firstLanguage);
  const locale = useMemo(() => createLocale(language), [language]);
  const { say } = locale;
  const visit = useVisit();
  const page = visit?.address.page;
  const main = useRef<HTMLElement>(null);

  useEffect(() => {
    document.documentElement.lang = language;
    if (page) document.title = `${say(...titleOf(page))} · Ficha`;
  }, [language, page, say]);

  function switchLanguage(): void {
    const other = language === 'en' ? 'pt-BR' : 'en';
    writeSetting('language', other);
    setLanguage(other);
  }

  return (
    <I18nProvider locale={language}>
      <LocaleContext value={locale}>
        <SwitchLanguageContext value={switchLanguage}>
          <button
            className="button primary skip visually-hidden"
            onClick={() => main.current?.focus()}
          >
            {say('Skip to the page', 'Pular para a página')}
          </button>
          <Navigation page={page} />
          <main ref={main} tabIndex={-1} className="stack">
            {visit && <PageView key={visit.number} visit={visit} />}
          </main>
          <Toast />
        </SwitchLanguageContext>
      </LocaleContext>
    </I18nProvider>
  );
}
