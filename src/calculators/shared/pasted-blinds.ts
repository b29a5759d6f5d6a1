// The line of a pasted table that gives the blinds.
import { FichaError } from '../../base/error.js';
import { parseBlinds } from './blind-options.js';

const AMOUNT = String.raw`\d[\d.,]{0,15}(?: ?(?:kk?|mil?|m)\b)?`;
/** "Blinds 50k/100k" or "Nível 12 - blinds: 500/1.000 ante 100", but not "Next blinds 200/400". */
const LINE = new RegExp(
  String.raw`^[ \t*]*(?:(?:level|n[ií]vel) \d+[ :,–-]+)?blinds?[ \t:=]+(${AMOUNT} ?/ ?${AMOUNT})` +
    String.raw`(?: ?/ ?(${AMOUNT})|[ ,(]+((?:bb )?ante\b.{0,40}?)\)?)?[ \t*]*$`,
  'gim',
);

/**
 * The blinds, if one line alone gives them, and the text without them. An ante stays in the text, to be
 * reported as left out, since the line does not say who pays it.
 */
export function takeBlinds(text: string): { blinds?: number[]; rest: string } {
  const lines = [...text.matchAll(LINE)];
  if (lines.length !== 1) return { rest: text };
  const [[, both, third, ante]] = lines;
  try {
    const blinds = parseBlinds(both, 'blinds');
    if (blinds[0] > blinds[1]) return { rest: text };
    return { blinds, rest: text.replace(LINE, () => (third ? `ante ${third}` : (ante ?? ''))) };
  } catch (error) {
    if (error instanceof FichaError) return { rest: text };
    throw error;
  }
}
