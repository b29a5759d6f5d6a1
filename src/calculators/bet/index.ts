import { parseFraction, parseRate } from '../../base/amounts.js';
import type { BetOddsOptions } from '../../odds/bet-odds.js';
import { warning } from '../../odds/problems.js';
import type { ArgumentsOf } from '../arguments.js';
import type { Help } from '../calculator.js';
import { parsedFlag, required, textFlag, type OptionTable } from '../option.js';
import { potAmountParser } from '../shared/pot-amounts.js';

export const HELP: Help = {
  usage: ['--pot AMOUNT --bet AMOUNT [options]', '--pot VALOR --bet VALOR [opções]'],
  about: [
    'The folds that a bluff needs, the minimum defence against it and the share of bluffs, for your bet and for the usual sizes. Given how often the opponent folds, says what the bet is worth.',
    'Os folds de que um blefe precisa, a defesa mínima contra ele e a proporção de blefes, para a sua aposta e para os tamanhos usuais. Com a frequência de fold do adversário, diz quanto a aposta rende.',
  ],
  examples: ['bet --pot 100 --bet 50', 'bet --pot 100 --bet 75% --equity 20% --fold 40%'],
};

export const OPTIONS = {
  pot: textFlag('AMOUNT', ['the pot before the bet', 'o pote antes da aposta']),
  bet: textFlag('AMOUNT', [
    'the bet, or its share of the pot, as in 75% or 2/3',
    'a aposta, ou sua parte do pote, como 75% ou 2/3',
  ]),
  equity: parsedFlag('PERCENT', parseFraction, [
    'your equity when called (default: 0%)',
    'sua equity quando pagam (padrão: 0%)',
  ]),
  fold: parsedFlag('PERCENT', parseFraction, [
    'how often the opponent folds',
    'com que frequência o adversário desiste',
  ]),
} satisfies OptionTable;

/** A bare amount this small beside the pot was probably meant as a share of it. */
const TINY = 0.05;

/** "75%", "2/3", "1.5x" and "pot" are shares of the pot. */
export const isShareOfPot = (text = ''): boolean =>
  /%$|^\d\/[1-9]$|\dx$|^pote?$/i.test(text.trim());

function parseShare(token: string, field: string): number {
  const [over, under] = token.split('/');
  if (under) return Number(over) / Number(under);
  if (/^pot/i.test(token)) return 1;
  return /x$/i.test(token) ? parseRate(token.slice(0, -1), field) : parseFraction(token, field);
}

export function read(args: ArgumentsOf<typeof OPTIONS>): BetOddsOptions {
  const isShare = isShareOfPot(args.text('bet'));
  const parse = potAmountParser(args, isShare ? ['pot'] : ['pot', 'bet']);
  const pot = required(args.read('pot', parse), 'pot');
  const bet = required(args.read('bet', isShare ? parseShare : parse), 'bet');
  if (!isShare && bet > 0 && bet < Math.min(1, TINY * pot))
    args.warnings.push(warning('bet-tiny', { field: 'bet', bet }));
  return { pot, bet: isShare ? Number((bet * pot).toPrecision(15)) : bet, ...args.values(OPTIONS) };
}

export { betOdds as run } from '../../odds/bet-odds.js';
export { betReport as report } from './report.js';
