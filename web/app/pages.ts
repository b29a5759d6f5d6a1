// Every page, by the name in its address. Each loads when it is first opened.
import { BookOpen, ChartLine, Spade, Trophy, Wallet, type LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { CalculatorName } from '../../src/calculators/registry.js';
import type { Phrase } from '../../src/i18n/locale.js';

/** One question that a page can be asked, at an address of its own. */
export interface Mode {
  /** Its part of the address, and the label of its switch. A page with one mode has neither. */
  id?: string;
  label?: Phrase;
  calculator: CalculatorName;
  /** The names that its link may hold. Once released, a name stays. */
  inputs: readonly string[];
  Page: ComponentType;
}

/** A calculator's page has modes. Another page takes whatever follows its name in the address. */
export type PageModule = { modes: Mode[] } | { Page: ComponentType<{ topic?: string }> };

interface Entry {
  title: Phrase;
  load: () => Promise<PageModule>;
}

export const GROUPS: { title: Phrase; icon: LucideIcon; pages: Record<string, Entry> }[] = [
  {
    title: ['Hands', 'Mãos'],
    icon: Spade,
    pages: {
      equity: { title: ['Equity', 'Equity'], load: () => import('../pages/equity/index.js') },
      outs: { title: ['Outs', 'Outs'], load: () => import('../pages/outs/index.js') },
      'pot-odds': {
        title: ['Pot odds', 'Pot odds'],
        load: () => import('../pages/pot-odds/index.js'),
      },
      rank: {
        title: ['Hand ranking', 'Ranking de mãos'],
        load: () => import('../pages/rank/index.js'),
      },
    },
  },
  {
    title: ['Tournaments', 'Torneios'],
    icon: Trophy,
    pages: {
      icm: { title: ['ICM', 'ICM'], load: () => import('../pages/icm/index.js') },
      deal: { title: ['Deal', 'Acordo'], load: () => import('../pages/deal/index.js') },
      call: {
        title: ['Call or fold', 'Call ou fold'],
        load: () => import('../pages/call/index.js'),
      },
      pushfold: {
        title: ['Push/fold', 'Push/fold'],
        load: () => import('../pages/pushfold/index.js'),
      },
    },
  },
  {
    title: ['Money', 'Dinheiro'],
    icon: Wallet,
    pages: {
      bankroll: { title: ['Bankroll', 'Banca'], load: () => import('../pages/bankroll/index.js') },
      variance: {
        title: ['Variance', 'Variância'],
        load: () => import('../pages/variance/index.js'),
      },
    },
  },
  {
    title: ['My play', 'Meu jogo'],
    icon: ChartLine,
    pages: {
      review: {
        title: ['My hands', 'Minhas mãos'],
        load: () => import('../pages/review/index.js'),
      },
      results: { title: ['Sessions', 'Sessões'], load: () => import('../pages/results/index.js') },
    },
  },
  {
    title: ['More', 'Mais'],
    icon: BookOpen,
    pages: {
      tables: { title: ['Tables', 'Tabelas'], load: () => import('../pages/tables/index.js') },
      saved: { title: ['Saved', 'Salvos'], load: () => import('../pages/saved/index.js') },
      help: { title: ['Help', 'Ajuda'], load: () => import('../pages/help/index.js') },
    },
  },
];

export const PAGES = new Map(GROUPS.flatMap(({ pages }) => Object.entries(pages)));
export const FIRST_PAGE = 'equity';

/** Released addresses, and the pages that they now open. */
export const FORMER_PAGES = new Map([['manual', 'help']]);
