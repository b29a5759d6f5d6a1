import { transferHandlers } from 'comlink';
import { FichaError, type Warning } from '../../src/base/error.js';

/** Lets an error keep its code and details between a page and its worker. Both must call it. */
export function carryErrors(): void {
  const usual = transferHandlers.get('throw');
  if (!usual) return;
  transferHandlers.set('throw', {
    canHandle: (thrown): thrown is { value: unknown } => usual.canHandle(thrown),
    serialize(thrown: { value: unknown }) {
      if (!(thrown.value instanceof FichaError)) return usual.serialize(thrown);
      const { code, details } = thrown.value;
      return [{ problem: { code, details } }, []];
    },
    deserialize(sent: { problem?: Warning }) {
      if (sent.problem) throw new FichaError(sent.problem.code, sent.problem.details);
      return usual.deserialize(sent);
    },
  });
}
