import { useId, useRef, useState, type ReactElement, type ReactNode } from 'react';
import type { Inputs } from '../app/address.js';
import { useLocale } from '../app/language.js';
import type { ControlProps } from '../page/types.js';
import { Icon } from '../views/Icon.js';
import { PasteDrawer } from './PasteDrawer.js';

interface Props extends Pick<ControlProps, 'inputs' | 'change' | 'problem'> {
  kind: 'stacks' | 'prizes';
  title: string;
  hint?: string;
  /** The inputs that leave the list empty, if it can be. */
  cleared?: Inputs;
  children: (parts: { messageId: string; pasteTable: (text: string) => void }) => ReactNode;
}

/** What surrounds the stacks or the prizes: a title, pasting, clearing, and the message. */
export function ListFrame(props: Props): ReactElement {
  const { kind, title, hint, cleared, inputs, change, problem, children } = props;
  const { say } = useLocale();
  const id = useId();
  const opener = useRef<HTMLButtonElement>(null);
  const [pasted, setPasted] = useState<string>();
  const [before, setBefore] = useState<Inputs>();
  const names = Object.keys(cleared ?? {});
  const empty = names.every((name) => !inputs[name]?.trim());
  const undo = empty ? before : undefined;
  const clearing = undo ? say('Undo', 'Desfazer') : say('Clear', 'Limpar');
  const message = problem?.message ?? hint;

  function clear(): void {
    setBefore(undo ? undefined : Object.fromEntries(names.map((name) => [name, inputs[name]])));
    change(undo ?? cleared ?? {});
  }

  return (
    <div className="list-frame" role="group" aria-labelledby={id}>
      <div className="row list-head">
        <h2 id={id}>{title}</h2>
        {cleared && (undo || !empty) && (
          <button className="quiet" aria-label={`${clearing}: ${title}`} onClick={clear}>
            {clearing}
          </button>
        )}
        <button
          ref={opener}
          className="quiet"
          aria-label={`${say('Paste', 'Colar')}: ${title}`}
          aria-expanded={pasted !== undefined}
          onClick={() => setPasted(pasted === undefined ? '' : undefined)}
        >
          <Icon name="upload" />
          {say('Paste', 'Colar')}
        </button>
      </div>
      {pasted !== undefined && (
        <PasteDrawer
          key={pasted}
          {...{ kind, pasted, change }}
          blinds={inputs.blinds}
          close={() => {
            setPasted(undefined);
            opener.current?.focus();
          }}
        />
      )}
      {children({ messageId: `${id}-message`, pasteTable: setPasted })}
      {message && (
        <p id={`${id}-message`} className={problem ? 'hint fault' : 'hint'}>
          {message}
        </p>
      )}
    </div>
  );
}
