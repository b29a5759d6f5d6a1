// The amounts of one pot, which must all be in one unit.
import { parseAmount, parseRate, readQuantity } from '../../base/amounts.js';
import type { Warning } from '../../base/error.js';
import { currencyWarnings } from '../../base/lists.js';
import { inputError } from '../../base/problems.js';
import { warning } from '../../odds/problems.js';
import type { Arguments } from '../arguments.js';
import type { Parser } from '../option.js';

/** "1.125" reads as thousands, which is in doubt beside "0.375", where that mark parts decimals. */
function thousandsWarnings(field: string, token: string, amounts: string[]): Warning[] {
  const [, digits, mark] = /^\D*(\d{1,3}([.,])\d{3})\D*$/.exec(token) ?? [];
  const value = readQuantity(token)?.value;
  if (!digits || value !== Number(digits.replace(mark, '')) || digits.startsWith('0')) return [];
  const decimals = new RegExp(`^\\D*(?:0?[${mark}]\\d+|\\d+[${mark}](?:\\d\\d?|\\d{4,}))$`);
  const other = amounts.find((text) => decimals.test(text));
  return other
    ? [warning('thousands-doubted', { field, token, value, other, decimal: `${digits}0` })]
    : [];
}

/** The parser for these options' amounts. Any doubts about them go to the arguments' warnings. */
export function potAmountParser<Key extends string>(
  args: Arguments<Key>,
  fields: readonly NoInfer<Key>[],
): Parser<number> {
  const amounts = fields.flatMap((field) => args.text(field) ?? []);
  args.warnings.push(
    ...currencyWarnings(amounts, 'pot'),
    ...fields.flatMap((field) => thousandsWarnings(field, args.text(field) ?? '', amounts)),
  );
  return oneUnitParser(amounts);
}

/** Big blinds will do as well as chips, but not beside them. */
export function oneUnitParser(amounts: readonly string[]): Parser<number> {
  if (amounts.every((text) => readQuantity(text)?.unit)) return parseRate;
  return (token, field) => {
    if (readQuantity(token)?.unit !== 'bb') return parseAmount(token, field);
    throw inputError('unit-unexpected', { field, token, unit: 'bb', mixed: true });
  };
}
