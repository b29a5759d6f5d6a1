import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { createLocale } from '../../src/i18n/locale.js';
import { writeSetting } from '../saved/settings.js';
import { firstLanguage, LocaleContext } from './language.js';
import { Navigation, Tabs } from './Navigation.js';
import { PageView } from './PageView.js';
import { useVisit } from './useVisit.js';

export function App(): ReactElement {
  const [language, setLanguage] = useState(firstLanguage);
  const locale = useMemo(() => createLocale(language), [language]);
  const { say } = locale;
  const visit = useVisit();
  const page = visit?.address.page;
  const other = language === 'en' ? 'pt-BR' : 'en';

  useEffect(() => {
    document.documentElement.lang = language;
    if (visit) document.title = `${say(...visit.entry.title)} · Ficha`;
  }, [language, visit, say]);

  function switchLanguage(): void {
    writeSetting('language', other);
    setLanguage(other);
  }

  return (
    <LocaleContext value={locale}>
      <header className="masthead">
        <a className="brand" href="#/">
          <img src="icon.svg" alt="" width={28} height={28} />
          Ficha
        </a>
        <button className="quiet language" lang={other} onClick={switchLanguage}>
          {say('Português', 'English')}
        </button>
      </header>
      <Navigation page={page} />
      <main>
        <Tabs page={page} />
        {visit && <PageView key={visit.number} visit={visit} />}
      </main>
      <footer>
        {say(
          'For study and review. Rule 5 of the 2024 TDA rules bars strategy tools at the table.',
          'Para estudo e revisão. A regra 5 da TDA (2024) proíbe ferramentas de estratégia na mesa.',
        )}
      </footer>
    </LocaleContext>
  );
}
