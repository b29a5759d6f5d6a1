// What a counted row shows besides its amounts: that it was play at all, and money told in words.
import { fold, isBlank, readKind } from './cells.js';
import { EVENTS, figurePlaces, NOTES, PLACES, plainKey, type Column } from './headers.js';
import type { Layout } from './layout.js';
import { memoized } from './memo.js';
import { amountAt, without } from './sample.js';
import type { Row } from './sheet.js';

const LONGEST_TEXT = 500;
const OF_PLAY: Column[] = ['stakes', 'bigBlind', 'hands', 'hours', 'minutes', 'end'];
const GAME =
  /\b(?:(?:nlh?e?|plo)\d*|\d+ ?(?:nl|plo)|hold.?em|omaha|home ?game|sess(?:ion|ao)|zoom)\b|^\D{0,3}[\d.,]{1,5}\/\D{0,3}[\d.,]{1,5}(?![\d/])/;

const SEVERAL = '(?:[2-9]|two|three|four|five|second|third|dois|duas|tres|quatro|cinco)';
const AGAIN = String.raw`(?:re-?buys?|re-?entr\w+|recompr\w+|add-?ons?|top(?:ped)?[- ]?ups?|reload(?:s|ed)?(?! bonus)|recargas?|rebought)`;
/** Even in a tournament's name these are the player's own: "Daily (3 bullets)". */
const COUNTED = new RegExp(
  String.raw`(?<![\d.,])\b(?:${SEVERAL}(?:x|nd|rd|th|[ao])? ?(?:bullets?|tiros?|balas?|entries|entradas)|(?:1|${SEVERAL})x? ${AGAIN}|(?:bullets|tiros):? ?x?[2-9]|in for ${SEVERAL})\b`,
);
const MENTIONED = new RegExp(
  String.raw`(?<!\b(?:no|sem|without|0) )\b${AGAIN}\b|^(?:x ?[2-9]|[2-9] ?x)$|\d (?:in |em |de )(?:bount|kos?\b)|\$ ?[\d.,]+ (?:bount|kos?\b)|\b(?:bount\w+|kos?):? \+?r?\$ ?\d`,
);

const namesPlay = (cell: string): boolean =>
  readKind(cell) !== undefined || GAME.test(fold(cell.slice(0, LONGEST_TEXT)));

export class SignReader {
  private readonly namesPlay = memoized(namesPlay);
  private readonly folded = memoized((cell) => fold(cell.slice(0, LONGEST_TEXT)));
  private readonly measures: number[];
  private readonly places: number[];
  private readonly notes: number[];
  /** The columns that may hold words. */
  private readonly texts: number[];
  private readonly mostShowPlay: boolean;

  constructor(private readonly layout: Layout) {
    const { headers, positions, sample } = layout;
    const keys = headers.map(plainKey);
    const named = (names: RegExp): number[] =>
      keys.flatMap((key, at) => (names.test(key) ? at : []));
    this.measures = [...OF_PLAY.flatMap((name) => positions[name] ?? []), ...named(EVENTS)];
    [this.places, this.notes] = [named(PLACES), named(NOTES)];
    const read = figurePlaces(positions).filter((at) => at !== positions.kind);
    this.texts = keys.flatMap((_, at) => (read.includes(at) ? [] : at));
    const { net, netBeforeFee, loss, buyIn, cost, prize } = positions;
    const rows = without(without(sample, 'total'), 'ledger').filter((row) =>
      [net, netBeforeFee, loss, buyIn, cost, prize].some((at) => amountAt(row, at) !== 0),
    );
    const playing = rows.filter((row) => this.showsPlay(row)).length;
    this.mostShowPlay = playing > 0 && 2 * playing >= rows.length;
  }

  /** The cell to quote, if a row shows no play in a sheet where most rows do. */
  findStray(row: Row): number | undefined {
    if (!this.mostShowPlay || this.showsPlay(row)) return undefined;
    const { net, netBeforeFee, loss, buyIn, cost, prize } = this.layout.positions;
    const filled = (at = -1): boolean => !isBlank(row.cells[at] ?? '');
    if ((filled(buyIn) || filled(cost)) && row.cells[prize ?? -1]) return undefined;
    const amount = [net, netBeforeFee, loss, buyIn, cost, prize].find((at) => amountAt(row, at));
    if (amount === undefined) return undefined;
    return this.texts.find((at) => /\p{L}/u.test(row.cells[at] ?? '')) ?? amount;
  }

  /** A cell that tells of bullets or bounties, where the profit is worked out and has none. */
  findUncounted(row: Row): number | undefined {
    const { positions } = this.layout;
    if ((positions.net ?? positions.netBeforeFee ?? positions.cost) !== undefined) return undefined;
    return this.texts.find((at) => {
      if (!row.cells[at]) return false;
      const text = this.folded(row.cells[at]);
      const told = COUNTED.exec(text) ?? (this.notes.includes(at) ? MENTIONED.exec(text) : null);
      if (!told) return false;
      const has = (name: Column): boolean =>
        /[1-9]|^[xys]/i.test(row.cells[positions[name] ?? -1] ?? '');
      if (/bount|\bko/.test(told[0])) return !has('bounties');
      if (/add/.test(told[0])) return !has('addOns') && !has('addOnCost');
      return !has('rebuys') && !has('rebuyCost') && amountAt(row, positions.entries) < 2;
    });
  }

  private showsPlay({ cells }: Row): boolean {
    return (
      this.measures.some((at) => !isBlank(cells[at] ?? '') && cells[at] !== '0') ||
      this.places.some((at) => /^#?[1-9]/.test(cells[at] ?? '')) ||
      this.texts.some((at) => cells[at] && this.namesPlay(cells[at]))
    );
  }
}
