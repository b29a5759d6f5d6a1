// Players who are listed with a stack, and marked as out: struck through, crossed or said to be.
import { plainWords } from './headings.js';

const LONGEST = 300;
/** As chats write it. One tilde alone, as in "~31k", means "about". */
const STRUCK = /~~?[^\s~](?:[^~]*[^\s~])?~~?|<(s|del|strike)>.*<\/\1>/g;
const CROSS = /[❌❎✖✗✘🚫⛔]|\u0336/u;
/** These also adorn nicknames, so they count only after the stack. */
const SKULL = /[💀☠⚰🪦]/u;
const PLAINLY =
  'eliminated|eliminad[oa]|elim|busted|busto|knocked out|caiu|quebrou|saiu|bustou|desistiu';
const WORD = `${PLAINLY}|out|bust|fora|finished|dead|rip|ko'?e?d|cai|caí`;
const SAID = new RegExp(
  String.raw`^[^\p{L}\d]*(?:(?:j[aá]|foi|t[aáoô]|est[aá]|is|was|got|just|now|already|status:?) )*(?:${WORD})(?![\p{L}\d])`,
  'iu',
);
/** "Caio (out)", "Caio - fora", "Caio eliminado" and "Out: Caio", but not "All Out". */
const IN_NAME = new RegExp(
  String.raw`[(\[](?:${WORD}|x)(?: [^)\]]*)?[)\]]|[-–—:,] ?(?:${PLAINLY}|out|fora)$(?<=[ :,]\p{L}+)|\S (?:${PLAINLY})(?: (?:with|com))?$|^(?:${WORD})(?::| [-–—]) `,
  'iu',
);
const ENDS_IN_OUT = /(?<![Ss]itting|SITTING) (?:out|OUT|fora|FORA)$|^(?:OUT|FORA) /;
/** "Out of hand" is still in, "busted Caio" is about another, and "caiu de 20k" is a fall. */
const OF_SOMETHING_ELSE = /^ (?:of (?:hand|\d)|da mão|\p{Lu}\p{Ll})|\d{3}|\d ?[km]\b/u;

/** Whether what follows a stack, or stands in a cell beside it, says that the player is out. */
export function tellsOut(remark: string): boolean {
  const text = remark.slice(0, LONGEST);
  const said = SAID.exec(text);
  if (said) return !OF_SOMETHING_ELSE.test(text.slice(said[0].length));
  return CROSS.test(text) || SKULL.test(text);
}

/** `before` is the text up to the stack, and `after` what follows it. */
export function isMarkedOut(before: string, stack: string, after: string): boolean {
  const whole = (before + stack + after).slice(0, LONGEST);
  const standing = whole.replace(STRUCK, ' ');
  // "Bia ~31k~ 35k" corrects a stack.
  if (standing !== whole && !(/\p{L}{2}/u.test(standing) && /(?<!\p{L})\d/u.test(standing)))
    return true;
  const name = before
    .slice(0, LONGEST)
    .replace(/[\s:=,;–—-]+$/, '')
    .replaceAll('\t', ' - ');
  return (
    CROSS.test(name + stack) ||
    SKULL.test(stack) ||
    IN_NAME.test(name) ||
    ENDS_IN_OUT.test(name) ||
    /^[\s([]*x[)\]]?$/i.test(after) ||
    tellsOut(after)
  );
}

const ASKS_OUT = new RegExp(`^(?:${WORD})$`);
const ASKS_IN = /^(?:(?:still )?in|active|alive|playing|ativo|vivo|jogando|em jogo|no jogo)$/;
const STATUS = /^(?:status|state|situacao|estado)$/;
const STILL_IN = /^(?:|ok|sitting out|away|ausente|seated|running|registered|ativa|viva|dentro)$/;
const YES = /^(?:yes|sim|[ysx1]|true|[✅✓✔❌]\ufe0f?)$/iu;
const NO = /^(?:no|n[aã]o|[n0]|false|❌)$/iu;

/** What a cell beside the stack says under its heading. A status may be one that is not known. */
export function statusIn(cell: string, heading: string): 'out' | 'unknown' | undefined {
  const asks = plainWords(heading);
  if (ASKS_OUT.test(asks) && YES.test(cell)) return 'out';
  if (ASKS_IN.test(asks) && NO.test(cell)) return 'out';
  const isStatus = STATUS.test(asks);
  // Under "Add-on" or "Paid", a cross only means no.
  if (asks && !isStatus && !/^(?:not|obs)/.test(asks) && !SAID.test(cell)) return undefined;
  if (tellsOut(cell) || (isStatus && /^(?:x|inactive|inativ[oa])$/i.test(cell))) return 'out';
  if (!isStatus) return undefined;
  const words = plainWords(cell);
  return STILL_IN.test(words) || ASKS_IN.test(words) ? undefined : 'unknown';
}
