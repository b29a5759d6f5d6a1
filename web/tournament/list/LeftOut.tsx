import type { ReactElement } from 'react';
import { useLocale } from '../../app/language.js';
import { Notice } from '../../ui/Notice.js';
import type { Tournament } from '../model.js';
import { leftOutNotes } from './words.js';

/** It stands above the figures, since they answer another question than the page that set the table. */
export function LeftOut({ table }: { table: Tournament }): ReactElement | null {
  const notes = leftOutNotes(table, useLocale());
  return notes.length > 0 ? <Notice>{notes.join(' ')}</Notice> : null;
}
