// A column that says how many times the buy-in was paid. Its header alone rarely settles that:
// "Entries" may be the size of the field, and beside "Games" the buy-in may be their total.
import type { Table } from './extras.js';
import { CASH_OUT, findHeader, NUMBER_OF, plainKey } from './headers.js';
import { amountAt, valuesAt } from './sample.js';

export const ENTRIES = new RegExp(`^(?:${NUMBER_OF})?(?:entries|entradas|inscricoes)$`);
const BUY_INS = new RegExp(`^${NUMBER_OF}(?:buyins?|cacifes)$`);
export const GAMES = new RegExp(
  `^(?:(?:${NUMBER_OF})?(?:games|tournaments|tourneys|torneios|jogos|partidas|spins|sngs|mtts)(?:played|jogad[oa]s)?|qtde?|qty|quant(?:ity|idade)?|count|volume)$`,
);
/** Nobody enters one tournament more often than this. */
export const MOST_ENTRIES = 20;

export function findEntries({ headers, positions, sample }: Table): number | undefined {
  const { buyIn, cost, rebuys, rebuyCost, net, prize } = positions;
  if (buyIn === undefined || (cost ?? rebuys ?? rebuyCost) !== undefined) return undefined;
  const counts = (names: RegExp, fits: (all: number[]) => boolean): number | undefined => {
    const at = findHeader(headers, names);
    const cells = valuesAt(sample, at);
    const areCounts = cells.length > 0 && cells.every((cell) => /^[1-9]\d{0,3}$/.test(cell));
    return areCounts && fits(cells.map(Number)) ? at : undefined;
  };
  const areFew = (all: number[]): boolean => all.every((count) => count <= MOST_ENTRIES);
  const isTotal = /buyins|total/.test(plainKey(headers[buyIn]));
  const paidOnce =
    net !== undefined &&
    prize !== undefined &&
    sample.every(
      (row) => Math.abs(amountAt(row, prize) - amountAt(row, buyIn) - amountAt(row, net)) < 0.015,
    );
  if (isTotal || paidOnce) return undefined;
  return (
    counts(BUY_INS, areFew) ??
    // No field has just one entry.
    counts(ENTRIES, (all) => areFew(all) && all.includes(1)) ??
    counts(GAMES, () => prize !== undefined && findHeader(headers, CASH_OUT) < 0)
  );
}
