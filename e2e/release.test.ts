import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { LOSSES, PARTS, recordRelease, RELEASED } from './release.js';

const RECORD = {
  types: `# ficha
deal: (options: Options, lang: "en" | "pt-BR" | undefined) => Result
outs: (count: number) => number & (hand: string) => Array<string>
type Site = "ipoker" | "stars"
type Result

# ficha/node
deal: (options: { file: string } | { url: string }) => Promise<Tree>

# Shapes
Hit<"flush" | "set">
  kind: "flush" | "set"
Options
  exact?: boolean
  names?: ReadonlyArray<string> | string
  onProgress?: (progress: { done: number }) => void
  stacks: ReadonlyArray<number>
Result
  byHand: { [string]: number }
  hits: Array<Hit<"flush" | "set">>
  margin?: number
  span: [number, number] | null
Tree
  children: Array<Tree>
  value: number
`,
  help: `Ficha.

  icm            values
  bankroll cash  bankroll

ficha icm [FILE] --stacks LIST [options]

Options
  --stacks LIST  each stack
  --json         print JSON

ficha bankroll cash [options]

Options
  --sd BB  the swings
  --json   print JSON
`,
  addresses: '#/icm prizes stacks\n#/outs/count outs\n',
};

function edited(part, from, to) {
  expect(RECORD[part]).toContain(from);
  return RECORD[part].replaceAll(from, to);
}

describe('growth passes', () => {
  test.each([
    ['types', 'a new export', 'type Result', 'type Result\nicm: () => number'],
    ['types', 'a new site', '"ipoker" |', '"ipoker" | "party" |'],
    ['types', 'a new kind in a result', '"flush" |', '"flush" | "pair" |'],
    ['types', 'a new field in a result', '  margin?', '  total: number\n  margin?'],
    ['types', 'a field that is always there', 'margin?', 'margin'],
    ['types', 'a new option', '  exact?', '  seed?: number\n  exact?'],
    ['types', 'an option no longer required', 'stacks:', 'stacks?:'],
    ['types', 'an option that takes more', 'exact?: boolean', 'exact?: "auto" | boolean'],
    ['types', 'any text for a choice', '"en" | "pt-BR"', 'string'],
    ['types', 'an optional parameter', 'count: number', 'count: number, of: number | undefined'],
    ['types', 'a new overload', 'outs: ', 'outs: () => null & '],
    ['types', 'more for a callback', '{ done: number }', '{ done: number; left: number }'],
    ['types', 'a new name for a shape that is not exported', 'Options', 'Settings'],
    ['types', 'a second shape of one name', 'Tree\n', 'Tree\n  leaf: true\nTree\n'],
    ['help', 'other words', 'LIST  each stack', 'CHIPS...   the stacks'],
    ['help', 'a new flag', '  --sd', '  --rake BB  the rake\n  --sd'],
    ['addresses', 'a new input and page', 'stacks\n', 'seats stacks\n#/deal stacks\n'],
  ])('%s: %s', (part, _, from, to) => {
    expect(LOSSES[part](RECORD[part], edited(part, from, to))).toEqual([]);
  });
});

describe('removal and narrowing are named', () => {
  test.each([
    ['ficha outs is gone', 'outs:', 'draws:'],
    ['ficha type Result is gone', 'type Result\n', ''],
    ['ficha/node deal is gone', '# ficha/node', '# ficha/threads'],
    ['ficha type Site lost "stars"', ' | "stars"', ''],
    ['ficha outs(hand) lost string', ' & (hand: string) => Array<string>', ''],
    ['ficha outs(count) is gone', 'count: number', ''],
    ['ficha outs(of) is now required', 'count: number', 'count: number, of: number'],
    ['ficha deal(lang) lost undefined', ' | undefined', ''],
    ['ficha deal(options).exact is gone', '  exact?: boolean\n', ''],
    ['ficha deal(options).exact lost false', 'boolean', 'true'],
    ['ficha deal(options).exact is now required', 'exact?', 'exact'],
    ['ficha deal(options).seed is now required', '  exact?', '  seed: number\n  exact?'],
    ['ficha deal(options).names lost string', '> | string', '> | "hero"'],
    ['ficha deal(options).stacks lost ReadonlyArray<number>', 'ReadonlyArray<n', 'Array<n'],
    ['ficha deal(options).onProgress(progress).done may now be absent', 'done:', 'done?:'],
    ['ficha deal().margin is gone', '  margin?: number\n', ''],
    ['ficha deal().margin may now be null', 'margin?: ', 'margin?: null | '],
    ['ficha deal().hits may now be absent', 'hits:', 'hits?:'],
    ['ficha deal().hits[].kind lost "set"', ' | "set"', ''],
    ['ficha deal().hits lost Array<Hit<"flush" | "set">>', 'Array<Hit', 'ReadonlyArray<Hit'],
    ['ficha deal().byHand.[string] lost number', ']: number', ']: string'],
    ['ficha deal().span lost [number, number]', '[number, number]', '[number]'],
    ['ficha/node deal(options).url is gone', ' | { url: string }', ''],
    ['ficha/node deal()[].value lost number', 'value: number', 'value: string'],
  ])('%s', (loss, from, to) => {
    expect(LOSSES.types(RECORD.types, edited('types', from, to))).toContain(loss);
  });

  test.each([
    ['help', 'ficha bankroll cash is gone', 'bankroll cash [', 'bankroll ring ['],
    ['help', 'ficha bankroll cash --json is gone', '  --json   print JSON\n', ''],
    ['help', 'ficha icm --stacks VALUE is gone', '--stacks LIST  each', '--stacks  each'],
    ['addresses', '#/outs/count is gone', '#/outs/count', '#/outs'],
    [
      'addresses',
      '#/icm prizes is gone',
      'prizes stacks\n#/outs/count',
      'stacks\n#/outs/count prizes',
    ],
  ])('%s: %s', (part, loss, from, to) => {
    expect(LOSSES[part](RECORD[part], edited(part, from, to))).toContain(loss);
  });
});

test('a type that cannot be read fails, and is not passed over', () => {
  expect(() =>
    LOSSES.types(RECORD.types, edited('types', 'Promise<Tree>', 'Promise<Tree')),
  ).toThrow('Cannot read a type');
});

test('every flag in the released help is compared', () => {
  const help = readFileSync(`${RELEASED}/help.txt`, 'utf8');
  const flags = new Set(LOSSES.help(help, '').filter((loss) => loss.includes(' --')));
  expect(flags.size).toBe(help.match(/^ +-/gm).length);
});

test('a release is recorded whole, or not at all if anything would be lost', () => {
  const folder = mkdtempSync(join(tmpdir(), 'ficha-release-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = (part) => join(folder, `${part}.txt`);
  const recorded = () =>
    Object.fromEntries(PARTS.map((part) => [part, readFileSync(file(part), 'utf8')]));
  for (const part of PARTS) writeFileSync(file(part), RECORD[part]);

  const grown = { ...RECORD, types: edited('types', '"stars"', '"stars" | "wpn"') };
  const addresses = edited('addresses', ' prizes', '');
  expect(recordRelease(folder, { ...grown, addresses })).toEqual(['#/icm prizes is gone']);
  expect(recorded()).toEqual(RECORD);
  expect(recordRelease(folder, grown)).toEqual([]);
  expect(recorded()).toEqual(grown);
});
