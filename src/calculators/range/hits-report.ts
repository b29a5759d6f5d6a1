import type { Hit, HitKind, Hits } from '../../cards/hits.js';
import { CATEGORY_NAMES } from '../../i18n/hands.js';
import type { Locale, Phrase } from '../../i18n/locale.js';
import type { Table } from '../../report/report.js';

export const HIT_NAMES: Record<HitKind, Phrase> = {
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
  const table = (heading: string, hits: Hit<HitKind>[]): Table => ({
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
