// Words that say what the number beside them counts: "5000 in chips", "bounty $5".
import { isFigure, type Figure, type Piece } from './piece.js';

const CHIPS = /^(?:chips?|fichas?|stack)$/i;
const LABEL =
  /^(?:bount(?:y|ies)|p?kos?|knockouts?|recompensas?|re-?buys?|add-?ons?|re-?entr(?:y|ies|adas?)|hands|mãos|min(?:s|utes|utos)?|hours?|horas?|years|anos|total|level|nível|ante|up|down)$/i;

/** Which of the amounts on either side of a word like "bounty" it speaks of. */
function labelled(before?: Figure, after?: Figure): Figure | undefined {
  if (!before || !after) return before ?? after;
  const [first, second] = [before.amount, after.amount];
  if (!first.currency !== !second.currency) return first.currency ? before : after;
  return first.value < second.value ? before : after;
}

/** Joins each label to its amount. Before a line's first number, "Ko" or "Min" is a name. */
export function joinLabels(text: string, pieces: Piece[]): Piece[] {
  const joined: Piece[] = [];
  const open = (piece: Piece | undefined, label: Piece): Figure | undefined =>
    isFigure(piece) &&
    piece.kind === 'amount' &&
    !piece.isChips &&
    piece.inBrackets === label.inBrackets
      ? piece
      : undefined;
  let hasFigure = false;
  for (let at = 0; at < pieces.length; at++) {
    const piece = pieces[at];
    const isChips = CHIPS.test(piece.text);
    hasFigure ||= isFigure(piece);
    if (!isChips && !LABEL.test(piece.text)) {
      joined.push(piece);
      continue;
    }
    const back = /^(?:in|em|de)$/i.test(joined.at(-1)?.text ?? '') ? 2 : 1;
    const ahead = /^[:=]$/.test(pieces[at + 1]?.text ?? '') ? 2 : 1;
    const [before, next] = [open(joined.at(-back), piece), open(pieces[at + ahead], piece)];
    const mayFollow = hasFigure || (isChips ? ahead === 2 && at > 0 : next?.amount.currency);
    const after = mayFollow ? next : undefined;
    const choice = isChips ? (before ?? after) : labelled(before, after);
    const figure = (ahead === 2 ? after : undefined) ?? choice;
    if (!figure) {
      joined.push(piece);
      continue;
    }
    if (figure === before) joined.length -= back;
    else at += ahead;
    const [start, end] = [Math.min(figure.start, piece.start), Math.max(figure.end, piece.end)];
    const kind = isChips ? 'amount' : 'note';
    joined.push({ ...figure, kind, isChips, start, end, text: text.slice(start, end) });
    hasFigure = true;
  }
  return joined;
}
