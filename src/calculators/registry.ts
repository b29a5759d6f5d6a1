// Every calculator by name. Each loads when it is first asked for, and gives the name its types.
import type { Locale } from '../i18n/locale.js';
import type { Calculator, Task } from './calculator.js';

const MODULES = {
  equity: () => import('./equity/index.js'),
  outs: () => import('./outs/index.js'),
  'pot-odds': () => import('./pot-odds/index.js'),
  bet: () => import('./bet/index.js'),
  rank: () => import('./rank/index.js'),
  range: () => import('./range/index.js'),
  'range presets': () => import('./range/presets.js'),
  tables: () => import('./tables/index.js'),
  icm: () => import('./icm/index.js'),
  deal: () => import('./deal/index.js'),
  prizes: () => import('./prizes/index.js'),
  call: () => import('./call/index.js'),
  pushfold: () => import('./pushfold/index.js'),
  'pushfold chart': () => import('./pushfold/chart.js'),
  preflop: () => import('./preflop/index.js'),
  bubble: () => import('./bubble/index.js'),
  'bankroll cash': () => import('./bankroll/cash.js'),
  'bankroll tournament': () => import('./bankroll/tournament.js'),
  'bankroll ladder': () => import('./bankroll/ladder.js'),
  'bankroll mix': () => import('./bankroll/mix.js'),
  'variance cash': () => import('./variance/cash.js'),
  'variance tournament': () => import('./variance/tournament.js'),
  results: () => import('./results/index.js'),
  review: () => import('./review/index.js'),
};

/** What runs as a calculator does, but is no command. */
const READERS = {
  paste: () => import('./shared/paste.js'),
  spots: () => import('./review/spots.js'),
};

type Modules = {
  [Name in keyof (typeof MODULES & typeof READERS)]: Awaited<
    ReturnType<(typeof MODULES & typeof READERS)[Name]>
  >;
};

export type CalculatorName = keyof typeof MODULES;
export type TaskName = keyof Modules;

type Types = {
  [Name in TaskName]: {
    options: Parameters<Modules[Name]['run']>[0];
    result: Awaited<ReturnType<Modules[Name]['run']>>;
    view: Modules[Name] extends { readView: (...given: never[]) => infer View } ? View : undefined;
    estimate: Modules[Name] extends {
      showEstimate: (estimate: infer Estimate, locale: Locale) => string;
    }
      ? Estimate
      : never;
  };
};

export type OptionsOf<Name extends TaskName> = Types[Name]['options'];
export type ResultOf<Name extends TaskName> = Types[Name]['result'];
export type ViewOf<Name extends TaskName> = Types[Name]['view'];
export type EstimateOf<Name extends TaskName> = Types[Name]['estimate'];

export const CALCULATORS: {
  [Name in CalculatorName]: () => Promise<
    Calculator<OptionsOf<Name>, ResultOf<Name>, ViewOf<Name>, EstimateOf<Name>>
  >;
} = MODULES;

/** All that a worker can run. */
export const TASKS: {
  [Name in TaskName]: () => Promise<Task<OptionsOf<Name>, ResultOf<Name>, EstimateOf<Name>>>;
} = {
  ...MODULES,
  ...READERS,
  // Beside a large solver, a page does without the command's options and report.
  pushfold: () => import('./pushfold/run.js'),
  preflop: () => import('./preflop/run.js'),
};
