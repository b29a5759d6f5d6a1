// The prizes in each of their forms. One is in force, and the others keep what was typed in them.
import { readQuantity, type Quantity } from '../../src/base/amounts.js';
import { currencySign } from '../../src/base/currencies.js';
import { inputError } from '../../src/base/problems.js';
import { prizeTable, type StructureName } from '../../src/tournament/prizes/prize-table.js';
import {
  checkPrizes,
  expandTiers,
  type Prizes as Paid,
} from '../../src/tournament/prizes/prizes.js';
import { satellitePrizes, STRUCTURE_NAMES } from '../../src/tournament/prizes/structures.js';
import { parseTier, splitTier, type Tier } from '../../src/tournament/prizes/tiers.js';
import { warning } from '../../src/tournament/problems.js';
import {
  AMOUNT,
  isUnreadable,
  listOf,
  numberOf,
  refuse,
  writeNumber,
  type Amount,
  type Notation,
} from './amount.js';
import { Unfinished } from './unfinished.js';

/** A prize that was typed with a currency keeps it, so that two currencies are noticed. */
export type Prize = Amount | { percent: number } | { money: number; currency: string };

/** So many places in a row, or envelopes, that pay the same. */
export interface PrizeRow {
  count: number;
  prize: Prize;
}

export type PrizeForm = 'amounts' | 'percents' | 'satellite' | StructureName;

export interface Prizes {
  form: PrizeForm;
  /** A link's name for a structure that does not exist. It is a fault until a form is chosen. */
  unknownForm?: string;
  /** The game is for chips, and no form is in force. ICM, Deal and bubble factors pay it no heed. */
  chips: boolean;
  amounts: PrizeRow[];
  percents: PrizeRow[];
  pool?: Amount;
  /** For a typical structure, or double or nothing. */
  entries?: Amount;
  seats?: Amount;
  seatValue?: Amount;
}

export const PRIZE: Notation<Prize> = {
  read(text) {
    const { value = 0, unit, currency } = readQuantity(text) ?? {};
    if (unit === '%') return { percent: value };
    return currency && !unit ? { money: value, currency } : AMOUNT.read(text);
  },
  write(prize, style) {
    if (typeof prize !== 'object' || isUnreadable(prize)) return AMOUNT.write(prize, style);
    if ('percent' in prize) return `${writeNumber(prize.percent, { ...style, grouped: false })}%`;
    const sign = currencySign(prize.currency);
    const mark = readQuantity(`${sign}1`)?.currency === prize.currency ? sign : prize.currency;
    return mark + writeNumber(prize.money, style);
  },
  suffixes: ['k', 'M'],
};

/** "100", or "6x100" for six that pay the same. */
export const PRIZE_ROW: Notation<PrizeRow> = {
  read(text) {
    const tier = splitTier(text.trim());
    return tier && tier.from === undefined && tier.count > 0
      ? { count: tier.count, prize: PRIZE.read(tier.prize) }
      : { count: 1, prize: PRIZE.read(text) };
  },
  write({ count, prize }, style) {
    const text = PRIZE.write(prize, style);
    return count === 1 && !splitTier(text) ? text : `${count}x${text}`;
  },
};

/** Mystery envelopes: "5000; 3x500; 20x100". */
export const ENVELOPES = listOf<PrizeRow>({
  read: PRIZE_ROW.read,
  write: (row, style) => (isUnreadable(row) ? row.unreadable : PRIZE_ROW.write(row, style)),
});

/** The rows of the form in force, down to the last that is filled in. */
export function rowsInForce(prizes: Prizes): PrizeRow[] {
  const rows = prizes.form === 'amounts' || prizes.form === 'percents' ? prizes[prizes.form] : [];
  return rows.slice(0, rows.findLastIndex(({ prize }) => prize !== undefined) + 1);
}

const isShare = ({ prize }: PrizeRow): boolean => typeof prize === 'object' && 'percent' in prize;

export const takesPool = ({ form, amounts }: Prizes): boolean =>
  form === 'amounts' ? amounts.some(isShare) : form !== 'satellite';

export const takesEntries = ({ form }: Prizes): boolean =>
  form === 'typical' || form === 'double-or-nothing';

function quantityOf(prize: Prize): Quantity {
  if (prize === undefined)
    throw new Unfinished([
      'Fill in the empty prize, or remove it.',
      'Preencha o prêmio vazio, ou remova-o.',
    ]);
  if (typeof prize === 'number') return { value: prize };
  if (isUnreadable(prize)) return refuse(prize, 'prizes', parseTier);
  return 'percent' in prize
    ? { value: prize.percent, unit: '%' }
    : { value: prize.money, currency: prize.currency };
}

const tierOf = (row: PrizeRow): Tier => ({
  count: row.count,
  prize: quantityOf(row.prize),
  token: PRIZE_ROW.write(row),
});

/** What each place pays under the form in force, whether or not the game is for chips. */
export function paidBy(prizes: Prizes): Paid {
  const { form, unknownForm: token } = prizes;
  if (token)
    throw inputError('not-a-choice', { field: 'structure', token, choices: STRUCTURE_NAMES });
  const pool = takesPool(prizes) ? numberOf(prizes.pool, 'pool') : undefined;
  if (form === 'amounts' || form === 'percents') {
    const rows = rowsInForce(prizes);
    if (rows.length === 0) throw new Unfinished(['Enter the prizes.', 'Informe os prêmios.']);
    const paid = expandTiers(rows.map(tierOf), pool);
    return { ...paid, prizes: checkPrizes(paid.prizes) };
  }
  if (form === 'satellite') {
    const [seats, value] = [
      numberOf(prizes.seats, 'seats'),
      numberOf(prizes.seatValue, 'seatValue'),
    ];
    if (seats === undefined)
      throw new Unfinished(['Enter the seats to be won.', 'Informe as vagas em disputa.']);
    const warnings = value === undefined ? [warning('prizes-in-seats', {})] : [];
    return { prizes: satellitePrizes(seats, value), warnings };
  }
  const field = takesEntries(prizes) ? numberOf(prizes.entries, 'field') : undefined;
  if (takesEntries(prizes) && field === undefined)
    throw new Unfinished(['Enter the number of entries.', 'Informe o número de inscritos.']);
  return prizeTable({ structure: form, field, pool });
}
