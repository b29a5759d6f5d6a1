import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { checkWhole } from '../base/checks.js';
import { inputError } from '../base/command-problems.js';
import type { Command } from '../commands/command.js';
import sirv from 'sirv';

/** Fixed, because a browser keeps saved ranges and the offline copy by address. */
const DEFAULT_PORT = 4178;
const HOST = '127.0.0.1';

/** sirv throws on a range that ends before it starts, and misreads all but this form. */
function isSound(range = 'bytes=0-'): boolean {
  const [, from, to] = /^bytes=(\d+)-(\d*)$/.exec(range) ?? [];
  return Number(from) <= Number(to || Infinity);
}

export const command: Command = {
  usage: ['[--port N]', '[--port N]'],
  about: [
    'Serves the web app to this computer alone, until you press Ctrl+C. After one visit it also works without the server.',
    'Serve o app web só para este computador, até você apertar Ctrl+C. Depois de uma visita, ele funciona também sem o servidor.',
  ],
  flags: {
    port: {
      value: 'N',
      help: [
        `default: ${DEFAULT_PORT}; 0 takes any free one`,
        `padrão: ${DEFAULT_PORT}; 0 usa qualquer porta livre`,
      ],
    },
  },
  examples: ['serve', 'serve --port 8080'],
  async run(args) {
    const port = checkWhole('port', args.amount('port') ?? DEFAULT_PORT, { min: 0, max: 65535 });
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
    const result = { url, warnings: [] };
    return {
      result,
      report: ({ say }) => ({
        answer: say(`Ficha is at ${url}`, `O Ficha está em ${url}`),
        blocks: [say('Press Ctrl+C to stop.', 'Aperte Ctrl+C para parar.')],
      }),
    };
  },
};
