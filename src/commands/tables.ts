import { studyTablesReport } from '../i18n/reports/study-tables.js';
import { studyTables } from '../odds/study-tables.js';
import type { Command } from './command.js';

export const command: Command = {
  usage: ['[options]', '[opções]'],
  about: [
    'The chance of hitting by outs, common all-in matchups, and the equity needed by bet size.',
    'A chance de acertar por outs, confrontos comuns de all-in e a equity necessária por tamanho de aposta.',
  ],
  flags: {},
  examples: ['tables'],
  run() {
    const result = studyTables();
    return { result, report: (locale) => studyTablesReport(result, locale) };
  },
};
