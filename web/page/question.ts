// From the text in a page's fields to what its calculator reads.
import { inputError } from '../../src/base/problems.js';
import { Arguments } from '../../src/calculators/arguments.js';
import type { Phrase } from '../../src/i18n/locale.js';
import type { Inputs } from '../app/address.js';
import { linesOf } from './inputs.js';
import type { Field, Files } from './types.js';

type Described = Omit<Field, 'Control'>;

export const namesOf = ({ name, also = {} }: Described): string[] => [name, ...Object.keys(also)];

export const fieldsInUse = <Some extends Described>(fields: Some[], inputs: Inputs): Some[] =>
  fields.filter(({ when }) => when?.(inputs) ?? true);

/** Two fields that never show together may share a name. The one in use gives the label. */
export const labelsOf = (fields: Described[], inputs: Inputs): Record<string, Phrase> =>
  Object.fromEntries(
    [...fields, ...fieldsInUse(fields, inputs)].flatMap(({ name, label, also }) =>
      Object.entries({ [name]: label, ...also }),
    ),
  );

/** A line break separates the items of a list, and files go by their names. */
export function argumentsOf(texts: Inputs, files: Files): Arguments {
  const typed = new Map<string, string[]>();
  for (const [name, text] of Object.entries(texts)) {
    if (text?.trim())
      typed.set(
        name,
        linesOf(text).map((item) => item.trim()),
      );
  }
  for (const [name, chosen] of Object.entries(files)) {
    if (chosen?.length)
      typed.set(
        name,
        chosen.map((file) => file.name),
      );
  }
  return new Arguments(typed, (file) =>
    Promise.reject(inputError('file-unreadable', { file, reason: 'ENOENT' })),
  );
}
