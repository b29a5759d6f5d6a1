// From what a page holds to the question for its command.
import type { Locale } from '../../src/i18n/locale.js';
import type { Inputs } from '../app/address.js';
import type { Question } from '../calculator/protocol.js';
import type { Field, Files, Mode } from './types.js';

export const namesOf = ({ name, also = {} }: Field): string[] => [name, ...Object.keys(also)];

export const fieldsInUse = ({ fields }: Mode, inputs: Inputs): Field[] =>
  fields.filter(({ when }) => when?.(inputs) ?? true);

export function questionOf(mode: Mode, inputs: Inputs, files: Files, locale: Locale): Question {
  const fields = fieldsInUse(mode, inputs);
  const used = Object.fromEntries(fields.flatMap(namesOf).map((name) => [name, inputs[name]]));
  const options: Question['options'] = {};
  for (const [name, text] of Object.entries(mode.ask?.(used) ?? used)) {
    if (text?.trim()) options[name] = text.split('\n').map((item) => item.trim());
  }
  const chosen = fields.flatMap(({ name }) => {
    if (files[name]?.length) options[name] = files[name].map((file) => file.name);
    return files[name] ?? [];
  });
  const { [mode.words ?? '']: words = [], ...flags } = options;
  // Two fields that never show together may share a name. The one in use gives the label.
  const labels = [...mode.fields, ...fields].flatMap(({ name, label, also }) =>
    Object.entries({ [name]: label, ...also }).map(([key, phrase]) => [key, locale.say(...phrase)]),
  );
  return {
    command: mode.command,
    words,
    options: flags,
    files: chosen,
    language: locale.language,
    labels: Object.fromEntries(labels) as Question['labels'],
  };
}
