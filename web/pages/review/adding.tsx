// An import from start to end, and the line that tells how it went.
import { X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { events } from '../../../src/calculators/results/figures-report.js';
import type { Locale } from '../../../src/i18n/locale.js';
import type { Inputs } from '../../app/address.js';
import { useLocale } from '../../app/language.js';
import { pageSentences, problemOf, withLabels } from '../../calculator/problem.js';
import { TaskProgress } from '../../play/TaskProgress.js';
import { showNewAndKnown } from '../../play/words.js';
import { askToPersist } from '../../store/database.js';
import type { Added } from '../../store/hands/add-files.js';
import { hands } from '../../store/hands/client.js';
import { useProgress } from '../../store/hands/progress.js';
import { Button } from '../../ui/Button.js';
import { LABELS, setRemoved, timeline } from './model.js';

interface Outcome {
  text: string;
  /** The code of the error, if it is one. */
  fault?: string;
  /** It tells of hands that were added, and is untrue once they are removed. */
  isImport?: boolean;
}

async function sentenceFor(added: Added, locale: Locale): Promise<string> {
  const { say, number } = locale;
  const { tournaments, skipped, unread, warnings } = added;
  return [
    `${say('Hands', 'Mãos')}: ${showNewAndKnown(added, locale)}.`,
    tournaments > 0 && `${say('Added', 'Entraram')}: ${events(tournaments, locale)}.`,
    skipped > 0 && `${say('Skipped', 'Fora da conta')}: ${number(skipped)}.`,
    unread.length > 0 &&
      `${say('Files not read', 'Arquivos não lidos')}: ${number(unread.length)}.`,
    skipped + unread.length > 0 && say('Imports says why.', 'Veja o motivo em Importações.'),
    ...(await pageSentences(warnings, locale)),
  ]
    .filter(Boolean)
    .join(' ');
}

export interface Adding {
  outcome?: Outcome;
  add: (files: File[]) => void;
  /** Shows what went wrong with any change to the store. */
  onFault: (error: unknown) => void;
  dismiss: () => void;
}

export function useAdding(texts: Inputs): Adding {
  const locale = withLabels(useLocale(), LABELS);
  const { say } = locale;
  const [outcome, setOutcome] = useState<Outcome>();

  function onFault(error: unknown): void {
    if (error instanceof Error && error.name === 'AbortError')
      return setOutcome({
        text: say('Cancelled. Nothing was added.', 'Cancelado. Nada foi adicionado.'),
      });
    void problemOf(error, locale).then(({ message, code = 'unknown' }) =>
      setOutcome({ text: message, fault: code }),
    );
  }

  async function add(files: File[]): Promise<void> {
    setOutcome(undefined);
    const added = await hands().add(files, texts);
    const { id } = added;
    if (id) timeline.add(() => setRemoved(id, true));
    const text = await sentenceFor(added, locale);
    setOutcome({ text, isImport: true });
    if (await askToPersist()) return;
    const caution = say(
      'This browser has not promised to keep them, so back up.',
      'Este navegador não prometeu guardá-las, então faça um backup.',
    );
    setOutcome((now) => (now?.text === text ? { ...now, text: `${text} ${caution}` } : now));
  }

  return {
    outcome,
    onFault,
    add: (files) => void add(files).catch(onFault),
    dismiss: () => setOutcome(undefined),
  };
}

export function AddingStatus({ outcome, dismiss }: Adding): ReactElement | undefined {
  const { say } = useLocale();
  const progress = useProgress();
  if (progress?.task === 'adding' || progress?.task === 'reading')
    return (
      <div className="card adding">
        <TaskProgress progress={progress} />
      </div>
    );
  return (
    outcome && (
      <div className="card adding row">
        <p className={outcome.fault && 'fault loss'} role={outcome.fault ? 'alert' : 'status'}>
          {outcome.text}
        </p>
        <Button
          iconOnly
          look="quiet"
          icon={X}
          label={say('Dismiss', 'Dispensar')}
          onPress={dismiss}
        />
      </div>
    )
  );
}
