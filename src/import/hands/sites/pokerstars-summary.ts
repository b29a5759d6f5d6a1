// PokerStars' tournament summaries, as the client saves them and as they come by e-mail.
import type { Format } from '../format.js';
import type { Summary } from '../hand.js';
import { headerOf } from '../lines.js';
import { buyInOf, centsBy, countBy, timeIn } from '../tokens.js';
import { starsCurrencyIn } from './pokerstars.js';

/** "  7: Ana [2] (Brazil), $6,514.80 (2.063%)". */
const FINISHER = /^ *(\d{1,7}): .{1,100}\),(.{0,100})$/gm;
const AMOUNT = /^\s*((?:[A-Z]{0,3}[^\w\s]{1,3})? ?\d[\d.,]*(?: [A-Z]{2,4})?)(?: \(|\s*$)/;

/** What each place paid, from first down. Undefined for a player still in, or an unpriced ticket. */
function awardsOf(text: string): Map<number, string | undefined> {
  const target = /Target Tournament #\d+ Buy-In: (.{1,40})/m.exec(text)?.[1];
  const awards = new Map<number, string | undefined>();
  for (const [, place, award] of text.matchAll(FINISHER)) {
    const ticket = award.includes('qualified') ? target : undefined;
    awards.set(+place, award.trim() === '' ? '0' : (AMOUNT.exec(award)?.[1] ?? ticket));
  }
  return awards;
}

/** A saved e-mail breaks long lines with "=", and writes the space that ends one as "=20". */
const unquoted = (text: string): string => text.replace(/=20$/gm, ' ').replaceAll('=\n', '');

/** The price has a third part, or much of it is missing from the pool. A Spin & Go's pool is drawn. */
function isKnockout(price: string, pool = '', entrants = 0): boolean {
  const parts = price.split('/');
  const [stake, total] = [buyInOf(parts[0]) ?? 0, buyInOf(AMOUNT.exec(pool)?.[1]) ?? Infinity];
  const comparable = entrants > 3 && starsCurrencyIn(price) === starsCurrencyIn(pool);
  return parts.length > 2 || (comparable && total < 0.9 * entrants * stake);
}

function read(saved: string): Summary {
  const text = unquoted(saved);
  const [, id, price] = headerOf(text, /#(\d+),[^]*?\n\s*(?:Buy-In: |(?=Freeroll))(.*)\n/i);
  const place = countBy(
    text,
    /^ *(?:You finished (?:the tournament )?in|Voc.{1,2} terminou em) (\d+)/m,
  );
  const awards = awardsOf(text);
  const prizes = [...awards.values()].map(buyInOf);
  const credited = /\bAn? ((?:[A-Z]{3} |\W)[\d.,]{1,20}) award has been credited/.exec(text)?.[1];
  const unlisted = place && !awards.has(place) && text.includes('Dear ') ? '0' : undefined;
  const award = credited ?? awards.get(place ?? 0) ?? unlisted;
  const complete = awards.size > 0 && !prizes.includes(undefined) && awards.has(awards.size);
  const currency = starsCurrencyIn(price);
  const pool = /Pool: (.{1,40})/.exec(text)?.[1];
  const entrants = countBy(text, /^ *(\d{1,7}) (?:players|jogadores)/m);
  const bounties = centsBy(text, /You (?:collected|won) \d+ bount.{1,20} total of (.{1,30})/);
  return {
    site: 'pokerstars',
    id,
    buyIn: buyInOf(price),
    currency,
    prizeCurrency: starsCurrencyIn(award) ?? starsCurrencyIn(pool),
    time: timeIn(/started (?:.{1,30}\[)?(.{1,30})/.exec(text)?.[1]),
    entrants,
    entries: 1 + (countBy(text, /You made (\d+) re-entr/) ?? 0),
    rebuyCost: centsBy(text, /You made \d+ (?:rebuy|addon).{1,40} total of (.{1,30})/),
    place,
    prize: buyInOf(award),
    bounties,
    caveat:
      bounties === undefined && isKnockout(price, pool, entrants) ? 'bounties-unstated' : undefined,
    prizes: complete ? (prizes as number[]).filter((prize) => prize > 0) : undefined,
  };
}

export const POKERSTARS_SUMMARY: Format = {
  start: /(?:PokerStars Tournament|Torneio PokerStars) #\d+,/,
  long: true,
  read,
};
