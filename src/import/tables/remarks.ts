// Lines that are about the tournament, and are nobody's stack or prize.
import { plainWords } from './headings.js';
import { splitPlaces } from './places.js';
import type { TableKind } from './problems.js';

const wordsOf = (list: string): Set<string> => new Set(list.split(/\s+/));

const TOTALS = wordsOf('total totals totais subtotal sum soma');
const STATISTICS = new Set([...TOTALS, ...wordsOf('avg average media medio pool prizepool')]);
/** What is bought or charged, which is nobody's name. */
const CHARGES = wordsOf(`rake taxa taxas fee fees buyin rebuy rebuys addon addons reentry reentries
  reentrada reentradas recompra recompras recarga topup inscricao`);
/** What is taken from the pool before the prizes. Among stacks, these may be nicknames. */
const DEDUCTIONS = new Set([
  ...CHARGES,
  ...wordsOf(`dealer dealers staff house casa club clube admin administracao organizacao tip tips
  gorjeta caixinha jackpot ranking liga league expenses despesas tax imposto`),
]);
/** A summary has one of these, and no words but these and the linking ones. */
const SUMMARY =
  wordsOf(`level nivel blind blinds ante antes buy buyin entries entrants entradas inscritos
  players jogadores left remaining restam restantes faltam fica paid pagos premiados itm
  premiacao arrecadacao arrecadado starting inicial largest smallest maior
  menor rebuys addons rake taxa break intervalo updated atualizado registration registro page pagina
  play jogo prize prizes premio premios pot pote bounty jackpot rebuy addon bubble bolha runners duration duracao ${[...STATISTICS, ...CHARGES].join(' ')}`);
const LINKING = wordsOf(`grand sub geral chips chip fichas stack stacks
  money places lugares next proximo current atual last late bb bbs sb big small k m mil min minutes
  minutos usd brl eur reais count add on ons re in of at for the to and out winner campeao de do da
  em no o a as e para com top up single double triple simples duplo dupla triplo`);

/** Words that only a tournament's name has, and words that a nickname may have too. */
const EVENT =
  /\b(gtd|guaranteed|garantidos?|event|evento|tournament|torneio|etapa|final table|mesa final|chip counts?|(day|dia|flight) \d+[a-z]?|hand #\d+|freeroll|hold ?em|nlhe?|\d max|is the button|payouts|satellite|satelite)\b/;
const EVENT_HINT =
  /\b(\w+day|domingo|sabado|segunda|terca|quarta|quinta|sexta|million|the|grand|week|night|noite|main|daily|weekly|series?|open|cup|copa|liga|league|ranking|circuito|clube?|poker|turbo|hyper|deep ?stack|bounty|pko|roller|special|warm|storm|big|hot|mini|super|mega|home game|championship|campeonato|rodada|round|[a-z]?sop|[a-z]coop|[ew]pt)\b/;

export const TICKET = /\b(?:tickets?|seats?|vagas?|entry|entrada|packages?|pacotes?|ingressos?)\b/i;

const OUT =
  /^(out|bust(ed|o)?|eliminated|finished|eliminad[oa]|fora|caiu|cai|quebrou|saiu|[-–—x]|💀|☠️?|❌)$/i;

/** The words of a row, without its numbers. */
function labelOf(text: string): string[] {
  return plainWords(text.slice(0, 100).replace(/(?:US|R)?\$|[()]/g, ' '))
    .replace(/\b(add|re|buy|top) (?=(?:ons?|buys?|entr\w+|in|up)\b)/g, '$1')
    .split(' ')
    .filter((word) => word && !/^[\d#]/.test(word));
}

function isLabel(text: string, keys: Set<string>): boolean {
  // Most rows start with a name, which settles it.
  const first = /^[\d\s]*([a-z]+)[_ \t]/i.exec(text)?.[1].toLowerCase();
  if (first && !keys.has(first) && !SUMMARY.has(first) && !LINKING.has(first)) return false;
  const words = labelOf(text);
  return (
    words.some((word) => keys.has(word)) &&
    words.every((word) => keys.has(word) || SUMMARY.has(word) || LINKING.has(word)) &&
    !splitPlaces(text).some(({ marked, rest }) =>
      (marked ? /\d/ : /^\P{L}{0,3}\d|^R\$/u).test(rest),
    )
  );
}

export const isTotal = (text: string): boolean => isLabel(text, TOTALS);
/** A total or an average: what a spreadsheet adds below its rows. */
export const isStatistic = (text: string): boolean => isLabel(text, STATISTICS);
/** "Add-on" among stacks, or "Rake" and "Dealers" among prizes. */
export const isCharge = (text: string, kind: TableKind): boolean =>
  isLabel(text, kind === 'prizes' ? DEDUCTIONS : CHARGES);
/** "Level 12", "9 players left", "Stack médio: 52k". */
export const isSummary = (text: string): boolean =>
  /^(?:table|mesa) #?\d{1,3}:?$/i.test(text) || isLabel(text, SUMMARY);

export const namesEvent = (text: string): boolean => EVENT.test(plainWords(text));
export const hintsAtEvent = (text: string): boolean => EVENT_HINT.test(plainWords(text));

/** Whether a word or a cell says that a player is no longer in. */
export const saysOut = (text: string): boolean => OUT.test(text);

/** A sentence: it ends as one does, or has more plain words than any name. */
export function isProse(text: string): boolean {
  const words = text.slice(0, 300).split(' ');
  const plain = words.filter((word) => /^\p{Ll}+[,.:!?]?$/u.test(word)).length;
  return plain > 5 || (plain > 1 && /[.:!?]$/.test(text)) || /\p{L}[!?]$/u.test(text.slice(-2));
}

/** Whether a line with no amount may be a player who lacks one, or whose amount has a slip in it. */
export function mayBeRow(text: string): boolean {
  if (isProse(text) || namesEvent(text) || !/[\p{L}\d]/u.test(text)) return false;
  const words = text.slice(0, 300).split(' ');
  if (/^\D{0,3}\d|\d$/.test(words[words.length - 1])) return true;
  return (
    words.length === 1 || (words.length < 4 && words.every((word) => !/^\p{Ll}{4}/u.test(word)))
  );
}
