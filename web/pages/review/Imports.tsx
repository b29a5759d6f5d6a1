// What was imported, each of which can be removed, and what could not be read.
import { Trash2, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { SKIP_REASONS } from '../../../src/i18n/histories.js';
import type { Skipped } from '../../../src/import/hands/problems.js';
import { useLocale } from '../../app/language.js';
import { ListTable } from '../../play/columns.js';
import { showNewAndKnown } from '../../play/words.js';
import type { Overview } from '../../store/hands/overview.js';
import { Button } from '../../ui/Button.js';
import { setRemoved, timeline } from './model.js';

function SkippedList({
  title,
  hint,
  items,
}: {
  title: string;
  hint: string;
  items: Skipped[];
}): ReactElement | false {
  const { say } = useLocale();
  return (
    items.length > 0 && (
      <>
        <h2>{title}</h2>
        <p className="hint">{hint}</p>
        <ListTable
          {...{ title, items }}
          columns={[
            { head: say('File', 'Arquivo'), text: ({ file }) => file, words: true },
            { head: say('Line', 'Linha'), text: ({ line }) => String(line) },
            {
              head: say('Reason', 'Motivo'),
              text: ({ reason }) => say(...SKIP_REASONS[reason]),
              words: true,
            },
          ]}
        />
      </>
    )
  );
}

export default function Imports({
  overview,
  onFault,
}: {
  overview: Overview;
  onFault: (error: unknown) => void;
}): ReactElement {
  const locale = useLocale();
  const { say, number, language } = locale;
  const { imports, skipped } = overview;
  return (
    <>
      <ul className="hand-imports">
        {imports.map(({ id, name, files, time, isRemoved, ...counts }) => (
          <li key={id} className="row">
            <div>
              {isRemoved ? <s>{name}</s> : name}
              <small className="muted">
                {[
                  new Date(time).toLocaleString(language, {
                    dateStyle: 'medium',
                    timeStyle: 'short',
                  }),
                  files > 1 && `${number(files)} ${say('files', 'arquivos')}`,
                  showNewAndKnown(counts, locale),
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </small>
            </div>
            <Button
              iconOnly
              icon={isRemoved ? Undo2 : Trash2}
              label={`${isRemoved ? say('Put back', 'Repor') : say('Remove', 'Remover')} ${name}`}
              onPress={() =>
                void setRemoved(id, !isRemoved).then((revert) => timeline.add(revert), onFault)
              }
            />
          </li>
        ))}
      </ul>
      <p className="hint">
        {say(
          'A hand stays while any import holds it. A removed import can be put back for a day, or until you add more.',
          'Uma mão fica enquanto alguma importação a contiver. Uma importação removida pode ser reposta por um dia, ou até você adicionar mais.',
        )}
      </p>
      <SkippedList
        title={say('Skipped hands', 'Mãos fora da conta')}
        hint={say(
          'Their text is kept, and each new version of Ficha tries them again.',
          'O texto delas fica guardado, e cada nova versão do Ficha tenta lê-las de novo.',
        )}
        items={skipped}
      />
      <SkippedList
        title={say('Files that were not kept', 'Arquivos que não foram guardados')}
        hint={say('Keep your own copies of these.', 'Guarde suas próprias cópias destes.')}
        items={imports.flatMap(({ unread, isRemoved }) => (isRemoved ? [] : unread))}
      />
    </>
  );
}
