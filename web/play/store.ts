// A page whose question is files. They stay in memory, and the address holds only the settings.
import type { Texts } from '../page/store.js';

export interface Held {
  /** Empty while the example is shown. */
  files: File[];
  /** The settings came from a link or a reload, which cannot bring their files back. */
  lost: boolean;
}

export type FilesState<Key extends string> = Held & { texts: Texts<Key> };

export function textsOf<Key extends string>(
  inputs: Texts<string>,
  names: readonly Key[],
  dropped: readonly Key[] = [],
): Texts<Key> {
  const texts: Texts<Key> = {};
  for (const name of names) if (!dropped.includes(name)) texts[name] = inputs[name];
  return texts;
}

/** What a link opens. `ofFiles` are the settings that mean nothing once their files are lost. */
export const withoutFiles = <Key extends string>(
  inputs: Texts<string>,
  lost: boolean,
  names: readonly Key[],
  ofFiles: readonly Key[],
): FilesState<Key> => ({ files: [], lost, texts: textsOf(inputs, names, lost ? ofFiles : []) });

/** What a link says in place of the user's files. */
export const markOf = (files: File[]): string | undefined => (files.length > 0 ? 'own' : undefined);
