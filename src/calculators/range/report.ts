import { orderingNote, showCards, spotNotes } from '../../i18n/hands.js';
import type { Locale } from '../../i18n/locale.js';
import type { RangeResult, RangeStreet } from '../../odds/range-types.js';
import { handGrid } from '../../report/hand-grid.js';
import type { Report, Table } from '../../report/report.js';
import { tabulate } from '../../report/table.js';
import { blockersTable, distributionTable, equitySentence } from './hero-report.js';
import { hitTables } from './hits-report.js';
import { omahaRangeBlocks } from './omaha-report.js';

export { HIT_NAMES, hitTables } from './hits-report.js';

export const STREET_NAMES = { flop: 'Flop', turn: 'Turn', river: 'River' };

export const showCombos = (combos: number, { brief }: Locale): string =>
  `${brief(combos)} ${combos === 1 ? 'combo' : 'combos'}`;

export function streetsTable(streets: RangeStreet[], board: string[], locale: Locale): Table {
  const { say, brief, percent } = locale;
  return {
    title: say('Street by street', 'Street a street'),
    ...tabulate(streets, {
      street: {
        head: 'Street',
        words: true,
        cell: ({ street }, at) =>
          `${STREET_NAMES[street]} ${showCards(board.slice(at && at + 2, at + 3))}`,
      },
      keep: {
        head: say('Keeps', 'Mantém'),
        words: true,
        cell: ({ keep }) => keep.join(' ') || say('everything', 'tudo'),
      },
      before: { head: say('Combos in', 'Chegam'), cell: ({ before }) => brief(before.combos) },
      kept: { head: say('Kept', 'Ficam'), cell: ({ combos }) => brief(combos) },
      share: { head: say('Share', 'Parte'), cell: ({ share }) => percent(share, 1) },
    }),
  };
}

/** How much of the range there is, or how much of it the last street keeps. */
export function sizeSentence({ combos, share, streets }: RangeResult, locale: Locale): string {
  const { say, percent, brief } = locale;
  const last = streets?.at(-1);
  if (last?.keep.length) {
    const [kept, before] = [brief(combos), showCombos(last.before.combos, locale)];
    return say(
      `On the ${last.street} the range keeps ${kept} of ${before}, or ${percent(last.share, 1)}.`,
      `No ${last.street} o range mantém ${kept} de ${before}, ou ${percent(last.share, 1)}.`,
    );
  }
  const size = showCombos(combos, locale);
  return say(
    `The range holds ${size}, ${percent(share, 1)} of all hands.`,
    `O range tem ${size}, ${percent(share, 1)} de todas as mãos.`,
  );
}

export function rangeReport(result: RangeResult, locale: Locale): Report {
  if (result.handSize)
    return {
      answer: sizeSentence(result, locale),
      blocks: omahaRangeBlocks(result, result.handSize, locale),
    };
  const { say, brief } = locale;
  const { hands, hits, streets = [], board, hero = '', blockers, equity } = result;
  const title = say(
    'Combos by hand (suited above the diagonal)',
    'Combos por mão (naipadas acima da diagonal)',
  );
  return {
    answer:
      sizeSentence(result, locale) + (equity ? ` ${equitySentence(hero, equity, locale)}` : ''),
    blocks: {
      range: result.range && { lines: [result.range] },
      grid: handGrid(
        title,
        (hand) =>
          hands[hand] && {
            text: brief(hands[hand].combos, 1).padStart(3),
            level: hands[hand].share,
          },
      ),
      streets: streets.some(({ keep }) => keep.length > 0) && streetsTable(streets, board, locale),
      hits:
        hits &&
        result.combos > 0 &&
        hitTables(hits, say('How it hits the board', 'Como acerta a mesa'), locale),
      equity: equity && distributionTable(equity, locale),
      blockers: blockers && blockersTable(hero, blockers, locale),
      spot: spotNotes(result, locale),
      ordering: result.ordering ? [orderingNote(locale)] : [],
    },
  };
}
