import {
  CircleHelp,
  Ellipsis,
  Eraser,
  FileSpreadsheet,
  Link,
  Redo2,
  RotateCcw,
  Share2,
  Text,
  Undo2,
} from 'lucide-react';
import { useContext, useEffect, useEffectEvent, type ReactElement, type ReactNode } from 'react';
import { renderReport } from '../../src/report/layout.js';
import type { Report, Table } from '../../src/report/report.js';
import { allRows } from '../../src/report/table.js';
import { formatAddress } from '../app/address.js';
import { ArrivalContext } from '../app/arrival.js';
import { useLocale } from '../app/language.js';
import { titleOf } from '../app/titles.js';
import { Button } from '../ui/Button.js';
import { download } from '../ui/download.js';
import { Menu } from '../ui/Menu.js';
import { copyText } from '../ui/Toast.js';
import { usePhone } from '../ui/usePhone.js';
import type { PageHistory } from './usePage.js';

/** A page that shows the player's own record has no example to go back to. */
type History = Omit<PageHistory, 'reset'> & Partial<Pick<PageHistory, 'reset'>>;

interface Props {
  history?: History;
  /** What Share offers, once the answer is for what the page holds. A link cannot carry files. */
  share?: { text?: () => string; table?: () => Table; link?: false };
  /** More buttons, such as Paste. */
  children?: ReactNode;
}

/** A report as lines for a chat. */
export const reportText = (report: Report, warnings: { text: string }[]): string =>
  renderReport(
    report,
    warnings.map(({ text }) => text),
    { colour: false, width: Infinity },
  );

function useUndoKeys(history?: History): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
    // Text that is not yet in the page, such as a paste, keeps the browser's own undo.
    const isOwn =
      event.target instanceof Element && event.target.closest('textarea, [data-own-undo]');
    if (!history || (key !== 'z' && key !== 'y') || isOwn) return;
    event.preventDefault();
    (key === 'y' || event.shiftKey ? history.redo : history.undo)();
  });
  useEffect(() => {
    addEventListener('keydown', onKey, true);
    return () => removeEventListener('keydown', onKey, true);
  }, []);
}

/** The title, the switch between modes, and what every page can do: undo, share, help. */
export function PageHead({ history, share = {}, children }: Props): ReactElement {
  const locale = useLocale();
  const { say, language } = locale;
  const {
    address: { page },
    modes,
    mode,
  } = useContext(ArrivalContext);
  const phone = usePhone();
  const { text, table } = share;
  useUndoKeys(history);

  async function saveTable(of: Table): Promise<void> {
    const { formatCsv } = await import('../ui/csv.js');
    download(
      `ficha-${page}.csv`,
      'text/csv',
      formatCsv([...(of.head ? [of.head] : []), ...allRows(of)], language),
    );
  }

  return (
    <header className="page-head">
      <h1>{say(...titleOf(page))}</h1>
      <div className="row">
        {children}
        {history && (
          <>
            <Button
              iconOnly
              icon={Undo2}
              label={say('Undo', 'Desfazer')}
              isDisabled={!history.canUndo}
              onPress={history.undo}
            />
            <Menu
              trigger={
                <Button icon={Share2} iconOnly={phone} label={say('Share', 'Compartilhar')} />
              }
              entries={[
                share.link !== false && {
                  label: say('Copy link', 'Copiar link'),
                  icon: Link,
                  onAction: () =>
                    void copyText(new URL(history.link(), location.href).href, locale),
                },
                text && {
                  label: say('Copy as text', 'Copiar texto'),
                  icon: Text,
                  onAction: () => void copyText(text(), locale),
                },
                table && {
                  label: say('Save as CSV', 'Salvar como CSV'),
                  icon: FileSpreadsheet,
                  onAction: () => void saveTable(table()),
                },
              ]}
            />
            <Menu
              trigger={<Button iconOnly icon={Ellipsis} label={say('More', 'Mais opções')} />}
              entries={[
                {
                  label: say('Help for this page', 'Ajuda desta página'),
                  icon: CircleHelp,
                  href: formatAddress({ page: 'help', mode: page }),
                },
                history.canRedo && {
                  label: say('Redo', 'Refazer'),
                  icon: Redo2,
                  onAction: history.redo,
                },
                history.clear && {
                  label: say('Clear everything', 'Limpar tudo'),
                  icon: Eraser,
                  onAction: history.clear,
                },
                history.reset && {
                  label: say('Back to the example', 'Voltar ao exemplo'),
                  icon: RotateCcw,
                  onAction: history.reset,
                },
              ]}
            />
          </>
        )}
      </div>
      {modes.length > 1 && (
        <nav className="segments" aria-label={say('Kind of question', 'Tipo de pergunta')}>
          {modes.map(({ id, label }) => (
            <a
              key={id ?? ''}
              href={formatAddress({ page, mode: id })}
              aria-current={id === mode?.id || undefined}
            >
              {label && say(...label)}
            </a>
          ))}
        </nav>
      )}
    </header>
  );
}
