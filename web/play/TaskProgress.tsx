import type { ReactElement } from 'react';
import type { Phrase } from '../../src/i18n/locale.js';
import { useLocale } from '../app/language.js';
import type { Progress } from '../store/hands/service.js';
import { Button } from '../ui/Button.js';

const TASKS: Record<Progress['task'], Phrase> = {
  reading: ['Reading your hands again', 'Relendo suas mãos'],
  adding: ['Adding hands', 'Adicionando mãos'],
  'backing-up': ['Backing up', 'Fazendo o backup'],
  restoring: ['Restoring', 'Restaurando'],
};

const cancel = async (): Promise<void> =>
  (await import('../store/hands/client.js')).hands().cancel();

export function TaskProgress({
  progress: { task, done, hands },
}: {
  progress: Progress;
}): ReactElement {
  const { say, number } = useLocale();
  const label = say(...TASKS[task]);
  return (
    <div className="task-progress row" aria-busy>
      <span className="numeric">{hands > 0 ? `${label}: ${number(hands)}` : label}</span>
      <progress value={done} aria-label={label} />
      {task !== 'reading' && (
        <Button label={say('Cancel', 'Cancelar')} onPress={() => void cancel()} />
      )}
    </div>
  );
}
