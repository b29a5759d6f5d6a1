import { useMemo } from 'react';
import type { Locale } from '../../src/i18n/locale.js';
import type { PlayerEquity } from '../../src/odds/equity-types.js';
import { answerHook } from '../page/answer.js';
import type { EquityQuestion } from './view.js';

const useEquity = answerHook({
  calculator: 'equity',
  labels: {},
  ask: (question?: EquityQuestion) => (question ? { options: question.options } : ['', '']),
});

export interface Equities {
  busy: boolean;
  problem?: string;
  /** Of the hands that are in sight. It is empty until the answer is for this very step. */
  bySeat: Map<number, PlayerEquity>;
}

export function useEquities(asked: EquityQuestion | undefined): Equities {
  // Most steps leave the question as it was.
  const question = useMemo(() => asked, [JSON.stringify(asked)]);
  const { shown, stale, busy, problem } = useEquity(question);
  const bySeat = new Map<number, PlayerEquity>();
  if (question && shown && !stale) {
    question.seats.forEach((seat, at) => {
      if (question.options.players[at] !== 'random') bySeat.set(seat, shown.result.players[at]);
    });
  }
  return { busy, problem: problem?.message, bySeat };
}

/** What the equities on the table are measured against. */
export function equityBasis({ options }: EquityQuestion, { say }: Locale): string {
  const unseen = options.players.filter((cards) => cards === 'random').length;
  if (unseen === 0)
    return say('Equity against the cards shown.', 'Equity contra as cartas à vista.');
  const random =
    unseen === 1
      ? say('a random hand', 'uma mão aleatória')
      : say(`${unseen} random hands`, `${unseen} mãos aleatórias`);
  return options.players.length - unseen > 1
    ? say(
        `Equity against the cards shown and ${random}.`,
        `Equity contra as cartas à vista e ${random}.`,
      )
    : say(
        `Equity against ${random}. Real ranges are stronger.`,
        `Equity contra ${random}. Ranges reais são mais fortes.`,
      );
}
