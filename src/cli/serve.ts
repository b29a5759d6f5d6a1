import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { parseAmount } from '../base/amounts.js';
import { checkWhole } from '../base/checks.js';
import { inputError } from '../base/command-problems.js';
import type { ArgumentsOf } from '../calculators/arguments.js';
import type { Help } from '../calculators/calculator.js';
import { textFlag, type OptionTable } from '../calculators/option.js';
import type { Locale } from '../i18n/locale.js';
import type { Report } from '../report/report.js';
import sirv from 'sirv';

/** Fixed, because a browser keeps saved ranges and the offline copy by address. */
const DEFAULT_PORT = 4178;
const HOST = '127.0.0.1';

/** sirv throws on a range that ends before it starts, and misreads all but this form. */
function isSound(range = 'bytes=0-'): boolean {
  const [, from, to] = /^bytes=(\d+)-(\d*)$/.exec(range) ?? [];
  return Number(from) <= Number(to || Infinity);
}

export const HELP: Help = {
  usage: ['[--port N]', '[--port N]'],
  about: [
    'Serves the web app to this computer alone, until you press Ctrl+C. After one visit it also works without the server.',
    'Serve o app web só para este computador, até você apertar Ctrl+C. Depois de uma visita, ele funciona também sem o servidor.',
  ],
  examples: ['serve', 'serve --port 8080'],
};

export const OPTIONS = {
  port: textFlag('N', [
    `default: ${DEFAULT_PORT}; 0 takes any free one`,
    `padrão: ${DEFAULT_PORT}; 0 usa qualquer porta livre`,
  ]),
} satisfies OptionTable;

export const read = (args: ArgumentsOf<typeof OPTIONS>): number =>
  checkWhole('port', args.read('port', parseAmount) ?? DEFAULT_PORT, { min: 0, max: 65535 });

export async function run(port: number): Promise<{ url: string; warnings: [] }> {
  const files = sirv(fileURLToPath(new URL('../web', import.meta.url)), {
    etag: true,
    maxAge: 0,
  });
  const server = createServer((request, response) => {
    if (isSound(request.headers.range)) files(request, response);
    else response.writeHead(416).end();
  }).listen(port, HOST);
  await once(server, 'listening').catch(({ code = '' }: NodeJS.ErrnoException) => {
    throw inputError('port-unavailable', { field: 'port', port, reason: code });
  });
  const url = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
  return { url, warnings: [] };
}

export const report = ({ url }: { url: string }, { say }: Locale): Report => ({
  answer: say(`Ficha is at ${url}`, `O Ficha está em ${url}`),
  blocks: { stop: say('Press Ctrl+C to stop.', 'Aperte Ctrl+C para parar.') },
});
