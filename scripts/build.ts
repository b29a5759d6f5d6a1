// Builds dist. The library is plain tsc output. The command is bundled as CommonJS, in chunks that
// load per subcommand, because starting Node's ES module loader alone would cost more than a
// simple calculation. The web app is a static site in dist/web.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { build, type Plugin } from 'rolldown';
import { build as buildWeb } from 'vite';

/** Every range needs this one, so the command keeps a copy: an ES module would slow its start. */
const PRESETS = 'cards/generated/presets.js';
const TABLES = [
  PRESETS,
  'cards/generated/omaha-values.js',
  'odds/generated/preflop-counts.js',
  'tournament/generated/multiway.js',
  'tournament/generated/street-buckets.js',
  'tournament/generated/three-way.js',
];

/**
 * Each large table is shipped once, among the web app's files, where the library and the command
 * find it too. Its name has a digest, so it stays in a browser's cache when the code changes.
 */
function moveTable(path: string): string {
  const text = readFileSync(`dist/${path}`, 'utf8');
  const digest = createHash('sha256').update(text).digest('hex').slice(0, 8);
  const name = `table-${basename(path, '.js')}-${digest}.js`;
  writeFileSync(`dist/web/assets/${name}`, text);
  writeFileSync(`dist/${path}`, `export * from '../../web/assets/${name}';\n`);
  return name;
}

const require = createRequire(import.meta.url);
const { dependencies } = require('../package.json');

rmSync('dist', { recursive: true, force: true });
execFileSync(process.execPath, [require.resolve('typescript/bin/tsc')], { stdio: 'inherit' });
rmSync('dist/cli', { recursive: true });

mkdirSync('dist/web/assets', { recursive: true });
const tableNames = TABLES.map(moveTable);
const tablesIn = (folder: string, bundled?: string): Plugin => ({
  name: 'shared-tables',
  resolveId: {
    order: 'pre',
    handler(id) {
      const at = TABLES.findIndex((path) => id.endsWith(path.slice(path.indexOf('/'))));
      return at < 0 || TABLES[at] === bundled
        ? null
        : { id: `${folder}/${tableNames[at]}`, external: 'absolute' };
    },
  },
});

await build({
  input: 'src/import/date-fns.ts',
  output: {
    file: 'dist/import/date-fns.js',
    comments: false,
    postBanner: `/*! date-fns\n${readFileSync('node_modules/date-fns/LICENSE.md', 'utf8')}*/`,
  },
});

await build({
  input: 'src/cli/ficha.ts',
  platform: 'node',
  preserveEntrySignatures: false,
  external: (id) => Object.keys(dependencies).some((name) => id.startsWith(name)),
  plugins: [tablesIn('../web/assets', PRESETS)],
  output: {
    dir: 'dist/cli',
    format: 'cjs',
    entryFileNames: '[name].cjs',
    chunkFileNames: '[name].cjs',
    comments: false,
    minify: { mangle: false },
    // Each file costs a start half a millisecond, so what every command needs is one, and equity another.
    codeSplitting: {
      groups: [
        {
          name: 'main',
          test: /(cli.main|base.(lists|random)|cards.(card|game)|odds.(pots|problems)|card-options)\.ts/,
          priority: 1,
        },
        { name: 'equity', test: /src.(calculators.equity.index|odds.equity-job)\.ts/ },
      ],
    },
  },
});
chmodSync('dist/cli/ficha.cjs', 0o755);

await buildWeb({
  configFile: 'web/vite.config.ts',
  plugins: [tablesIn('.')],
  worker: { plugins: () => [tablesIn('.')] },
});
