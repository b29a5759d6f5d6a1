// An entry as the texts of its form, and back.
import { markFits } from '../../../src/base/currencies.js';
import type { Locale, Phrase } from '../../../src/i18n/locale.js';
import { findMarkOfMoney, readHours, readMoney } from '../../../src/import/results/cells.js';
import {
  isTransfer,
  isTransferKind,
  TRANSFER_SIGNS,
  type Entry,
  type Play,
} from '../../../src/import/results/entry.js';
import { blindsCurrency } from '../../../src/import/results/row-currency.js';
import { isNamedAbroad, readStakes } from '../../../src/import/results/stakes.js';
import { typedNumber } from '../../page/typed.js';

const MONEY = ['buyIn', 'rebuys', 'cashOut', 'profit'] as const;

export type Field =
  | (typeof MONEY)[number]
  | ('amount' | 'date' | 'currency' | 'venue' | 'game' | 'stakes' | 'hours' | 'hands' | 'notes');

/** Of `cashOut` and `profit`, one is typed and the other is empty and follows from it. */
export type Draft = Record<Field, string> & { kind: Entry['kind'] };

export class DraftFault extends Error {
  constructor(
    readonly field: Field,
    readonly phrase: Phrase,
  ) {
    super(phrase[0]);
  }
}

/** For what is shown while the entry is still being typed. */
export function unlessFaulty<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof DraftFault) return undefined;
    throw error;
  }
}

const MOST_HOURS = 1000;

const tidy = (amount: number): number => Number(amount.toFixed(6)) + 0;

/** On the device's own clock. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

export function draftOf(entry: Entry, locale: Locale): Draft {
  const typed = (value?: number, decimals = 6): string =>
    value === undefined ? '' : typedNumber(value, locale, decimals);
  const { game, stakes, bigBlind, buyIn, cost, hours, hands }: Partial<Play> = isTransfer(entry)
    ? {}
    : entry;
  return {
    kind: entry.kind,
    date: entry.time === undefined ? '' : new Date(entry.time).toISOString().slice(0, 10),
    currency: entry.currency ?? '',
    venue: entry.venue ?? '',
    game: game ?? '',
    stakes: stakes ?? (bigBlind ? `BB ${typed(bigBlind)}` : ''),
    // Shares sold leave a cost below the buy-in.
    buyIn: typed(cost === undefined ? undefined : Math.min(buyIn ?? cost, cost)),
    rebuys: typed((cost && buyIn !== undefined && cost > buyIn && cost - buyIn) || undefined),
    cashOut: cost === undefined ? '' : typed(cost + entry.net),
    profit: cost === undefined && !isTransfer(entry) ? typed(entry.net) : '',
    amount: isTransfer(entry) ? typed(Math.abs(entry.net)) : '',
    hours: typed(hours, 2),
    hands: typed(hands, 0),
    notes: entry.notes ?? '',
  };
}

/** What the next entry is likely to share with an earlier one. Its outcome and length are its own. */
export function setupOf(like: Entry, locale: Locale): Partial<Draft> {
  const { currency, venue, game, stakes, buyIn } = draftOf(like, locale);
  return { currency, venue, game, stakes, buyIn };
}

export const blankDraft = (kind: Entry['kind'], currency: string, locale: Locale): Draft => ({
  ...draftOf({ kind: 'cash', net: 0, currency }, locale),
  kind,
  date: today(),
  profit: '',
});

function amountOf(draft: Draft, field: Field, mayBeNegative = false): number | undefined {
  const text = draft[field].trim();
  if (!text) return undefined;
  const money = readMoney(text);
  if (!money) throw new DraftFault(field, ['This is not an amount.', 'Isto não é um valor.']);
  if (money.mark && !markFits(money.mark, draft.currency)) {
    throw new DraftFault(field, [
      `This is in ${money.currency}, and the entry in ${draft.currency}. Change its currency.`,
      `Este valor está em ${money.currency}, e o lançamento em ${draft.currency}. Mude a moeda.`,
    ]);
  }
  if (money.value < 0 && !mayBeNegative)
    throw new DraftFault(field, ['Type it with no minus sign.', 'Digite sem o sinal de menos.']);
  return tidy(money.value);
}

export function moneyOf(draft: Draft): Pick<Play, 'net' | 'buyIn' | 'cost'> {
  const [buyIn, rebuys, cashOut] = MONEY.slice(0, 3).map((field) => amountOf(draft, field));
  const profit = amountOf(draft, 'profit', true);
  const cost = buyIn === undefined ? undefined : tidy(buyIn + (rebuys ?? 0));
  const needsBuyIn = draft.kind === 'tournament' || profit === undefined || rebuys !== undefined;
  if (cost === undefined && needsBuyIn) {
    throw new DraftFault(
      'buyIn',
      draft.kind === 'cash' && rebuys === undefined
        ? [
            'Enter the buy-in and cash-out, or just the profit.',
            'Informe o buy-in e a saída, ou só o lucro.',
          ]
        : ['Enter the buy-in: 0 if it was free.', 'Informe o buy-in: 0 se foi grátis.'],
    );
  }
  // Nobody loses more than they paid, so a larger loss shows rebuys that were not listed.
  if (profit !== undefined)
    return { net: profit, buyIn, cost: cost === undefined ? cost : Math.max(cost, -profit) };
  // No prize is the usual end of a tournament, but a cash-out may have been forgotten.
  if (cashOut === undefined && draft.kind === 'cash') {
    throw new DraftFault('cashOut', [
      'Enter the cash-out: 0 if you lost it all.',
      'Informe a saída: 0 se perdeu tudo.',
    ]);
  }
  return { net: tidy((cashOut ?? 0) - (cost ?? 0)), buyIn, cost };
}

