// Builds dist. The library is plain tsc output. The command is bundled as CommonJS, in chunks that
// load per subcommand, because starting Node's ES module loader alone would cost more than a
// simple calculation. The web app is a static site in dist/web.
import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { build } from 'rolldown';
import { build as buildWeb } from 'vite';

const TABLES = [
  'cards/generated/omaha-values.js',
  'odds/generated/preflop-counts.js',
  'tournament/generated/three-way.js',
];

const require = createRequire(import.meta.url);
const { dependencies } = require('../package.json');

rmSync('dist', { recursive: true, force: true });
execFileSync(process.execPath, [require.resolve('typescript/bin/tsc')], { stdio: 'inherit' });
rmSync('dist/cli', { recursive: true });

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
  external: (id) => Object.keys(dependencies).some((name) => id.startsWith(name)),
  // The command takes the library's copy of each large table.
  plugins: [
    {
      name: 'shared-tables',
      resolveId(id) {
        const table = TABLES.find((path) => id.endsWith(path.slice(path.indexOf('/'))));
        return table ? { id: `../${table}`, external: 'absolute' } : null;
      },
    },
  ],
  output: {
    dir: 'dist/cli',
    format: 'cjs',
    entryFileNames: '[name].cjs',
    chunkFileNames: '[name].cjs',
    comments: false,
  },
});
chmodSync('dist/cli/ficha.cjs', 0o755);

await buildWeb({ configFile: 'web/vite.config.ts' });
