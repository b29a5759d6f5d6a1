// Each returns what to tell the user.
import type { Locale } from '../../src/i18n/locale.js';
import { KINDS, parseSaved, withItems } from '../saved/format.js';
import { STORE_FAULTS, storedText, updateSaved } from '../saved/store.js';
import { askToPersist } from '../store/database.js';
import { hands } from '../store/hands/client.js';
import { download } from '../ui/download.js';
import { noteBackup } from './backup-state.js';
import { showNewAndKnown } from './words.js';

export async function backUp({ say }: Locale): Promise<string> {
  const zip = await hands().backUp(storedText());
  const now = new Date();
  const day = new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
  const name = `ficha-backup-${day}.zip`;
  download(name, zip.type, zip);
  noteBackup(now.getTime());
  return say(
    `${name} is in your downloads. Keep a copy away from this device.`,
    `${name} está nos seus downloads. Guarde uma cópia fora deste aparelho.`,
  );
}

/** Returns why not, if it could not. */
function restoreSaved(text: string, { say }: Locale): string | undefined {
  const saved = parseSaved(text);
  if (typeof saved === 'string')
    return say(
      'Its saved ranges and prizes could not be read.',
      'Os ranges e prêmios salvos nele não puderam ser lidos.',
    );
  const fault = updateSaved((before) =>
    Object.fromEntries(KINDS.map((kind) => [kind, withItems(before[kind], saved[kind])])),
  );
  return fault && say(...STORE_FAULTS[fault]);
}

export async function restore(file: File, locale: Locale): Promise<string> {
  const { say } = locale;
  const { hands: ofHands, sessions, saved } = await hands().restore(file);
  void askToPersist();
  return [
    say('Restored.', 'Restaurado.'),
    `${say('Hands', 'Mãos')}: ${showNewAndKnown(ofHands, locale)}.`,
    `${say('Sessions', 'Sessões')}: ${showNewAndKnown(sessions, locale)}.`,
    saved && restoreSaved(saved, locale),
  ]
    .filter(Boolean)
    .join(' ');
}
