// When the last backup was made, and whether it still holds everything.
import { readSetting, writeSetting } from '../saved/settings.js';

function write(name: 'backedUp' | 'changedSinceBackup', value: string): void {
  writeSetting(name, value);
  // The browser tells only other tabs.
  dispatchEvent(new Event('storage'));
}

export function noteBackup(time: number): void {
  write('backedUp', String(time));
  write('changedSinceBackup', '');
}

export const noteChange = (): void => write('changedSinceBackup', '1');
export const hasChanged = (): boolean => Boolean(readSetting('changedSinceBackup'));
export const backupTime = (): number => Number(readSetting('backedUp') ?? -Infinity);

export function onBackupChange(listener: () => void): () => void {
  addEventListener('storage', listener);
  return () => removeEventListener('storage', listener);
}
