import type { Help } from '../calculator.js';
import type { OptionTable } from '../option.js';

export const HELP: Help = {
  usage: ['[options]', '[opções]'],
  about: [
    'The chance of hitting by outs, common all-in matchups, and the equity needed by bet size.',
    'A chance de acertar por outs, confrontos comuns de all-in e a equity necessária por tamanho de aposta.',
  ],
  examples: ['tables'],
};

export const OPTIONS = {} satisfies OptionTable;

export const read = (): undefined => undefined;

export { studyTables as run } from '../../odds/study-tables.js';
export { studyTablesReport as report } from './report.js';
