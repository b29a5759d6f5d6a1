import { expect, test } from 'vitest';
import { createLocale } from '../../src/i18n/locale.js';
import { pageSentences, withLabels } from './problem.js';

const locale = withLabels(createLocale('en'), {
  pool: ['Prize pool', ''],
  bounties: ['Bounties', ''],
  seatValue: ['Value of a seat', ''],
});

test("a page's sentences name its fields and choices as the page does", async () => {
  const [money, game] = await pageSentences(
    [
      { code: 'bounties-need-money', details: { field: 'bounties' } },
      { code: 'hand-size', details: { field: 'players', seat: 1, token: 'AhKhQhJh', count: 4 } },
    ],
    locale,
  );
  expect(money).toMatch(/^Bounties is money .* Give “Prize pool”, or “Value of a seat”/);
  expect(game).toContain('set the game to Omaha.');
});
