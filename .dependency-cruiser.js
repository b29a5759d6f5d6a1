/** Which folders of src each folder may import, besides itself. */
const ENGINES = ['base', 'cards', 'odds', 'tournament', 'bankroll'];
const LIBRARY = [...ENGINES, 'import', 'review'];
const MAY_IMPORT = {
  base: [],
  cards: ['base'],
  odds: ['base', 'cards'],
  tournament: ['base', 'cards', 'odds'],
  bankroll: ['base', 'tournament'],
  import: ['base', 'cards', 'odds', 'tournament'],
  review: LIBRARY,
  jobs: LIBRARY,
  i18n: LIBRARY,
  report: [],
  api: [...LIBRARY, 'i18n'],
  node: [...LIBRARY, 'i18n', 'api', 'jobs'],
  calculators: [...LIBRARY, 'i18n', 'report', 'jobs'],
  cli: ['base', 'i18n', 'report', 'jobs', 'node', 'calculators'],
};

export default {
  forbidden: [
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'node-only-at-the-edge',
      severity: 'error',
      from: { pathNot: '^src/(node|cli)/|^web/vite.config' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'messages-compute-nothing',
      severity: 'error',
      from: { path: '^src/i18n/' },
      to: { path: '^src/', pathNot: '^src/(i18n|base)/', dependencyTypesNot: ['type-only'] },
    },
    {
      name: 'web-stays-off-node',
      severity: 'error',
      from: { path: '^web/' },
      to: { path: '^src/(node|cli)' },
    },
    {
      name: 'library-knows-no-web',
      severity: 'error',
      from: { path: '^src/' },
      to: { path: '^web/' },
    },
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
      name: `layer-${folder}`,
      severity: 'error',
      from: { path: `^src/${folder}/` },
      to: { path: '^src/', pathNot: `^src/(${[folder, ...allowed].join('|')})/` },
    })),
  ],
  options: {
    exclude: '\\.test\\.ts$|/testing/',
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
