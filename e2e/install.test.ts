// Installs the package outside the checkout, as users do. It needs the npm registry and takes
// minutes, so it has a script of its own: `npm run test:install`.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runInNewContext } from 'node:vm';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { serveApp } from './browser.js';

const ROOT = resolve('.');
const scratch = mkdtempSync(join(tmpdir(), 'ficha-'));
const project = join(scratch, 'project');
/** What `npm run` sets would point an inner npm back at this checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|cache)$)/.test(name)),
);
env.PATH = env.PATH?.split(':')
  .filter((folder) => !folder.includes('node_modules'))
  .join(':');

const run = (cwd: string, program: string, ...args: string[]): string =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8' });

let packed: { filename: string; size: number };

beforeAll(() => {
  [packed] = JSON.parse(
    run(ROOT, 'npm', 'pack', '--json', '--silent', '--pack-destination', scratch),
  );
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  run(project, 'npm', 'install', join(scratch, packed.filename));
});
afterAll(() => rmSync(scratch, { recursive: true }));

async function expectCommandWorks(command: string): Promise<void> {
  const ficha = (line: string): string => run(scratch, command, ...line.split(' '), '--lang', 'en');
  expect(ficha('equity AhKh random')).toContain('67.04%');
  expect(ficha('equity AA 15% random random --trials 20M --threads 2')).toMatch(/^AA has 62\.[78]/);
  const { url, stop } = await serveApp(command);
  try {
    const html = await (await fetch(url)).text();
    const script = await fetch(new URL(/src="([^"]+\.js)"/.exec(html)?.[1] ?? 'missing', url));
    expect([script.status, script.headers.get('content-type')]).toEqual([200, 'text/javascript']);
  } finally {
    stop();
  }
}

test('the package is under 5 MB, and publint finds nothing', () => {
  expect(packed.size).toBeLessThan(5e6);
  expect(run(ROOT, 'npx', 'publint', 'run', join(scratch, packed.filename), '--strict')).toContain(
    'All good',
  );
});

test('the command runs from the packed package', () =>
  expectCommandWorks(join(project, 'node_modules/.bin/ficha')));

test('the command runs from a global install of the last commit, by its git URL', () => {
  const prefix = join(scratch, 'global');
  run(
    scratch,
    'npm',
    'install',
    '-g',
    '--install-links',
    '--prefix',
    prefix,
    `git+${pathToFileURL(ROOT)}`,
  );
  return expectCommandWorks(join(prefix, 'bin/ficha'));
});

test('a TypeScript program imports all three entry points, with their types', () => {
  const program = `
    import { icm, type IcmResult } from 'ficha';
    import { readStacks } from 'ficha/import';
    import { equity } from 'ficha/node';
    const { stacks } = readStacks('Ana 5k\\nBia 3k\\nCris 2k');
    const values: IcmResult = icm({ stacks, prizes: [500, 300, 200] });
    const { players } = await equity({ players: ['AhKh', 'QsQd'], method: 'simulation', trials: 3e7 });
    console.log(values.players[0].value.toFixed(2), players[0].equity.toFixed(2));
    // @ts-expect-error stacks are numbers
    export const wrong = () => icm({ stacks: ['5000'], prizes: [1] });`;
  writeFileSync(join(project, 'main.ts'), program);
  run(project, join(ROOT, 'node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', 'main.ts');
  expect(run(project, process.execPath, 'main.js')).toBe('383.93 0.46\n');
});

test('the library bundles for a browser, and runs with nothing of Node', async () => {
  const entry = join(project, 'page.js');
  writeFileSync(entry, "export * from 'ficha'; export * from 'ficha/import';");
  const bundled = await build({
    root: project,
    configFile: false,
    logLevel: 'silent',
    build: { write: false, lib: { entry, formats: ['iife'], name: 'ficha' } },
  });
  const [{ code }] = (bundled as unknown as { output: { code: string }[] }[])[0].output;
  expect(code).not.toMatch(/browser-external|["']node:/);
  const browser = { atob, TextDecoder, TextEncoder };
  const use = "ficha.equity({ players: ['AhKh', 'random'] }).players[0].equity";
  expect(runInNewContext(`self = globalThis; ${code}; ${use}`, browser)).toBeCloseTo(0.6704, 4);
});
