// The hands to review: files, or pasted text. Neither goes into the address.
import type { ReactElement } from 'react';
import { useLocale } from '../../app/language.js';
import { FileDrop } from '../../controls/FileDrop.js';
import { AS_TYPED, Labelled } from '../../controls/Labelled.js';
import { LostFiles, OWN } from '../../money/LostFiles.js';
import type { ControlProps, Field } from '../../page/types.js';
import cash from '../../../docs/examples/hands/cash.txt?raw';
import sitAndGo from '../../../docs/examples/hands/sit-and-go.txt?raw';

export const EXAMPLE_FILES = [new File([cash], 'cash.txt'), new File([sitAndGo], 'sit-and-go.txt')];

const NO_SETTINGS = { paths: '', hero: '', tournament: '', encoding: '' };

/** The text behind a file that was made from a paste. It outlives a visit to another page. */
const pastes = new WeakMap<File, string>();

function Control(props: ControlProps): ReactElement {
  const { field, files, setFiles, change, problem } = props;
  const { say } = useLocale();
  const example = files.length === 0 || files === EXAMPLE_FILES;
  const pasted = pastes.get(files[0]);
  const chosen = example || pasted !== undefined ? [] : files;

  function replace(next: File[]): void {
    setFiles(next.length > 0 ? next : EXAMPLE_FILES);
    change({ ...NO_SETTINGS, paths: next.length > 0 ? OWN : '' });
  }

  function paste(text: string): void {
    // The mark says that the text is UTF-8, so nothing is guessed.
    const file = new File(['\ufeff', text], say('pasted text', 'texto colado'));
    pastes.set(file, text);
    if (pasted !== undefined && text) setFiles([file]);
    else replace(text ? [file] : []);
  }

  const privacy = say(
    'Text files or zips, with any tournament summaries. They are read here, and never leave this device.',
    'Arquivos de texto ou zips, com os resumos de torneio. Eles são lidos aqui e nunca saem deste aparelho.',
  );
  let hint = example ? `${say('An example is shown.', 'Este é um exemplo.')} ${privacy}` : privacy;
  if (chosen.length > 0) {
    hint = say(
      'More files are added to these, and a repeated hand counts once. They never leave this device.',
      'Novos arquivos se somam a estes, e uma mão repetida conta uma vez. Eles nunca saem deste aparelho.',
    );
  }
  return (
    <div className="stack">
      {example && <LostFiles {...props} none={NO_SETTINGS} />}
      <Labelled
        label={say(...field.label)}
        hint={hint}
        error={pasted === undefined ? problem?.message : undefined}
      >
        {(links) => (
          <FileDrop
            {...links}
            multiple
            files={chosen}
            onFiles={(more) => (chosen.length > 0 ? setFiles([...chosen, ...more]) : replace(more))}
          />
        )}
      </Labelled>
      {chosen.length > 0 ? (
        <button className="add" onClick={() => replace([])}>
          {say('Remove these files', 'Retirar estes arquivos')}
        </button>
      ) : (
        <Labelled
          label={say('Or paste a hand', 'Ou cole uma mão')}
          error={pasted === undefined ? undefined : problem?.message}
        >
          {(links) => (
            <textarea
              {...links}
              {...AS_TYPED}
              rows={2}
              placeholder="PokerStars Hand #…"
              value={pasted ?? ''}
              onChange={({ target }) => paste(target.value)}
            />
          )}
        </Labelled>
      )}
    </div>
  );
}

export const HISTORIES_FIELD: Field = {
  name: 'paths',
  label: ['Hand histories', 'Históricos de mãos'],
  Control,
};
