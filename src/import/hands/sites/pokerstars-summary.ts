// PokerStars' tournament summaries, as the client saves them and as they come by e-mail.
import type { Format } from '../format.js';
import type { Summary } from '../hand.js';
import { headerOf } from '../lines.js';
import { buyInOf, centsBy, countBy, currencyIn, timeIn } from '../tokens.js';

/** "  7: Ana [2] (Brazil), $6,514.80 (2.063%)". */
const FINISHER = /^ *(\d{1,7}): .{1,100}\),(.{0,100})$/gm;
const AMOUNT = /^\s*[^\w\s]{0,2} ?(\d[\d.,]*)(?: \(|\s*$)/;

/** What each place paid, from first down. Undefined for a player still in, or an unpriced ticket. */
function placesPaid(text: string): Map<number, number | undefined> {
  const target = /Target Tournament #\d+ Buy-In: (.{1,40})/m.exec(text)?.[1];
  const paid = new Map<number, number | undefined>();
  for (const [, place, award] of text.matchAll(FINISHER)) {
    const ticket = award.includes('qualified') ? buyInOf(target) : undefined;
    paid.set(+place, award.trim() === '' ? 0 : (centsBy(award, AMOUNT) ?? ticket));
  }
  return paid;
}

function read(text: string): Summary {
  const [, id, price] = headerOf(text, /#(\d+),[^]*?\n\s*(?:Buy-In: |(?=Freeroll))(.*)\n/i);
  const place = countBy(
    text,
    /^ *(?:You finished (?:the tournament )?in|Voc.{1,2} terminou em) (\d+)/m,
  );
  const paid = placesPaid(text);
  const prizes = [...paid.values()];
  const award = centsBy(text, /\bAn? ((?:[A-Z]{3} |\W)[\d.,]{1,20}) award has been credited/);
  const listed = place !== undefined && paid.has(place);
  const complete = paid.size > 0 && !prizes.includes(undefined) && paid.has(paid.size);
  const buyIn = buyInOf(price);
  return {
    site: 'pokerstars',
    id,
    buyIn,
    currency:
      currencyIn(price) ?? (buyIn ? undefined : currencyIn(/Pool: .{1,40}/.exec(text)?.[0])),
    time: timeIn(/started (?:.{1,30}\[)?(.{1,30})/.exec(text)?.[1]),
    entrants: countBy(text, /^ *(\d{1,7}) (?:players|jogadores)/m),
    entries: 1 + (countBy(text, /You made (\d+) re-entr/) ?? 0),
    rebuyCost: centsBy(text, /You made \d+ (?:rebuy|addon).{1,40} total of (.{1,30})/),
    place,
    prize: award ?? (listed ? paid.get(place) : place && text.includes('Dear ') ? 0 : undefined),
    bounties: centsBy(text, /You (?:collected|won) \d+ bount.{1,20} total of (.{1,30})/),
    prizes: complete ? (prizes as number[]).filter((prize) => prize > 0) : undefined,
  };
}

export const POKERSTARS_SUMMARY: Format = {
  start: /(?:PokerStars Tournament|Torneio PokerStars) #\d+,/,
  long: true,
  read,
};
