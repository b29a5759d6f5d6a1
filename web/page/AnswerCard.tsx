import type { MouseEvent, ReactElement, RefObject } from 'react';
import { useLocale } from '../app/language.js';
import { withSuits } from '../views/Cards.js';
import { Icon } from '../views/Icon.js';
import type { Headline } from './types.js';
import type { AnswerState } from './useAnswer.js';

interface Props {
  state: AnswerState;
  stale: boolean;
  headline?: Headline;
  details: RefObject<HTMLElement | null>;
}

const GAP = 12;

/** One large figure and one sentence. On a phone it stays in view. */
export function AnswerCard({ state, stale, headline, details }: Props): ReactElement {
  const { say, percent } = useLocale();
  const { shown, problem, progress, busy } = state;
  const working = progress && !progress.interim;
  let sentence = shown?.report.answer ?? say('Working…', 'Calculando…');
  if (working) sentence = `${say('Working', 'Calculando')}: ${percent(progress.done, 0)}`;
  if (working && progress.estimate) sentence += ` · ${progress.estimate}`;
  const figure = problem || working ? undefined : headline;

  /** Brings them to just under the answer, whose height goes with its sentence. */
  function showDetails({ currentTarget }: MouseEvent): void {
    const top = details.current?.getBoundingClientRect().top ?? 0;
    scrollBy(0, top - (currentTarget.parentElement?.offsetHeight ?? 0) - GAP);
  }

  return (
    <section className="answer" aria-label={say('Answer', 'Resposta')}>
      <div className={stale && figure ? 'headline stale' : 'headline'}>
        <p className="figure">
          <strong>{figure?.figure ?? '–'}</strong> <span>{figure?.caption}</span>
          {figure?.example && <span className="badge">{say('Example', 'Exemplo')}</span>}
        </p>
        <p
          className={problem ? 'sentence fault' : 'sentence'}
          aria-live={progress ? 'off' : 'polite'}
        >
          {problem?.message ?? withSuits(sentence)}
        </p>
      </div>
      {figure && (
        <button
          className="square quiet"
          aria-label={say('Go to the details', 'Ir aos detalhes')}
          onClick={showDetails}
        >
          <Icon name="arrow" />
        </button>
      )}
      {busy && <progress value={progress?.done} aria-label={say('Progress', 'Progresso')} />}
    </section>
  );
}
