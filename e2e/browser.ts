// The built web app, served by the built command, in a real browser.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, firefox, type Browser } from 'playwright-core';
import { COMMAND } from './command.js';

/**
 * `FICHA_BROWSER=firefox` drives a stock Firefox, by WebDriver BiDi. Playwright 1.66 sends a command
 * that Firefox 153 lacks, so it is held back.
 */
export const IN_FIREFOX = process.env.FICHA_BROWSER === 'firefox';

/** The headless shell comes first, since it opens a page in a fraction of the time. */
const CHROMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

const onPath = (names: string[]): string | undefined =>
  names
    .flatMap((name) =>
      (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)),
    )
    .find(existsSync);

export const BROWSER_PATH = IN_FIREFOX
  ? onPath(['firefox-esr', 'firefox'])
  : (process.env.CHROME_PATH ?? onPath(CHROMES));

export const launchBrowser = (): Promise<Browser> =>
  IN_FIREFOX
    ? firefox.launch({ channel: 'moz-firefox', executablePath: BROWSER_PATH })
    : chromium.launch({ executablePath: BROWSER_PATH, args: ['--disable-quic'] });

export async function serveApp(
  command = COMMAND,
  port = 0,
): Promise<{ url: string; stop: () => void }> {
  const server = spawn(process.execPath, [command, 'serve', '--port', String(port), '--json']);
  const [printed] = await once(server.stdout, 'data');
  return { url: JSON.parse(String(printed)).url, stop: () => server.kill() };
}
