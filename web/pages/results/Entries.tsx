// The log's entries, newest first, a page at a time.
import { ChevronLeft, ChevronRight, FileSpreadsheet } from 'lucide-react';
import { useCallback, type ReactElement } from 'react';
import type { Locale } from '../../../src/i18n/locale.js';
import { isTransfer, type Entry } from '../../../src/import/results/entry.js';
import { useLocale } from '../../app/language.js';
import { useRemembered } from '../../app/session.js';
import { moneyIn, signedMoney } from '../../page/currency.js';
import { useReply } from '../../play/reply.js';
import { briefMoney, showDay } from '../../play/words.js';
import type { StoredEntry } from '../../store/sessions/database.js';
import { Button } from '../../ui/Button.js';
import { classes, toneOf } from '../../ui/classes.js';
import { download } from '../../ui/download.js';
import { TextField } from '../../ui/fields.js';
import { KIND_NAMES } from './kinds.js';
import { log } from './log.js';
import { LABELS } from './model.js';

const PAGE_LENGTH = 20;

/** "Aria · 1/2 · Hold'em", or "Deposit · PokerStars". */
export function titleOf(entry: Entry, locale: Locale): string {
  const kind = locale.say(...KIND_NAMES[entry.kind]);
  if (isTransfer(entry)) return [kind, entry.venue].filter(Boolean).join(' · ');
  const { venue, game, stakes, bigBlind, buyIn, currency, blindsCurrency = currency } = entry;
  const stake =
    entry.kind === 'tournament'
      ? `${kind} ${buyIn === undefined ? '' : briefMoney(moneyIn(currency, locale), buyIn)}`.trim()
      : (stakes ?? (bigBlind && `BB ${briefMoney(moneyIn(blindsCurrency, locale), bigBlind)}`));
  return [...new Set([venue, stake, game])].filter(Boolean).join(' · ') || kind;
}

/** Only results are coloured, since a deposit is no gain. */
export function EntryLine({ entry, balance }: { entry: Entry; balance?: number }): ReactElement {
  const locale = useLocale();
  const { say, brief, number } = locale;
  const money = moneyIn(entry.currency, locale);
  const { hours, hands } = isTransfer(entry) ? { hours: undefined, hands: undefined } : entry;
  const details = [
    entry.time === undefined
      ? say('no date', 'sem data')
      : showDay(new Date(entry.time).toISOString(), locale),
    hours && `${brief(hours, 1)} h`,
    hands && `${number(hands)} ${say('hands', 'mãos')}`,
    entry.notes,
  ];
  return (
    <>
      <span>{titleOf(entry, locale)}</span>
      <strong className={classes('numeric', !isTransfer(entry) && toneOf(entry.net))}>
        {signedMoney(money, entry.net)}
      </strong>
      <span className="muted small">{details.filter(Boolean).join(' · ')}</span>
      <span className="muted small numeric">
        {balance !== undefined && `${say('bankroll', 'banca')} ${money(balance)}`}
      </span>
    </>
  );
}

interface Props {
  revision: number;
  /** Left out for the sample, which is not the player's to change or save. */
  onEdit?: (entry: StoredEntry) => void;
}

export function Entries({ revision, onEdit }: Props): ReactElement {
  const { say, number } = useLocale();
  const [{ search, from }, look] = useRemembered('entries', { search: '', from: 0 });
  const { shown, busy } = useReply(
    useCallback(() => log().page({ search, from, length: PAGE_LENGTH }), [search, from, revision]),
    LABELS,
  );
  const { count = 0, from: start = 0, rows = [] } = shown?.result ?? {};
  const end = start + rows.length;

  async function saveCsv(): Promise<void> {
    const csv = await log().csv();
    if (csv) download('ficha-sessions.csv', 'text/csv', csv);
  }

  return (
    <div className="stack" aria-busy={busy}>
      <div className="row entry-tools" data-own-undo>
        <TextField
          hideLabel
          type="search"
          label={say('Search the log', 'Buscar no registro')}
          placeholder={say('Venue, date or note', 'Local, data ou nota')}
          value={search}
          onChange={(text) => look({ search: text, from: 0 })}
        />
        {onEdit && (
          <Button
            icon={FileSpreadsheet}
            label={say('Save as CSV', 'Salvar CSV')}
            onPress={() => void saveCsv()}
          />
        )}
      </div>
      {shown && count === 0 && (
        <p className="muted">
          {say('No entry has those words.', 'Nenhum lançamento tem essas palavras.')}
        </p>
      )}
      <ul className="entries">
        {rows.map((row) => (
          <li key={row.entry.id}>
            {onEdit ? (
              <button className="entry" onClick={() => onEdit(row.entry)}>
                <EntryLine {...row} />
              </button>
            ) : (
              <div className="entry">
                <EntryLine {...row} />
              </div>
            )}
          </li>
        ))}
      </ul>
      {count > PAGE_LENGTH && (
        <div className="row spread">
          <Button
            icon={ChevronLeft}
            label={say('Newer', 'Recentes')}
            isDisabled={start === 0}
            onPress={() => look({ search, from: start - PAGE_LENGTH })}
          />
          <span className="muted small numeric">
            {number(start + 1)}–{number(end)} {say('of', 'de')} {number(count)}
          </span>
          <Button
            icon={ChevronRight}
            label={say('Older', 'Antigos')}
            isDisabled={end === count}
            onPress={() => look({ search, from: end })}
          />
        </div>
      )}
    </div>
  );
}
