import { lazy, Suspense, type ReactElement } from 'react';
import type { HandEditorProps } from '../../poker/HandEditor.js';
import { Nested } from './Nested.js';

const HandEditor = lazy(async () => ({
  default: (await import('../../poker/HandEditor.js')).HandEditor,
}));

/** Of a popover in which a range's tools stand beside its grid. */
export const EDITOR_WIDTH = 720;

const ROOM = <div className="editor-to-come" />;

/** The editor of cards and ranges, which no first answer needs. */
export const LazyHandEditor = (props: HandEditorProps): ReactElement => (
  <Nested fallback={ROOM}>
    <Suspense fallback={ROOM}>
      <HandEditor {...props} />
    </Suspense>
  </Nested>
);
