import type { RangeResult } from '../../cards/describe-range.js';
import type { Draw, Hit, Hits, MadeHand } from '../../cards/hits.js';
import { CATEGORY_NAMES, orderingNote, spotNotes } from '../../i18n/hands.js';
import type { Locale, Phrase } from '../../i18n/locale.js';
import { handGrid } from '../../report/hand-grid.js';
import type { Report, Table } from '../../report/report.js';

export const HIT_NAMES: Record<MadeHand | Draw, Phrase> = {
  ...CATEGORY_NAMES,
  set: ['Set', 'Set (trinca com par na mão)'],
  trips: ['Trips', 'Trinca com par na mesa'],
  overpair: ['Overpair', 'Overpair'],
  'top-pair': ['Top pair', 'Top pair'],
  'pocket-below-top': ['Pocket pair below top pair', 'Par na mão abaixo do top pair'],
  'second-pair': ['Second pair', 'Segundo par'],
  'weak-pair': ['Weak pair', 'Par fraco'],
  'ace-high': ['Ace high', 'Ás alto'],
  nothing: ['No made hand', 'Sem jogo'],
  'combo-draw': ['Flush and straight draw', 'Draw de flush e de sequência'],
  'flush-draw': ['Flush draw', 'Flush draw'],
  'open-ended': ['Open-ended or double gutshot', 'Duas pontas ou broca dupla'],
  gutshot: ['Gutshot', 'Broca (gutshot)'],
  'backdoor-flush-draw': ['Backdoor flush draw', 'Backdoor de flush'],
  overcards: ['Two overcards', 'Duas overcards'],
};

export function hitTables(
  { made, draws }: Hits,
  title: string,
  { say, brief, percent }: Locale,
): Table[] {
  const table = (heading: string, hits: Hit<MadeHand | Draw>[]): Table => ({
    head: [heading, 'Combos', say('Share', 'Parte')],
    rows: hits.map(({ kind, combos, share }) => [
      say(...HIT_NAMES[kind]),
      brief(combos),
      percent(share, 1),
    ]),
  });
  const madeTable = { title, ...table(say('Made hand', 'Jogo feito'), made) };
  return draws.length > 0
    ? [madeTable, table(say('Draw (may overlap)', 'Draw (podem se somar)'), draws)]
    : [madeTable];
}

export function rangeReport(result: RangeResult, locale: Locale): Report {
  const { say, brief, percent } = locale;
  const { combos, share, hands, hits } = result;
  const size = `${brief(combos)} ${combos === 1 ? 'combo' : 'combos'}`;
  const title = say(
    'Combos by hand (suited above the diagonal)',
    'Combos por mão (naipadas acima da diagonal)',
  );
  return {
    answer: say(
      `The range holds ${size}, ${percent(share, 1)} of all hands.`,
      `O range tem ${size}, ${percent(share, 1)} de todas as mãos.`,
    ),
    blocks: {
      range: { lines: [result.range] },
      grid: handGrid(
        title,
        (hand) =>
          hands[hand] && {
            text: brief(hands[hand].combos, 1).padStart(3),
            level: hands[hand].share,
          },
      ),
      hits: hits ? hitTables(hits, say('How it hits the board', 'Como acerta a mesa'), locale) : [],
      spot: spotNotes(result, locale),
      ordering: result.ordering ? [orderingNote(locale)] : [],
    },
  };
}
