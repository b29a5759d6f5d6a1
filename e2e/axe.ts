import axe from 'axe-core';
import type { Page } from 'playwright-core';

/** What axe finds wrong with the page as it stands. It is put into each page once. */
export async function violations(page: Page): Promise<string[]> {
  if (!(await page.evaluate("'axe' in self"))) await page.evaluate(axe.source);
  const found: axe.AxeResults = await page.evaluate(
    "axe.run({ resultTypes: ['violations'] }).then(({ violations }) => ({ violations }))",
  );
  return found.violations.map(
    ({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
  );
}
