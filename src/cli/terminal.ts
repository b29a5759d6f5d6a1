import type { Terminal } from '../report/layout.js';

const WIDEST_PARAGRAPH = 100;

export function terminalOf(stream: NodeJS.WriteStream): Terminal {
  if (!stream.isTTY) return { colour: false, width: Infinity };
  return { colour: stream.hasColors(), width: Math.min(stream.columns || 80, WIDEST_PARAGRAPH) };
}