export function blindsOf({
  stakes: typed,
  currency,
}: Draft): Pick<Play, 'stakes' | 'bigBlind' | 'blindsCurrency'> {
  const stakes = typed.trim();
  if (!stakes) return {};
  const alone = /^bb\s*(.+)$/i.exec(stakes)?.[1];
  const bigBlind = alone ? readMoney(alone)?.value : readStakes(stakes)?.bigBlind;
  if (!bigBlind || bigBlind < 0)
    throw new DraftFault('stakes', [
      'Write stakes like 1/2 or NL25.',
      'Escreva o limite como 1/2 ou NL25.',
    ]);
  const mark = findMarkOfMoney(stakes);
  if (!mark && isNamedAbroad(readStakes(stakes), currency)) {
    const [small, big] = [bigBlind / 2, bigBlind].map((blind) => blind.toFixed(2));
    const [abroad, home] = [`$${small}/$${big}`, `${small}/${big}`];
    throw new DraftFault('stakes', [
      `Is ${stakes} in dollars? Then write ${abroad}. If it is in ${currency}, write ${home}.`,
      `${stakes} é em dólares? Então escreva ${abroad}. Se for em ${currency}, escreva ${home}.`,
    ]);
  }
  return { stakes, bigBlind, blindsCurrency: mark && blindsCurrency(mark, currency) };
}

function timeOf({ date }: Draft): number {
  const time = /^(?:19[5-9]|2[01]\d)\d-\d\d-\d\d$/.test(date) ? Date.parse(date) : NaN;
  if (Number.isNaN(time)) throw new DraftFault('date', ['Choose the date.', 'Escolha a data.']);
  if (date > today())
    throw new DraftFault('date', ['That day has not come yet.', 'Esse dia ainda não chegou.']);
  return time;
}

function hoursOf({ hours: typed }: Draft): number | undefined {
  const hours = typed.trim() ? readHours(typed.trim()) : 0;
  if (hours === undefined || hours < 0 || hours > MOST_HOURS)
    throw new DraftFault('hours', [
      'Write hours like 3.5 or 3:30.',
      'Escreva as horas como 3,5 ou 3:30.',
    ]);
  return hours || undefined;
}

function handsOf(draft: Draft): number | undefined {
  const hands = draft.hands.trim() ? readMoney(draft.hands.trim())?.value : 0;
  if (hands === undefined || hands < 0 || !Number.isInteger(hands))
    throw new DraftFault('hands', ['Hands are a whole number.', 'Mãos são um número inteiro.']);
  return hands || undefined;
}

/**
 * Throws a `DraftFault`. In an edit of `before`, what was not touched keeps its value, since the form
 * does not show all of an imported one, such as the time of day.
 */
export function entryOf(draft: Draft, locale: Locale, before?: Entry): Entry {
  const shown = before && draftOf(before, locale);
  const isKept = (...fields: Field[]): boolean =>
    fields.every((field) => shown?.[field] === draft[field]);
  const { kind, currency } = draft;
  const text = (field: Field): string | undefined =>
    (isKept(field) ? draft[field] : draft[field].trim()) || undefined;
  const common = (): Pick<Entry, 'time' | 'currency' | 'venue' | 'notes'> => ({
    time: isKept('date') ? before?.time : timeOf(draft),
    currency,
    venue: text('venue'),
    notes: text('notes'),
  });
  if (isTransferKind(kind)) {
    const amount =
      before && isKept('amount') && isTransfer(before)
        ? Math.abs(before.net)
        : amountOf(draft, 'amount');
    if (!amount) throw new DraftFault('amount', ['Enter the amount.', 'Informe o valor.']);
    return { kind, net: TRANSFER_SIGNS[kind] * amount, ...common() };
  }
  const old = before && !isTransfer(before) ? before : undefined;
  const { net, buyIn, cost } = old && isKept(...MONEY) ? old : moneyOf(draft);
  const play = { kind, net, buyIn, cost, game: text('game'), ...common() };
  if (kind === 'tournament') return play;
  const {
    stakes,
    bigBlind,
    blindsCurrency: ofBlinds,
  } = old && isKept('stakes', 'currency') ? old : blindsOf(draft);
  return {
    ...play,
    stakes,
    bigBlind,
    blindsCurrency: ofBlinds,
    hours: old && isKept('hours') ? old.hours : hoursOf(draft),
    hands: old && isKept('hands') ? old.hands : handsOf(draft),
  };
}
