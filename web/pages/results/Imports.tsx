// The sheets that were imported, each of which can be taken out again.
import { Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useLocale } from '../../app/language.js';
import type { Import } from '../../store/sessions/changes.js';
import type { LogFacts } from '../../store/sessions/queries.js';
import { Button } from '../../ui/Button.js';
import { Notice } from '../../ui/Notice.js';
import { toast } from '../../ui/Toast.js';
import { entryCount } from './kinds.js';
import { log, logProblem, undoable } from './log.js';

interface Props extends Pick<LogFacts, 'imports'> {
  onFault: (message: string) => void;
}

export function Imports({ imports, onFault }: Props): ReactElement {
  const locale = useLocale();
  const { say, language } = locale;
  const [asked, ask] = useState<Import>();

  async function remove(which: Import): Promise<void> {
    ask(undefined);
    try {
      await undoable(log().removeImport(which));
      toast(say('Removed. Undo brings it back', 'Removida. Desfazer a traz de volta'));
    } catch (error) {
      onFault((await logProblem(error, locale)).message);
    }
  }

  return (
    <>
      <ul className="entries">
        {imports.map(({ source, imported = '', count }, at) => (
          <li key={`${imported} ${source}`} className="row">
            <div className="entry import">
              <span>{source}</span>
              <span className="muted small">
                {entryCount(count, locale)} ·{' '}
                {new Date(imported).toLocaleString(language, {
                  dateStyle: 'medium',
                  timeStyle: 'short',
                })}
              </span>
            </div>
            <Button
              iconOnly
              icon={Trash2}
              label={`${say('Remove', 'Remover')} ${source}`}
              onPress={() =>
                at > 0 ? ask({ source, imported }) : void remove({ source, imported })
              }
            />
          </li>
        ))}
      </ul>
      {asked && (
        <>
          <Notice alert>
            {say(
              `The entries from ${asked.source} will go even if a later sheet has them too. Import that sheet again to get them back.`,
              `Os lançamentos de ${asked.source} saem mesmo que uma planilha posterior também os tenha. Importe essa planilha de novo para recuperá-los.`,
            )}
          </Notice>
          <div className="row">
            <Button label={say('Remove them', 'Remover')} onPress={() => void remove(asked)} />
            <Button
              look="quiet"
              label={say('Keep them', 'Manter')}
              onPress={() => ask(undefined)}
            />
          </div>
        </>
      )}
      <p className="hint">
        {say(
          'Removing an import takes out the entries that it added, with any edits to them.',
          'Remover uma importação retira os lançamentos que ela adicionou, com as edições feitas neles.',
        )}
      </p>
    </>
  );
}
