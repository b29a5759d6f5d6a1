// Whose hands they are, and how the files are read.
import { useState, type ReactElement } from 'react';
import type { Phrase } from '../../../src/i18n/locale.js';
import type { ReadingTerms } from '../../../src/import/hands/backup.js';
import { useLocale } from '../../app/language.js';
import type { Revert } from '../../play/timeline.js';
import { hands } from '../../store/hands/client.js';
import { namesIn } from '../../store/hands/terms.js';
import { Select, TextField, Toggle } from '../../ui/fields.js';
import { Setting } from '../../ui/Overlay.js';
import { LABELS, timeline, type HandsForm } from './model.js';

const ENCODINGS: [name: string, label: Phrase][] = [
  ['', ['Detect it', 'Detectar']],
  ['utf-8', ['UTF-8', 'UTF-8']],
  ['windows-1252', ['Windows-1252 (Western)', 'Windows-1252 (ocidental)']],
  ['windows-1251', ['Windows-1251 (Cyrillic)', 'Windows-1251 (cirílico)']],
  ['utf-16le', ['UTF-16', 'UTF-16']],
];

interface Props {
  form: HandsForm;
  /** Those in force: a link's, or else the stored ones. */
  terms?: ReadingTerms;
  onFault: (error: unknown) => void;
}

async function store(terms: ReadingTerms, before: ReadingTerms): Promise<Revert> {
  await hands().setReading(terms);
  return () => store(before, terms);
}

/** The names and the short-deck order are kept on the device. A change has every hand read again. */
export function OptionsSetting({ form, terms, onFault }: Props): ReactElement {
  const { say } = useLocale();
  const { encoding, all, hero, tripsBeatStraight } = form.texts;
  const names = terms?.heroes.join('; ') ?? '';
  const [draft, setDraft] = useState<string>();

  function change(changes: Partial<ReadingTerms>): void {
    setDraft(undefined);
    if (!terms) return;
    if (hero || tripsBeatStraight) form.change({ hero: '', tripsBeatStraight: '' });
    store({ ...terms, ...changes }, terms).then((revert) => timeline.add(revert), onFault);
  }
  function keepNames(): void {
    if (draft !== undefined && draft !== names) change({ heroes: namesIn(draft) });
  }

  const parts = [
    names && `${say('You', 'Você')}: ${names}`,
    encoding,
    terms?.tripsBeatStraight && say(...LABELS.tripsBeatStraight),
    all && say(...LABELS.all),
  ];
  return (
    <Setting
      title={say('Options', 'Opções')}
      value={parts.filter(Boolean).join(' · ')}
      onOpenChange={keepNames}
    >
      <TextField
        label={say(...LABELS.hero)}
        value={draft ?? names}
        hint={say(
          'Only if the files do not say who you are. Then give your name on every site, with semicolons between.',
          'Só se os arquivos não dizem quem é você. Nesse caso, informe seu nick em cada site, com ponto e vírgula entre eles.',
        )}
        onChange={setDraft}
        onKeyDown={({ key }) => key === 'Enter' && keepNames()}
      />
      <Select
        {...form.field('encoding')}
        hint={say(
          'For the next files that you add, if names in old ones come out wrong.',
          'Para os próximos arquivos, se os nomes de arquivos antigos saírem errados.',
        )}
        choices={ENCODINGS.map(([name, label]): [string, string] => [name, say(...label)])}
      />
      <Toggle
        label={say(...LABELS.tripsBeatStraight)}
        value={Boolean(terms?.tripsBeatStraight)}
        onChange={(on) =>
          change({ tripsBeatStraight: on, ...(draft !== undefined && { heroes: namesIn(draft) }) })
        }
      />
      <Toggle
        label={say(...LABELS.all)}
        value={Boolean(all)}
        onChange={(on) => form.change({ all: on ? '1' : '' })}
      />
    </Setting>
  );
}
