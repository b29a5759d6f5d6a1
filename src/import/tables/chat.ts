// Messages copied from a chat, each with its time and its sender.
import { DATE, TIME } from './pieces.js';

const STAMP = `(?:(?:${DATE}|today|hoje|yesterday|ontem),? (?:às |at )?${TIME}|${TIME}(?:,? ${DATE})?)`;
/** As WhatsApp copies and exports them: "[21:03, 25/12/2026] Ana: 4,2M". */
const MESSAGE = new RegExp(
  String.raw`^ ?(?:\[${STAMP}\]|${STAMP}(?: -)?) (?:~ ?)?(?:<([^>]{1,60})>|([^:\t]{1,60}):(?= |$))`,
  'i',
);
/** Telegram and Discord put the sender on a line above the message. */
const SENDER_ABOVE = new RegExp(String.raw`^([^:\t]{1,60})(?:, \[${STAMP}\]| — ${STAMP}):?$`, 'i');

const OWN_WORDS =
  "eu tenho to tô estou aqui com meu fiquei agora uns stack é i im i’m i'm am have got at on my is me about now";
const OWN_STACK = new Set(OWN_WORDS.split(' '));

/** A line's sender and what they wrote on it, if it starts a message. */
export function readMessage(line: string): { sender: string; text: string } | undefined {
  const match = MESSAGE.exec(line) ?? SENDER_ABOVE.exec(line);
  if (!match) return undefined;
  return { sender: match[1] ?? match[2], text: line.slice(match[0].length).trim() };
}

/** Whether the words before an amount are those of a sender who gives their own: "tô com", "I have". */
export const speaksOfSelf = (words: string): boolean =>
  words
    .toLowerCase()
    .split(/[ ,:]+/)
    .every((word) => !word || OWN_STACK.has(word));
