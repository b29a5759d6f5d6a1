import { expect, test } from 'vitest';
import { createLocale } from '../../i18n/locale.js';
import { renderReport } from '../../report/layout.js';
import { Arguments } from '../arguments.js';
import { read, report, run } from './index.js';

async function answer(extra: Record<string, string>): Promise<string> {
  const typed = {
    stacks: '2500 1500 5000 3000',
    blinds: '200/400',
    hero: 'bb',
    villain: 'sb',
    range: '60%',
    ...extra,
  };
  const words = new Map(Object.entries(typed).map(([key, text]) => [key, text.split(' ')]));
  const result = await run(await read(new Arguments(words, () => Promise.resolve(''))));
  return renderReport(report(result, createLocale('en')), [], { colour: false, width: 100 });
}

test('without prizes the command speaks only of chips', async () => {
  const text = await answer({ hand: 'AQo' });
  expect(text).toContain('Call: it is worth 3,841 chips, against 2,600 chips for folding.');
  expect(text).not.toMatch(/Money|ICM|Risk premium|paid/);
});

test('ties are counted in a second threshold only where they turn the answer', async () => {
  const prizes = '500 300 200';
  expect(await answer({ prizes, hand: 'AKo' })).toMatch(/^Call.*Counting your ties/s);
  expect(await answer({ prizes, hand: 'AQo' })).not.toContain('Counting your ties');
});
