import { TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useLocale } from '../app/language.js';
import { classes } from '../ui/classes.js';
import { Notice } from '../ui/Notice.js';
import type { Status } from './answer.js';

interface Props {
  status: Status;
  /** The one large word or figure, and the short sentence after it. */
  figure?: ReactNode;
  children?: ReactNode;
  tone?: 'gain' | 'loss';
}

/**
 * The answer. Its height is fixed, and a fault, a prompt or the progress takes its place, so that
 * nothing under it moves. A page whose answer is in its rows gives it a sentence and no figure.
 */
export function Verdict({ status, figure, tone, children }: Props): ReactElement {
  const { say, percent } = useLocale();
  const { busy, stale, problem, prompt, progress, shown } = status;
  const working =
    stale &&
    progress &&
    `${say('Working', 'Calculando')}: ${percent(progress.done, 0)} ${progress.estimate ?? ''}`;
  const message =
    problem?.message ?? prompt ?? (working || (shown ? undefined : say('Working…', 'Calculando…')));
  const warnings = message ? 0 : (shown?.warnings.length ?? 0);
  return (
    <section
      className="card verdict"
      data-tone={problem ? 'loss' : message ? undefined : tone}
      aria-label={say('Answer', 'Resposta')}
      aria-busy={busy}
    >
      <div
        className={classes(!message && stale && 'stale')}
        aria-live={progress ? 'off' : 'polite'}
        tabIndex={0}
      >
        {message ? (
          <p className={problem ? 'fault loss' : 'muted'}>{message}</p>
        ) : (
          <>
            {figure !== undefined && <strong className={classes('figure', tone)}>{figure}</strong>}
            <p>{children}</p>
          </>
        )}
      </div>
      {warnings > 0 && (
        <button
          className="button quiet icon"
          aria-label={say(`Warnings: ${warnings}`, `Avisos: ${warnings}`)}
          onClick={() => document.querySelector('.warnings')?.scrollIntoView({ block: 'center' })}
        >
          <TriangleAlert aria-hidden />
        </button>
      )}
      {progress && <progress value={progress.done} aria-label={say('Progress', 'Progresso')} />}
    </section>
  );
}

/** What qualifies the answer. It goes under the inputs and the picture, which it must not move. */
export function Warnings({ status: { shown, stale } }: { status: Status }): ReactElement | null {
  if (!shown?.warnings.length) return null;
  return (
    <div className={classes('warnings stack', stale && 'stale')}>
      {shown.warnings.map(({ text }, at) => (
        <Notice key={at}>{text}</Notice>
      ))}
    </div>
  );
}
