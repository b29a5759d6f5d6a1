import { parseAmount, parseFraction, parseRate, readQuantity } from '../../base/amounts.js';
import type { Warning } from '../../base/error.js';
import { currencyWarnings } from '../../base/lists.js';
import type { PotOddsOptions } from '../../odds/pot-odds.js';
import { warning } from '../../odds/problems.js';
import type { ArgumentsOf } from '../arguments.js';
import type { Help } from '../calculator.js';
import { parsedFlag, required, switchFlag, textFlag, type OptionTable } from '../option.js';
import { DRAW_OPTIONS, GAME_OPTIONS } from '../shared/card-options.js';

export const HELP: Help = {
  usage: ['--pot AMOUNT --call AMOUNT [options]', '--pot VALOR --call VALOR [opções]'],
  about: [
    'The equity that a call needs. Given your equity or your outs, says whether to call and what that is worth.',
    'A equity de que um call precisa. Com a sua equity ou os seus outs, diz se vale pagar e quanto isso rende.',
  ],
  examples: [
    'pot-odds --pot 10000 --call 3000',
    'pot-odds --pot 150 --call 50 --equity 30%',
    'pot-odds --pot 150 --call 50 --outs 9 --implied 100',
  ],
};

export const OPTIONS = {
  pot: textFlag('AMOUNT', [
    "the pot, including the opponent's bet",
    'o pote, incluindo a aposta do adversário',
  ]),
  call: textFlag('AMOUNT', ['what it costs to call', 'quanto custa pagar']),
  implied: textFlag('AMOUNT', [
    'what you expect to win later if you hit',
    'quanto espera ganhar depois, se acertar',
  ]),
  stack: textFlag('AMOUNT', ['your chips before calling', 'suas fichas antes de pagar']),
  equity: parsedFlag('PERCENT', parseFraction, ['your chance of winning', 'sua chance de ganhar']),
  outs: parsedFlag('N', parseAmount, [
    'your outs, in place of --equity',
    'seus outs, no lugar de --equity',
  ]),
  allIn: switchFlag([
    'nothing more to pay: outs count over both cards',
    'nada mais a pagar: os outs valem nas duas cartas',
  ]),
  ...DRAW_OPTIONS,
  game: GAME_OPTIONS.game,
} satisfies OptionTable;

const AMOUNTS = ['pot', 'call', 'implied', 'stack'] as const;

/** "1.125" reads as thousands, which is in doubt beside "0.375", where that mark parts decimals. */
function thousandsWarnings(args: ArgumentsOf<typeof OPTIONS>, amounts: string[]): Warning[] {
  return AMOUNTS.flatMap((field) => {
    const token = args.text(field) ?? '';
    const [, digits, mark] = /^\D*(\d{1,3}([.,])\d{3})\D*$/.exec(token) ?? [];
    const value = readQuantity(token)?.value;
    if (!digits || value !== Number(digits.replace(mark, '')) || digits.startsWith('0')) return [];
    const decimals = new RegExp(`^\\D*(?:0?[${mark}]\\d+|\\d+[${mark}](?:\\d\\d?|\\d{4,}))$`);
    const other = amounts.find((text) => decimals.test(text));
    return other
      ? [warning('thousands-doubted', { field, token, value, other, decimal: `${digits}0` })]
      : [];
  });
}

export function read(args: ArgumentsOf<typeof OPTIONS>): PotOddsOptions {
  const amounts = AMOUNTS.flatMap((option) => args.text(option) ?? []);
  args.warnings.push(...currencyWarnings(amounts, 'pot'), ...thousandsWarnings(args, amounts));
  // Big blinds will do as well as chips, but not beside them.
  const parse = amounts.every((text) => readQuantity(text)?.unit) ? parseRate : parseAmount;
  return {
    pot: required(args.read('pot', parse), 'pot'),
    call: required(args.read('call', parse), 'call'),
    implied: args.read('implied', parse),
    stack: args.read('stack', parse),
    ...args.values(OPTIONS),
  };
}

export { potOdds as run } from '../../odds/pot-odds.js';
export { potOddsReport as report } from './report.js';
