// The words that head a column, in English and Portuguese.
import { readQuantity } from '../../base/amounts.js';

const HEADINGS = {
  stacks:
    /^(stacks?|chips?|(stack|chip) ?(size|count)s?|current stack|fichas|pilha)( (in |em )?bbs?)?$/,
  prizes: /^(prizes?|payouts?|premios?|premiacao|pagamentos?)( (each|money|amount|cada))?$/,
  name: /^(players?|names?|player ?name|(screen|user|nick) ?name|nick|jogador(es|a)?|nomes?|apelido)$/,
  place: /^(#|places?|pos|position|rank|finish|from|lugar(es)?|posicao|colocacao|de)$/,
  lastPlace: /^(to|ate)$/,
  seat: /^(seat|table|assento|mesa)$/,
};

export type Role = keyof typeof HEADINGS;

const ROLES = Object.keys(HEADINGS) as Role[];

/** Without case, accents, punctuation or what stands in brackets: "Prêmio (R$):" is "premio". */
export function plainWords(cell: string): string {
  return cell
    .normalize('NFD')
    .toLowerCase()
    .replace(/\([^()]*\)|r\$|\p{M}/gu, '')
    .replace(/[^\p{L}\d#]+/gu, ' ')
    .trim()
    .replace(/^#+ /, '');
}

function roleOf(cell: string): Role | undefined {
  // "% das fichas" and "Chips %" are shares, not stacks.
  const words = plainWords(cell);
  const role = ROLES.find((name) => HEADINGS[name].test(words));
  return role === 'stacks' && cell.includes('%') ? undefined : role;
}

/** The unit that a heading gives to the bare numbers under it. */
export function unitOf(heading = ''): '%' | 'bb' | undefined {
  if (/%|percent|porcent/i.test(heading)) return '%';
  return /\bbbs?\b|big blinds/i.test(heading) ? 'bb' : undefined;
}

/** The roles in a row of headings, or undefined for any other row. */
export function readHeader(cells: readonly string[]): (Role | undefined)[] | undefined {
  if (cells.some((cell) => /\d/.test(cell) && readQuantity(cell))) return undefined;
  const filled = cells.filter(Boolean);
  if (filled.length === 1) {
    // "Prizes" over a list, or "Player Stack" typed with one space.
    const roles = (roleOf(filled[0]) ? filled : filled[0].split(' ')).map(roleOf);
    const isTitle = roles.includes('stacks') !== roles.includes('prizes');
    return isTitle && roles.every(Boolean) ? roles : undefined;
  }
  const roles = cells.map(roleOf);
  return roles.some(Boolean) ? roles : undefined;
}
