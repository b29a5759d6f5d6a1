// The words that head a column or a list, in English and Portuguese.
import { readQuantity } from '../../base/amounts.js';
import type { TableKind } from './problems.js';

const HEADINGS = {
  stacks:
    /^((current|total|final) )?(stacks?|chips?|(stack|chip) ?(size|count|stack)s?|((contagem|qtde?|quantidade|total)( de)? )?fichas|pilha)( atual)?( (in |em )?(bbs?|k|chips|fichas))?$/,
  prizes:
    /^(prizes?|payouts?|winnings|(valor do )?premios?|premiac(ao|oes)|pagamentos?)( (each|money|amount|cada|per player|por jogador|usd|brl|eur))?$/,
  name: /^(players?|names?|(player|screen|user|nick) ?name|nick|jogador(es|a)?|nomes?( do jogador)?|apelido)$/,
  place:
    /^(#|no?|places?|pos|position|rank(ing)?|finish|from|lugar(es)?|posicao|colocacao|classificacao|de)$/,
  lastPlace: /^(to|ate)$/,
  seat: /^(seat|table|assento|mesa)$/,
  bigBlinds: /^(bbs?|big blinds|blinds)$/,
  remark: /^(country|pais|nationality|status|notes?|obs)$/,
  otherNumber:
    /^(bount(y|ies)|kos?|knockouts|recompensas?|progress|change|gain|variacao|re ?buys?|add ?ons?|re ?entries|buy ?in|points|pontos|share|parcela)$/,
};

export type Role = keyof typeof HEADINGS;

const ROLES = Object.keys(HEADINGS) as Role[];

const ANY_HEADING = new RegExp(
  `(?:^| )(?:${ROLES.map((role) => HEADINGS[role].source.slice(1, -1)).join('|')})(?: |$)`,
);

/** What may stand beside "Payouts" or "Chip counts" in the title of a list. */
const TITLE_FILLER =
  /\b(the|final|table|remaining|current|official|updated|tournament|structure|distribution|list|estrutura|distribuicao|tabela|mesa|torneio|atuais|atualizad[ao]s?|restantes?|d[aeo]s?)\b/g;

/** Without case, accents, punctuation or what stands in brackets: "Prêmio (R$):" is "premio". */
export function plainWords(cell: string, longest = 200): string {
  const text = cell.slice(0, longest).toLowerCase();
  // Most lines are plain ASCII, which is many times quicker to clean.
  if (!/[^\t -~]|[($#]/.test(text)) return text.replace(/[^a-z\d]+/g, ' ').trim();
  return text
    .normalize('NFD')
    .replace(/\([^()]*\)|r\$|\p{M}/gu, '')
    .replace(/[^\p{L}\d#]+/gu, ' ')
    .replace(/^#+ (?=.)/, '')
    .trim();
}

/** A quick test that spares most lines a closer look. */
export const hasHeadingWord = (text: string): boolean =>
  ANY_HEADING.test(plainWords(text, text.length));

export function roleOf(cell: string): Role | undefined {
  const words = plainWords(cell);
  const role = ROLES.find((name) => HEADINGS[name].test(words));
  // "% das fichas" and "Chips %" are shares, and "Chips +/-" are gains.
  return role === 'stacks' && /%|\+|±|Δ/.test(cell) ? 'otherNumber' : role;
}

/** What a heading adds to the bare numbers under it: a unit, or the "k" of "Chips (k)". */
export function suffixOf(heading = ''): '%' | 'bb' | 'k' | 'M' | undefined {
  if (/%|percent|porcent/i.test(heading)) return '%';
  if (/\bbbs?\b|big blinds/i.test(heading)) return 'bb';
  if (/\b(k|mil|milhares|thousands|x ?1[.,]?000|000s?)\)?:?$/i.test(heading)) return 'k';
  return /\((m|mi|(em |in )?(milhões|millions))\)/i.test(heading) ? 'M' : undefined;
}

/** The roles in a row of headings, or undefined for any other row. */
export function readHeader(cells: readonly string[]): (Role | undefined)[] | undefined {
  const isData = (cell: string): boolean =>
    /\d/.test(cell) && (readQuantity(cell) !== undefined || /^[^(]*\d[.,]?\d[\dkm]/i.test(cell));
  if (cells.filter(Boolean).length < 2 || cells.some(isData)) return undefined;
  const roles = cells.map(roleOf);
  return roles.some((role) => role && role !== 'remark') ? roles : undefined;
}

/** The headings of "Rank Player Chip Count", typed with single spaces. */
export function splitHeadings(text: string): string[] | undefined {
  const words = text.split(/ (?!\()/);
  const headings: string[] = [];
  while (words.length > 0) {
    const phrases = [3, 2, 1].map((count) => words.slice(0, count).join(' '));
    // "Chips BB" is two headings, and "Chips in BB" is one.
    const phrase = phrases.find(
      (text) => roleOf(text) && !/(?<! in| em) (?:bbs?|%)(?: |$)/i.test(text),
    );
    const length = phrase?.split(/ (?!\()/).length;
    if (!length && words[0] !== '%') return undefined;
    headings.push(words.splice(0, length ?? 1).join(' '));
  }
  return headings.length > 1 ? headings : undefined;
}

/** What a list holds, by its title: "Prizes", "Final table chip counts:". */
export function kindOfTitle(text: string): TableKind | undefined {
  const words = plainWords(text).replace(TITLE_FILLER, '').replace(/ +/g, ' ').trim();
  return (['stacks', 'prizes'] as const).find((kind) => HEADINGS[kind].test(words));
}
