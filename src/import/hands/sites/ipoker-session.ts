// The head of an iPoker session: its table, its hero, and in a tournament its price and result.
import { XMLParser } from 'fast-xml-parser';
import { findCurrencyMark, markFits, readCurrency } from '../../../base/currencies.js';
import type { Summary, Tournament } from '../hand.js';
import { HandFault } from '../problems.js';
import { buyInOf, centsBy, currencyIn, timeIn } from '../tokens.js';
import { fieldsOf, textOf, type Fields } from './fields.js';

export interface Session {
  /** The game and its stakes, such as "Holdem NL €0.10/€0.20". */
  title: string;
  hero: string;
  /** Of a cash game. */
  currency: string | undefined;
  tournament: Tournament | undefined;
  /** Whether a player's `win` leaves out a bet that nobody called. */
  returnsUncalled: boolean;
  summary: Summary | undefined;
}

const LISTS = new Set(['player', 'round', 'action', 'cards']);
const PARSER = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '',
  parseTagValue: false,
  htmlEntities: true,
  isArray: (name, _path, _leaf, isAttribute) => !isAttribute && LISTS.has(name),
});

/** Elements may be left open. Some exports spell the euro sign as its Windows-1252 byte, "\x80". */
export function parseXml(xml: string): Fields {
  try {
    return fieldsOf(PARSER.parse(xml.replaceAll('\\x80', '€')));
  } catch {
    throw new HandFault('unreadable');
  }
}

/** The currency of an amount's sign. One that several share, such as "$", is the stated one's. */
function currencyBy(amount: string, stated: string | undefined): string | undefined {
  const mark = findCurrencyMark(amount);
  return mark && stated && markFits(mark, stated) ? stated : (currencyIn(amount) ?? stated);
}

/**
 * `buyin` is one entry, unless it is in points or is an invitation. `totalbuyin` is all that was
 * paid, rebuys and add-ons included, and where it is empty their number is not known.
 */
function priceOf(name: string, entry: string, total: string): Pick<Summary, 'buyIn' | 'rebuyCost'> {
  const paid = buyInOf(total);
  if (paid === undefined && /\bR\/A\b|rebuy/i.test(name)) return {};
  const buyIn = /Pts/.test(entry) ? undefined : buyInOf(entry);
  if (buyIn === undefined || paid === undefined || paid <= buyIn) return { buyIn: paid ?? buyIn };
  return { buyIn, rebuyCost: paid - buyIn };
}

export function parseSession(xml: string): Session {
  const end = xml.indexOf('</general>');
  const general = fieldsOf(fieldsOf(parseXml(end < 0 ? xml : xml.slice(0, end)).session).general);
  // An element may hold a <br/> beside its text.
  const field = (name: string): string => textOf(fieldsOf(general[name])['#text'] ?? general[name]);
  const real = field('mode') !== 'fun';
  const account = readCurrency(field('currency'));
  const session: Session = {
    title: field('gametype'),
    hero: field('nickname'),
    currency: undefined,
    tournament: undefined,
    returnsUncalled:
      field('uncalled_bet_enabled') === 'true' || parseInt(field('client_version')) >= 20,
    summary: undefined,
  };
  const name = field('tournamentname');
  if (!name) {
    const table = readCurrency(field('tablecurrency')) ?? currencyIn(session.title) ?? account;
    return { ...session, currency: real ? table : undefined };
  }

  const [entry, total, win] = ['buyin', 'totalbuyin', 'win'].map(field);
  const currency = currencyBy(
    `${total} ${entry}`,
    readCurrency(field('tournamentcurrency')) ?? account,
  );
  const { buyIn, rebuyCost } = priceOf(name, entry, total);
  const number = /(\d{1,20})\)?(?: [\dA-Z]{16})?$/.exec(field('tablename'))?.[1];
  const id = field('tournamentcode') || (number ?? name);
  const tournament = { id, name, currency: real ? currency : undefined, buyIn };
  const place = Number(field('place')) > 0 ? Number(field('place')) : undefined;
  const prize = place && centsBy(win, /(\d.*)/);
  const prizeCurrency = real ? currencyBy(win, currency) : undefined;
  const time = timeIn(field('startdate'));
  if (end >= 0 && (place ?? rebuyCost))
    session.summary = {
      site: 'ipoker',
      ...tournament,
      time,
      rebuyCost,
      place,
      prize,
      prizeCurrency,
    };
  return { ...session, tournament };
}
