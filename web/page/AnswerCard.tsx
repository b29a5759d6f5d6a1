import type { ReactElement } from 'react';
import { useLocale } from '../app/language.js';
import type { Mode } from './types.js';
import type { AnswerState } from './useAnswer.js';

interface Props {
  state: AnswerState;
  stale: boolean;
  headline?: ReturnType<Mode['headline']>;
}

/** One large figure and one sentence. On a phone it stays in view. */
export function AnswerCard({ state, stale, headline }: Props): ReactElement {
  const { say, percent } = useLocale();
  const { shown, problem, progress } = state;
  const working = progress && !progress.interim;
  let sentence = shown?.answer.report.answer ?? say('Working…', 'Calculando…');
  if (working) sentence = `${say('Working', 'Calculando')}: ${percent(progress.done, 0)}`;
  if (working && progress.estimate) sentence += ` · ≈ ${progress.estimate}`;
  const figure = problem || working ? undefined : headline;
  return (
    <section className="answer" aria-label={say('Answer', 'Resposta')}>
      <div className={stale && figure ? 'headline stale' : 'headline'}>
        <p className="figure">
          <strong>{figure?.figure ?? '–'}</strong> <span>{figure?.caption}</span>
        </p>
        <p
          className={problem ? 'sentence fault' : 'sentence'}
          aria-live={progress ? 'off' : 'polite'}
        >
          {problem?.message ?? sentence}
        </p>
      </div>
      {progress && <progress value={progress.done} aria-label={say('Progress', 'Progresso')} />}
    </section>
  );
}
