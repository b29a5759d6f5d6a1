// The cards of a call: how its chances were got, and which hands can call.
import { orderingNote, showHand } from '../../i18n/hands.js';
import type { Locale } from '../../i18n/locale.js';
import { handGrid } from '../../report/hand-grid.js';
import type { Section } from '../../report/report.js';
import type { CallResult } from '../../tournament/allin/call-types.js';
import { decimalsFor } from '../shared/table-report.js';
import { countsBehind } from './behind-report.js';

function methodNote(result: CallResult, locale: Locale): string {
  const { say, number, list } = locale;
  const ranges = list((result.ranges ?? []).map((range) => showHand(range, locale)));
  const hand = result.hand ? showHand(result.hand, locale) : say('Each hand', 'Cada mão');
  const matchup = say(`${hand} against ${ranges}`, `${hand} contra ${ranges}`);
  if (result.method === 'exact') return `${matchup}: ${say('exact chances', 'chances exatas')}.`;
  const margins = Object.values(result.hands ?? {}).map(({ margin }) => margin);
  const margin = number(result.margin ?? Math.max(...margins), decimalsFor(result.fold));
  const trials = number(result.trials ?? 0);
  return say(
    `${matchup}: simulated in ${trials} trials. The gain from calling is within ±${margin} (95%).`,
    `${matchup}: simulado em ${trials} rodadas. O ganho do call tem margem de ±${margin} (95%).`,
  );
}

export function handBlocks(
  result: CallResult,
  locale: Locale,
): Record<'hands' | 'method', Section> {
  const { say, percent, number } = locale;
  const { hands, callingRange, callingShare = 0 } = result;
  if (!result.ranges) return { hands: false, method: false };
  const notes = [methodNote(result, locale)];
  if (result.hand && result.handTrials && !countsBehind(result)) {
    const trials = number(result.handTrials);
    notes.push(
      say(
        `Each hand of the grid is simulated in ${trials} trials, so the closest may fall either way.`,
        `Cada mão da grade é simulada em ${trials} rodadas, e as mais apertadas podem cair para qualquer lado.`,
      ),
    );
  }
  if (countsBehind(result)) {
    notes.push(
      say(
        'Whoever comes in after you goes all in. Your equity leaves their hands out; the values and the equity needed count them.',
        'Quem entra depois de você vai all-in. A sua equity não conta as mãos deles; os valores e a equity necessária contam.',
      ),
    );
  }
  if (result.ordering) notes.push(orderingNote(locale));
  if (!hands) return { hands: false, method: notes.join(' ') };
  if (!callingRange) {
    return {
      hands: false,
      method: [say('No hand gains by calling.', 'Nenhuma mão ganha com o call.'), notes.join(' ')],
    };
  }
  const largest = Math.max(...Object.values(hands).map(({ gain }) => gain));
  const share = percent(callingShare, 1);
  return {
    hands: [
      handGrid(
        say(
          'Hands that can call, with their equity in % (suited above the diagonal)',
          'Mãos que podem pagar, com a equity em % (naipadas acima da diagonal)',
        ),
        (hand) =>
          hands[hand]?.gain > 0
            ? {
                text: number(100 * hands[hand].equity).padStart(3),
                level: 0.5 + hands[hand].gain / largest / 2,
              }
            : undefined,
      ),
      { title: say(`Calling range (${share})`, `Range de call (${share})`), lines: [callingRange] },
    ],
    method: notes.join(' '),
  };
}
