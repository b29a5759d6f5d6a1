import type { Phrase } from '../../src/i18n/locale.js';

/** Something has yet to be entered, which is no fault. */
export class Unfinished extends Error {
  constructor(readonly prompt: Phrase) {
    super(prompt[0]);
  }
}

/** What `make` gives, or else the prompt for what it lacks. */
export function orPrompt<Value>(make: () => Value): Value | Phrase {
  try {
    return make();
  } catch (error) {
    if (error instanceof Unfinished) return error.prompt;
    throw error;
  }
}
