// The tournament summaries that PokerTracker 4 exports. They list players, and mark none as the hero.
import type { Format } from '../format.js';
import type { Site, Summary } from '../hand.js';
import { HandFault } from '../problems.js';
import { centsAt, countBy, currencyIn, timeIn } from '../tokens.js';

const SITES = new Map<string | undefined, Site>([
  ['PokerStars', 'pokerstars'],
  ['Winamax', 'winamax'],
]);
const FINISHER = /^ *Place: (\d{1,7}), Player: (.{1,60}), Won: (\S{1,30}),(.{0,100})$/gm;

function read(text: string): Summary {
  const field = (label: string): string | undefined =>
    new RegExp(`^ *${label}: (.{1,60})`, 'm').exec(text)?.[1].trim();
  const price = (label: string): number => centsAt(field(label) ?? '0');
  const [site, id, stake] = [SITES.get(field('Site')), field('Tournament #'), field('Buyin')];
  if (!site) throw new HandFault('no-header');
  if (!id || !stake) throw new HandFault('cut-off');
  const [rebuy, addOn] = [price('Rebuy'), price('Addon')];
  return {
    site,
    id,
    currency: currencyIn(stake),
    buyIn: price('Buyin') + price('Bounty') + price('Fee'),
    time: timeIn(field('Started')),
    entrants: price('Players') / 100 || undefined,
    finishers: Array.from(text.matchAll(FINISHER), ([, place, name, won, extras]) => ({
      name,
      place: +place,
      prize: centsAt(won),
      rebuyCost:
        rebuy * (countBy(extras, /Rebuys: (\d+)/) ?? 0) +
        addOn * (countBy(extras, /Addons: (\d+)/) ?? 0),
    })),
    caveat: field('Bounty') ? 'bounties-unstated' : undefined,
  };
}

export const POKERTRACKER_SUMMARY: Format = {
  start: /PokerTracker \d Tournament Summary/,
  long: true,
  read,
};
