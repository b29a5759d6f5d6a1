// Compiles the benchmark to bench/dist. Under a TypeScript loader, the built package would be
// rewritten too, and run a fifth slower than it does for users.
import { readdirSync, rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { build } from 'rolldown';

const suites = readdirSync('bench/suites').map((file) => `suites/${file.replace(/\.ts$/, '')}`);

rmSync('bench/dist', { recursive: true, force: true });
await build({
  input: Object.fromEntries(['run', ...suites].map((name) => [name, `./bench/${name}.ts`])),
  platform: 'node',
  external: /^[@a-z]/,
  plugins: [
    {
      name: 'built-package',
      resolveId: (id) =>
        id.includes('../dist/')
          ? { id: pathToFileURL(id.slice(id.indexOf('dist/'))).href, external: true }
          : null,
    },
  ],
  output: { dir: 'bench/dist' },
});
