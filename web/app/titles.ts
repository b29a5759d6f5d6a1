// What each page is called, by the name in its address.
import type { Phrase } from '../../src/i18n/locale.js';

const TITLES = {
  equity: ['Equity', 'Equity'],
  ranges: ['Ranges', 'Ranges'],
  outs: ['Outs', 'Outs'],
  'pot-odds': ['Pot odds and bets', 'Pot odds e apostas'],
  rank: ['Hand ranking', 'Ranking de mãos'],
  icm: ['ICM', 'ICM'],
  deal: ['Deal', 'Acordo'],
  call: ['Call or fold', 'Call ou fold'],
  pushfold: ['Push/fold', 'Push/fold'],
  preflop: ['Preflop', 'Pré-flop'],
  bankroll: ['Bankroll', 'Banca'],
  variance: ['Variance', 'Variância'],
  review: ['My hands', 'Minhas mãos'],
  results: ['Sessions', 'Sessões'],
  tables: ['Tables', 'Tabelas'],
  saved: ['Saved', 'Salvos'],
  help: ['Help', 'Ajuda'],
} satisfies Record<string, Phrase>;

export type PageName = keyof typeof TITLES;

export const isPage = (name: string): name is PageName => Object.hasOwn(TITLES, name);

export const titleOf = (name: string): Phrase => (isPage(name) ? TITLES[name] : ['', '']);
