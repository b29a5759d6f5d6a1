// Every example in the commands' help and in the manual is run.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { CALCULATORS } from '../src/calculators/registry.js';
import { ficha } from './command.js';

const wordsOf = (line) =>
  line.match(/"[^"]*"|'[^']*'|\S+/g).map((word) => word.replace(/^["']|["']$/g, ''));
const NAMES_A_FILE = /\.(csv|txt|xlsx|zip|json)\b|\w\/( |$)/;

test.each(Object.entries(CALCULATORS))(
  'the examples of %s run in both languages',
  async (name, load) => {
    const { examples } = (await load()).HELP;
    expect(ficha(`${name} --help`).stdout).toContain(`ficha ${examples[0]}`);
    for (const example of examples.filter((line) => !NAMES_A_FILE.test(line))) {
      for (const lang of ['en', 'pt-BR']) {
        const { status, stdout, stderr } = ficha([...wordsOf(example), '--lang', lang]);
        expect({ example, status, stderr }).toEqual({ example, status: 0, stderr: '' });
        expect(stdout).not.toMatch(/NaN|Infinity|undefined|\bnull\b|-0[.,]00\b/);
      }
    }
  },
);

const pages = [...readdirSync('.'), ...readdirSync('docs').map((file) => `docs/${file}`)].filter(
  (file) => file.endsWith('.md'),
);
const blocks = (kind) =>
  pages.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(new RegExp(`^\`\`\`${kind}\n(.*?)^\`\`\``, 'gms'))].map(
      ([, text]) => [page, text],
    ),
  );

const sessions = blocks('console').flatMap(([page, text]) =>
  [...text.matchAll(/^\$ ficha (.*)\n((?:(?!\$ ).*\n)*)/gm)].map(([, line, shown]) => [
    page,
    line,
    shown,
  ]),
);

test.each(sessions)('%s: ficha %s', (_page, line, shown) => {
  const { stdout, stderr } = ficha(wordsOf(line));
  const printed = stdout + stderr;
  // A line holding only "…" stands for any lines.
  const parts = shown.split(/^…\n/m).map((part) => part.trim());
  if (parts.length === 1) return expect(printed.trim()).toBe(parts[0]);
  let from = 0;
  for (const part of parts) {
    expect(printed.slice(from)).toContain(part);
    from = printed.indexOf(part, from) + part.length;
  }
});

test.each(blocks('js'))('%s: program %#', (_page, program) => {
  const printed = execFileSync(process.execPath, ['--input-type=module'], {
    input: program,
    stdio: 'pipe',
  });
  const shown = [...program.matchAll(/console\.log\(.*\/\/ (.*)/g)].map(([, line]) => `${line}\n`);
  expect(String(printed)).toBe(shown.join(''));
});

test.each(pages)('the links of %s lead somewhere', (page) => {
  const links = [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#]+)/g)];
  const broken = links.filter(([, path]) => !existsSync(join(dirname(page), path)));
  expect(broken.map(([, path]) => path)).toEqual([]);
});
