import {
  BookOpen,
  ChartLine,
  Languages,
  Spade,
  Trophy,
  Wallet,
  type LucideIcon,
} from 'lucide-react';
import { useContext, type ReactElement } from 'react';
import type { Phrase } from '../../src/i18n/locale.js';
import { Button } from '../ui/Button.js';
import { Menu } from '../ui/Menu.js';
import { usePhone } from '../ui/usePhone.js';
import { formatAddress } from './address.js';
import { SwitchLanguageContext, useLocale } from './language.js';
import { titleOf, type PageName } from './titles.js';

const GROUPS: { title: Phrase; icon: LucideIcon; pages: PageName[] }[] = [
  {
    title: ['Hands', 'Mãos'],
    icon: Spade,
    pages: ['equity', 'ranges', 'outs', 'pot-odds', 'rank'],
  },
  {
    title: ['Tournaments', 'Torneios'],
    icon: Trophy,
    pages: ['icm', 'deal', 'call', 'pushfold', 'preflop'],
  },
  { title: ['Money', 'Dinheiro'], icon: Wallet, pages: ['bankroll', 'variance'] },
  { title: ['My play', 'Meu jogo'], icon: ChartLine, pages: ['review', 'results'] },
  { title: ['More', 'Mais'], icon: BookOpen, pages: ['tables', 'saved', 'help'] },
];

const hrefOf = (page: string): string => formatAddress({ page });

/** A sidebar on a desk. On a phone, a bottom bar of the groups, each of which opens its pages. */
export function Navigation({ page }: { page?: string }): ReactElement {
  const { say } = useLocale();
  const switchLanguage = useContext(SwitchLanguageContext);
  const otherLanguage = say('Português', 'English');
  if (usePhone()) {
    return (
      <nav className="bottom-bar" aria-label={say('Pages', 'Páginas')}>
        {GROUPS.map(({ title, icon, pages }, at) => (
          <div key={at} aria-current={pages.some((name) => name === page) || undefined}>
            <Menu
              trigger={<Button look="quiet" icon={icon} label={say(...title)} />}
              entries={[
                ...pages.map((name) => ({
                  label: say(...titleOf(name)),
                  href: hrefOf(name),
                })),
                at === GROUPS.length - 1 && {
                  label: otherLanguage,
                  icon: Languages,
                  onAction: switchLanguage,
                },
              ]}
            />
          </div>
        ))}
      </nav>
    );
  }
  return (
    <nav className="sidebar" aria-label={say('Pages', 'Páginas')}>
      <a className="brand" href="#/">
        <img src="icon.svg" alt="" width={22} height={22} />
        Ficha
      </a>
      {GROUPS.map(({ title, pages }) => (
        <div key={title[0]} role="group" aria-label={say(...title)}>
          <p aria-hidden>{say(...title)}</p>
          {pages.map((name) => (
            <a key={name} href={hrefOf(name)} aria-current={name === page ? 'page' : undefined}>
              {say(...titleOf(name))}
            </a>
          ))}
        </div>
      ))}
      <Button look="quiet" icon={Languages} label={otherLanguage} onPress={switchLanguage} />
    </nav>
  );
}
