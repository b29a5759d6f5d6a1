// What folding and calling are worth, and the equity that a call needs.
import type { Locale } from '../../i18n/locale.js';
import type { Table } from '../../report/report.js';
import type { CallResult } from '../../tournament/allin/call-types.js';
import { decimalsFor } from '../shared/table-report.js';

/** Whole chips, unless the stack is so small that it may be in big blinds. */
export const chipDecimals = ({ chips }: CallResult): number => (chips.fold < 1000 ? 2 : 0);

export function showValue(value: number, result: CallResult, { number, brief }: Locale): string {
  return result.unit === 'chips'
    ? brief(value, chipDecimals(result))
    : number(value, decimalsFor(result.fold));
}

/** Whether the threshold that leaves ties aside points away from the verdict. */
function tiesDecide({
  unit,
  equity = 0,
  requiredEquity,
  requiredEquityWithTies,
}: CallResult): boolean {
  if (unit === 'chips' || !requiredEquity || !requiredEquityWithTies) return false;
  return equity > requiredEquity !== equity > requiredEquityWithTies;
}

/** The same decision in money and in chips. */
export function comparison(result: CallResult, locale: Locale): Table {
  const { say, percent, brief, signed } = locale;
  const { fold, call, chips, requiredEquity, chipRequiredEquity, riskPremium, equity } = result;
  const without = result.requiredEquityWithoutBounties;
  const share = (value?: number | null): string =>
    typeof value === 'number' ? percent(value) : say('any', 'qualquer');
  const row = (label: string, value: number, inChips: number): string[] => [
    label,
    showValue(value, result, locale),
    brief(inChips, chipDecimals(result)),
  ];
  const alone = (label: string, figure: string): string[] => [
    label,
    figure,
    result.unit === 'chips' ? figure : '',
  ];
  const rows = [row('Fold', fold, chips.fold)];
  if (call !== null && chips.call !== null) {
    rows.push(row('Call', call, chips.call), [
      say('Gain from calling', 'Ganho do call'),
      signed(call - fold, decimalsFor(fold)),
      signed(chips.call - chips.fold, chipDecimals(result)),
    ]);
  }
  const { gain = null, callingShare } = result.behind?.ifAllFold ?? {};
  if (gain !== null) {
    const shown = signed(gain, result.unit === 'chips' ? chipDecimals(result) : decimalsFor(fold));
    rows.push(alone(say('If all behind folded', 'Se todos atrás dessem fold'), shown));
  } else if (callingShare !== undefined) {
    const label = say('Hands that call if all behind fold', 'Mãos que pagam se todos dão fold');
    rows.push(alone(label, percent(callingShare, 1)));
  }
  if (requiredEquity !== undefined) {
    const label = say('Equity needed', 'Equity necessária');
    rows.push([label, share(requiredEquity), share(chipRequiredEquity)]);
  }
  if (tiesDecide(result)) {
    rows.push([
      say('Counting your ties', 'Contando seus empates'),
      share(result.requiredEquityWithTies),
      '',
    ]);
  }
  if (without !== undefined) {
    rows.push([say('Without bounties', 'Sem os bounties'), share(without), '']);
  }
  if (typeof riskPremium === 'number' && result.unit === 'prizes') {
    const label = say('Risk premium, in points', 'Prêmio de risco, em pontos');
    rows.push([label, signed(100 * riskPremium, 2), '']);
  }
  if (equity !== undefined) {
    rows.push([say('Your equity', 'Sua equity'), percent(equity), percent(equity)]);
  }
  if (result.unit === 'chips') {
    return {
      caption: say('In chips', 'Em fichas'),
      head: ['', say('Chips', 'Fichas')],
      rows: rows.map(([label, , inChips]) => [label, inChips]),
    };
  }
  return {
    caption: say('In money and in chips', 'Em dinheiro e em fichas'),
    head: ['', say('Money', 'Dinheiro'), say('Chips', 'Fichas')],
    rows,
  };
}
