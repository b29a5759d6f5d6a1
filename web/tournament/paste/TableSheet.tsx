import type { ReactElement } from 'react';
import { tournamentStore } from '../store.js';
import { withPaste } from './apply.js';
import { PasteSheet, type PasteSheetProps } from './PasteSheet.js';

/** The sheet for the whole table. What it replaces is one step to undo. */
export const TableSheet = (props: Pick<PasteSheetProps, 'text' | 'onClose'>): ReactElement => (
  <PasteSheet
    {...props}
    kind="stacks"
    onUse={(paste, bounty) => tournamentStore.set((table) => withPaste(table, paste, bounty))}
  />
);
