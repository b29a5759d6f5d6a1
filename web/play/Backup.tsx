// Backing up and restoring all that is on this device, and the reminder to do it.
import { Download, FolderInput, ShieldAlert, ShieldCheck } from 'lucide-react';
import { useEffect, useState, useSyncExternalStore, type ReactElement } from 'react';
import { FileTrigger } from 'react-aria-components';
import type { Locale } from '../../src/i18n/locale.js';
import { useLocale } from '../app/language.js';
import { problemOf } from '../calculator/problem.js';
import { useProgress } from '../store/hands/progress.js';
import { Button } from '../ui/Button.js';
import { classes } from '../ui/classes.js';
import { Notice } from '../ui/Notice.js';
import { Editor } from '../ui/Overlay.js';
import { backupTime, hasChanged, onBackupChange } from './backup-state.js';
import { TaskProgress } from './TaskProgress.js';

const DAY_MS = 24 * 3600_000;
const RECENT_DAYS = 14;

/** Since the last backup. Infinity if there has been none. */
function useDays(): number {
  const time = useSyncExternalStore(onBackupChange, backupTime);
  const midnight = (at: number): number => new Date(at).setHours(0, 0, 0, 0);
  const [now] = useState(Date.now);
  return Number.isFinite(time)
    ? Math.max(0, Math.round((midnight(now) - midnight(time)) / DAY_MS))
    : Infinity;
}

function showAge(days: number, { say, number }: Locale): string {
  if (days === Infinity) return say('No backup', 'Sem backup');
  if (days === 0) return say('Backed up today', 'Backup hoje');
  if (days === 1) return say('Backed up yesterday', 'Backup ontem');
  return say(`Backed up ${number(days)} days ago`, `Backup há ${number(days)} dias`);
}

function Actions(): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const progress = useProgress();
  const [outcome, setOutcome] = useState<{ text: string; isFault?: boolean }>();
  const [isKept, setKept] = useState(true);
  useEffect(() => void navigator.storage?.persisted().then(setKept), []);

  async function run(file?: File): Promise<void> {
    setOutcome(undefined);
    try {
      const { backUp, restore } = await import('./backup-tasks.js');
      setOutcome({ text: await (file ? restore(file, locale) : backUp(locale)) });
    } catch (error) {
      if (!(error instanceof Error && error.name === 'AbortError'))
        setOutcome({ text: (await problemOf(error, locale)).message, isFault: true });
    }
  }

  return (
    <>
      <p>
        {say(
          'Your hands, sessions and saved ranges are only in this browser. A backup is one zip file that holds them all. Restoring adds to what is here, and replaces nothing.',
          'Suas mãos, sessões e ranges salvos ficam só neste navegador. O backup é um arquivo zip com tudo isso. Restaurar soma ao que está aqui, e não substitui nada.',
        )}
      </p>
      <div className="row wrap">
        <Button
          look="primary"
          icon={Download}
          label={say('Back up now', 'Fazer backup')}
          isDisabled={Boolean(progress)}
          onPress={() => void run()}
        />
        <FileTrigger
          acceptedFileTypes={['.zip']}
          onSelect={(chosen) => chosen?.[0] && void run(chosen[0])}
        >
          <Button
            icon={FolderInput}
            label={say('Restore a backup', 'Restaurar um backup')}
            isDisabled={Boolean(progress)}
          />
        </FileTrigger>
      </div>
      {progress && <TaskProgress progress={progress} />}
      <p className={classes('backup-outcome', outcome?.isFault && 'fault loss')} role="status">
        {outcome?.text}
      </p>
      {!isKept && (
        <Notice>
          {say(
            'This browser has not promised to keep your data. It may clear it when space runs low, or after some time without a visit. Installing Ficha as an app usually helps.',
            'Este navegador não prometeu guardar seus dados. Ele pode apagá-los quando faltar espaço, ou depois de um tempo sem visitas. Instalar o Ficha como app costuma ajudar.',
          )}
        </Notice>
      )}
    </>
  );
}

function Opener({ trigger }: { trigger: ReactElement }): ReactElement {
  const { say } = useLocale();
  return (
    <Editor title="Backup" closeLabel={say('Close', 'Fechar')} width={420} trigger={trigger}>
      <Actions />
    </Editor>
  );
}

/** The button that says how old the backup is. `hasData` is whether there is anything to lose. */
export function Backup({ hasData }: { hasData: boolean }): ReactElement {
  const locale = useLocale();
  const days = useDays();
  const isDue = hasData && days > RECENT_DAYS;
  const isBehind = useSyncExternalStore(onBackupChange, hasChanged) && days < Infinity;
  const age =
    showAge(days, locale) +
    (isBehind ? locale.say(', changed since', ', com mudanças depois') : '');
  const label = hasData ? age : 'Backup';
  return (
    <span className={classes('backup', isDue && 'due')}>
      <Opener
        trigger={
          <Button look="quiet" icon={isDue || isBehind ? ShieldAlert : ShieldCheck} label={label} />
        }
      />
    </span>
  );
}

export function BackupReminder({ hasData }: { hasData: boolean }): ReactElement | false {
  const locale = useLocale();
  const { say } = locale;
  const days = useDays();
  // It stays while its own sheet is open, and goes with the next visit.
  const [wasDue] = useState(days > RECENT_DAYS);
  return (
    hasData &&
    wasDue && (
      <div className="backup-reminder card row wrap">
        <p>
          {days > RECENT_DAYS
            ? say(
                `${showAge(days, locale)}. Your record is only in this browser, which can clear it.`,
                `${showAge(days, locale)}. Seu histórico está só neste navegador, que pode apagá-lo.`,
              )
            : `${showAge(days, locale)}.`}
        </p>
        <Opener trigger={<Button icon={Download} label={say('Back up', 'Backup')} />} />
      </div>
    )
  );
}
