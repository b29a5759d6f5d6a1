import type { RankResult } from '../../cards/rank.js';
import { handName, showCards, spotNotes } from '../../i18n/hands.js';
import type { Locale } from '../../i18n/locale.js';
import type { Report } from '../../report/report.js';

export function rankReport(result: RankResult, locale: Locale): Report<'cards' | 'spot'> {
  const { say } = locale;
  const { cards, low, unused } = result;
  const rows = [[say('Best five', 'Melhores cinco'), showCards(cards)]];
  if (low !== undefined) rows.push(['Low', low ? showCards(low) : say('none', 'não há')]);
  if (unused.length > 0) rows.push([say('Left over', 'Sobram'), showCards(unused)]);
  return {
    answer: `${handName(result, locale)}.`,
    blocks: {
      cards: { rows, textColumns: [0, 1] },
      spot: spotNotes(result, locale),
    },
  };
}
