// Whose hands they are, and how the files are read.
import type { ReactElement } from 'react';
import type { Phrase } from '../../../src/i18n/locale.js';
import { useLocale } from '../../app/language.js';
import { Message, Select, TextField, Toggle } from '../../ui/fields.js';
import { Setting } from '../../ui/Overlay.js';
import { LABELS, type HandsForm } from './model.js';

const ENCODINGS: [name: string, label: Phrase][] = [
  ['', ['Detect it', 'Detectar']],
  ['utf-8', ['UTF-8', 'UTF-8']],
  ['windows-1252', ['Windows-1252 (Western)', 'Windows-1252 (ocidental)']],
  ['windows-1251', ['Windows-1251 (Cyrillic)', 'Windows-1251 (cirílico)']],
  ['utf-16le', ['UTF-16', 'UTF-16']],
];

export function HeroSetting({ form }: { form: HandsForm }): ReactElement {
  const { say } = useLocale();
  const { hero } = form.texts;
  return (
    <Setting
      title={say(...LABELS.hero)}
      value={hero && `${say('You', 'Você')}: ${hero}`}
      fault={Boolean(form.fault('hero'))}
      onClear={() => form.change({ hero: '' })}
    >
      <TextField {...form.field('hero')} autoFocus />
      <Message
        fault={form.fault('hero')}
        hint={say(
          'If the files do not say who you are. Put semicolons between several.',
          'Se os arquivos não dizem quem é você. Separe vários com ponto e vírgula.',
        )}
      />
    </Setting>
  );
}

export function OptionsSetting({ form }: { form: HandsForm }): ReactElement {
  const { say } = useLocale();
  const { encoding, tripsBeatStraight, all } = form.texts;
  const toggle = (name: 'tripsBeatStraight' | 'all'): ReactElement => {
    const { label, value, onChange } = form.field(name);
    return (
      <Toggle label={label} value={Boolean(value)} onChange={(on) => onChange(on ? '1' : '')} />
    );
  };
  const parts = [
    encoding,
    tripsBeatStraight && say(...LABELS.tripsBeatStraight),
    all && say(...LABELS.all),
  ];
  return (
    <Setting
      title={say('Options', 'Opções')}
      value={parts.filter(Boolean).join(' · ')}
      fault={Boolean(form.fault('encoding'))}
      onClear={() => form.change({ encoding: '', tripsBeatStraight: '', all: '' })}
    >
      <Select
        {...form.field('encoding')}
        choices={ENCODINGS.map(([name, label]): [string, string] => [name, say(...label)])}
      />
      <Message
        fault={form.fault('encoding')}
        hint={say(
          'Choose one if names in old files look wrong.',
          'Escolha uma se os nomes de arquivos antigos saírem errados.',
        )}
      />
      {toggle('tripsBeatStraight')}
      {toggle('all')}
    </Setting>
  );
}
