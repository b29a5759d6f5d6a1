// Lists of sizes and of actions, which a link holds too.
import { parseRate, readQuantity } from '../../base/amounts.js';
import { splitList } from '../../base/lists.js';

/** "2 2.5", "2,5bb" or "3x". What reads as one size, as "2,5" does, is not split. */
export function parseSizes(words: string[], field: string): number[] {
  const plain = words.map((word) => word.replace(/(?<=\d)[x×]/gi, ''));
  const isOne = plain.length === 1 && !/\s/.test(plain[0]) && readQuantity(plain[0], 'rate');
  return (isOne ? plain : splitList(plain, field)).map((token) => parseRate(token, field));
}

/** "F,C,R6,5,A" is four actions: a comma before a digit is a decimal one. */
export const splitActions = (text: string): string[] =>
  text.split(/[\s;]+|,(?!\d)/).filter(Boolean);
