// What the words in a row say of it: a total, money that was not played for, a win or a loss.
import { fold } from './cells.js';

/** `bare` says nothing else, as "Pix deposit"; `opening` starts a longer text; `mention` is in one. */
export type Strength = 'bare' | 'opening' | 'mention';

export interface Label {
  of: 'total' | 'ledger';
  strength: Strength;
}

const LONGEST_LABEL = 200;
export const wordList = (words: string): string =>
  `\\b(?:${words.trim().replace(/,\s+/g, '|')})\\b`;

const LEDGER = new RegExp(
  wordList(`deposit(?:s|ed|os?|ei)?, withdraw(?:als?|n|s)?, withdrew, saques?, saquei, retiradas?,
    transfer(?:s|red|encias?)?, aportes?, rake ?back, cash ?back, bonus(?:es)?, jackpot(?=/),
    casino games, blackjack, roulette, roleta, slots, sports? ?bet(?:s|ting)?, apostas?, costs?,
    expenses?, despesas?, custos?, (?:saldo|banca) inicial,
    (?:starting|opening|initial) (?:balance|bankroll),
    (?:pix|ted) (?:pr[oa]|para|d[oa]) (?:[oa] )?(?:site|banco)`),
);
const TOTAL = new RegExp(
  wordList(`(?:sub-?)?tota(?:l|ls|is), soma, somatorio, sum, media, average, avg, overall,
    (?:saldo|resultado) (?:final|geral)`),
);
/** Words that add nothing to such a label: periods, means of payment, rooms, what was summed. */
const FILLER = new RegExp(
  wordList(`a, o, the, of, to, from, for, via, in, on, by, de, do, da, no, na, em, para, por, pelo,
    grand, sub, geral, final, all, month(?:ly)?, week(?:ly)?, year(?:ly)?, day, daily, ytd, q, mes,
    mensal, semana, semanal, ano, anual, dia, first, initial, inicial, reload, welcome, payout,
    bank, banco, pix, card, cartao, skrill, neteller, paypal, crypto, account, conta, bankroll,
    banca, site, pokerstars, stars, gg, ggpoker, acr, profit, net, lucro, liquido, results?,
    resultados?, sessions?, sessoes, r, us, usd, brl, eur, jan(?:uary|eiro)?, feb(?:ruary)?,
    fev(?:ereiro)?, mar(?:ch|co)?, apr(?:il)?, abr(?:il)?, may, maio?, jun(?:e|ho)?, jul(?:y|ho)?,
    aug(?:ust)?, ago(?:sto)?, sep(?:tember)?, set(?:embro)?, oct(?:ober)?, out(?:ubro)?,
    nov(?:ember|embro)?, dec(?:ember)?, dez(?:embro)?`),
  'g',
);

function strengthOf(text: string, words: RegExp): Strength | undefined {
  const found = words.exec(text);
  if (!found) return undefined;
  if (!/\p{L}/u.test(text.split(words).join(' ').replace(FILLER, ''))) return 'bare';
  return /\p{L}/u.test(text.slice(0, found.index).replace(FILLER, '')) ? 'mention' : 'opening';
}

export const saysCashOut = (cell: string): boolean => /^cash[- ]?out$/i.test(cell);
/** Marks a sheet that gives the money paid in and the money taken out a row each. */
export const saysBuyIn = (cell: string): boolean => /^(?:buy[- ]?in|inscri[cç][aã]o)$/i.test(cell);

export function readLabel(cell: string): Label | undefined {
  const text = fold(cell.slice(0, LONGEST_LABEL));
  if (saysCashOut(text)) return { of: 'ledger', strength: 'bare' };
  const total = strengthOf(text, TOTAL);
  if (total === 'bare' || total === 'opening') return { of: 'total', strength: total };
  const ledger = strengthOf(text, LEDGER);
  if (ledger) return { of: 'ledger', strength: ledger };
  return total && { of: 'total', strength: total };
}

const ONLY_KIND = /^(?:(?:cash|ring)(?: ?games?)?|tournaments?|tourneys?|torneios?)$/i;

/** Whether a cell under "Game" says more than that the row is cash, a tournament or a deposit. */
export const namesGame = (cell: string): boolean =>
  !ONLY_KIND.test(cell) && readLabel(cell)?.strength !== 'bare';

const WON =
  /^(?:\+|[wgv]|win(?:ner|ning)?|won|up|profit|gain|green|lucro|ganh(?:o|ei|ou)|vitoria|positivo|positive|credito?|[✅🟢▲↑⬆📈])$/u;
const LOST =
  /^(?:[-−–lpd]|loss|lost|lose|loser|losing|down|red|prejuizo|preju|perd(?:a|i|eu)|derrota|negativo|negative|debito?|[❌🔴▼↓⬇📉])$/u;

/** Only under a header such as "Won?" do these tell an outcome. */
export const YES = /^(?:yes|sim|[ys]|true|verdadeiro)$/i;
export const NO = /^(?:no|n[aã]o|n|false|falso)$/i;

export const isTicked = (cell: string): boolean => YES.test(cell) || /^[x✓✔]$/i.test(cell);

/** 1 for a word such as "Win", -1 for "Loss", and 0 for "Even". */
export function readOutcome(cell: string): number | undefined {
  const word = fold(cell).replace(/[!.]+$/, '');
  if (WON.test(word) || YES.test(word)) return 1;
  if (LOST.test(word) || NO.test(word)) return -1;
  return /^(?:e|b\/?e|even|break.?even|draw|tie|push|empate)$/.test(word) ? 0 : undefined;
}
