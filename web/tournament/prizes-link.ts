// Prizes as the inputs of a link, and as the text of a saved structure.
import { STRUCTURE_NAMES } from '../../src/tournament/prizes/structures.js';
import { splitTier } from '../../src/tournament/prizes/tiers.js';
import type { Inputs } from '../app/address.js';
import { linesOf } from '../page/typed.js';
import { AMOUNT, asItem } from './amount.js';
import {
  PRIZE_ROW,
  rowsInForce,
  takesEntries,
  takesPool,
  type PrizeForm,
  type PrizeRow,
  type Prizes,
} from './prizes.js';

/** With `savedPrizes`, which was released and holds nothing. */
export const PRIZE_INPUTS = [
  'structure',
  'prizes',
  'percents',
  'pool',
  'field',
  'seats',
  'seatValue',
  'savedPrizes',
];

const FORMS = new Map<string, PrizeForm>([
  ['', 'amounts'],
  ['percent', 'percents'],
  ['satellite', 'satellite'],
  ...STRUCTURE_NAMES.map((name): [string, PrizeForm] => [name, name]),
]);

const structureOf = ({ form, unknownForm }: Prizes): string | undefined =>
  unknownForm ?? [...FORMS].find(([, each]) => each === form)?.[0];

/** A row may name its places, as in "10-18:21.60". They must follow those of the row above. */
function readRows(lines: string[]): PrizeRow[] {
  let next = 1;
  return lines.map((line) => {
    const tier = splitTier(line.trim());
    const follows = tier?.from === next && tier.count > 0;
    const row = PRIZE_ROW.read(follows ? `${tier.count}x${tier.prize}` : line);
    next += row.count;
    return row;
  });
}

const writeRows = (rows: PrizeRow[]): string => rows.map((row) => PRIZE_ROW.write(row)).join('\n');

export function prizesFromInputs(inputs: Inputs): Prizes {
  const { structure = '', pool = '', field = '', seats = '', seatValue = '' } = inputs;
  const form = FORMS.get(structure.trim().toLowerCase().replace(/[/,]/g, '-'));
  return {
    form: form ?? 'amounts',
    unknownForm: form ? undefined : structure,
    chips: Boolean(inputs.chips),
    amounts: readRows(linesOf(inputs.prizes)),
    percents: readRows(linesOf(inputs.percents).map((row) => row.trim().replace(/\d$/, '$&%'))),
    pool: AMOUNT.read(pool),
    entries: AMOUNT.read(field),
    seats: AMOUNT.read(seats),
    seatValue: AMOUNT.read(seatValue),
  };
}

export const prizesToInputs = (prizes: Prizes): Inputs => ({
  structure: structureOf(prizes),
  chips: prizes.chips ? '1' : '',
  prizes: writeRows(prizes.amounts),
  percents: writeRows(prizes.percents),
  pool: AMOUNT.write(prizes.pool),
  field: AMOUNT.write(prizes.entries),
  seats: AMOUNT.write(prizes.seats),
  seatValue: AMOUNT.write(prizes.seatValue),
});

/** The form in force alone: "600; 2x200", "65%; 35%; pool=900" or "structure=satellite; seats=3". */
export function formatStructure(prizes: Prizes, currency = ''): string {
  const inputs: Inputs = { ...prizesToInputs(prizes), currency };
  const listed = prizes.form === 'amounts' || prizes.form === 'percents';
  const names = [
    ...(listed ? [] : ['structure']),
    ...(prizes.form === 'satellite' ? ['seats', 'seatValue'] : []),
    ...(takesEntries(prizes) ? ['field'] : []),
    ...(takesPool(prizes) ? ['pool'] : []),
    'currency',
  ];
  const rows = rowsInForce(prizes).map((row) => PRIZE_ROW.write(row));
  if (listed && rows.length === 0) return '';
  const settings = names.flatMap((name) => (inputs[name] ? `${name}=${inputs[name]}` : []));
  return [...rows, ...settings].map(asItem).join('; ');
}

/** The currency that a structure was saved in, if it had one. */
export const structureCurrency = (text: string): string | undefined =>
  /(?:^|[;\n])\s*currency=(\w+)/.exec(text)?.[1];

/** Puts a saved structure in force. It brings all that its form takes, so it never borrows a pool. */
export function withStructure(before: Prizes, text: string): Prizes {
  const rows: string[] = [];
  const settings = new Map<string, string>();
  for (const item of text.split(/[;\n]/)) {
    const [, name, value] = /^\s*([a-z]+)=(.*)$/i.exec(item) ?? [];
    if (PRIZE_INPUTS.includes(name)) settings.set(name, value);
    else if (name !== 'currency') rows.push(item.trim());
  }
  const inPercent = rows.length > 0 && rows.every((row) => row.endsWith('%'));
  const listed = inPercent
    ? { structure: 'percent', percents: rows.join('\n') }
    : { prizes: rows.join('\n') };
  return withForm(before, prizesFromInputs({ ...listed, ...Object.fromEntries(settings) }));
}

/** Takes over the form that is in force in `next`, and leaves the others as they were. */
export function withForm(before: Prizes, next: Prizes): Prizes {
  const { form, unknownForm, pool, entries, seats, seatValue } = next;
  return {
    ...before,
    form,
    unknownForm,
    chips: false,
    ...((form === 'amounts' || form === 'percents') && { [form]: next[form] }),
    ...(form === 'satellite' && { seats, seatValue }),
    ...(takesEntries(next) && { entries }),
    ...(takesPool(next) && { pool }),
  };
}
