// From the text in a page's fields to what its calculator reads.
import type { Warning } from '../../src/base/error.js';
import { inputError } from '../../src/base/problems.js';
import { Arguments } from '../../src/calculators/arguments.js';
import type { Locale } from '../../src/i18n/locale.js';
import type { Inputs } from '../app/address.js';

/** The items of an input that holds a list. */
export const linesOf = (text = ''): string[] => text.split('\n');

/** Reads the fields with a calculator's own `read`. A line break separates the items of a list. */
export async function readFields<Options>(
  read: (args: Arguments) => Options | Promise<Options>,
  texts: Inputs,
): Promise<{ options: Options; warnings: Warning[] }> {
  const typed = new Map<string, string[]>();
  for (const [name, text] of Object.entries(texts)) {
    if (text?.trim())
      typed.set(
        name,
        linesOf(text).map((item) => item.trim()),
      );
  }
  const args = new Arguments(typed, (file) =>
    Promise.reject(inputError('file-unreadable', { file, reason: 'ENOENT' })),
  );
  return { options: await read(args), warnings: args.warnings };
}

/** A figure as the user would type it, with no thousands marks. */
export function typedNumber(value: number, { brief, say }: Locale, decimals = 8): string {
  return brief(Number(value.toFixed(decimals)), 8).replaceAll(say(',', '.'), '');
}
