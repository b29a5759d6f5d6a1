// The built web app, served by the built command, in a real Chromium.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser } from 'playwright-core';
import { COMMAND } from './command.js';

/** The headless shell comes first, since it opens a page in a fraction of the time. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

export const BROWSER_PATH =
  process.env.CHROME_PATH ??
  NAMES.flatMap((name) =>
    (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)),
  ).find(existsSync);

export const launchBrowser = (): Promise<Browser> =>
  chromium.launch({ executablePath: BROWSER_PATH, args: ['--disable-quic'] });

export async function serveApp(command = COMMAND): Promise<{ url: string; stop: () => void }> {
  const server = spawn(process.execPath, [command, 'serve', '--port', '0', '--json']);
  const [printed] = await once(server.stdout, 'data');
  return { url: JSON.parse(String(printed)).url, stop: () => server.kill() };
}
