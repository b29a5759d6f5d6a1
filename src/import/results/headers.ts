// What the headers of a results file mean, in English and Portuguese.
import { findMarkOfMoney, fold } from './cells.js';
import { memoized } from './memo.js';

/** For each thing that a column can hold, its usual headers. An earlier one is preferred. */
const HEADERS = {
  date: 'date, data, start date, data de inicio, start time, date time, data e hora, data hora, session date, date played, session start, started, start, inicio, day, dia, when, month, mes',
  kind: 'variant, kind, type, tipo, game type, session type, tipo de jogo, format, formato, modalidade, category, categoria, game, jogo',
  net: 'net profit, lucro liquido, resultado liquido, net result, my c net won, my currency net won, net won, net winnings, profit, lucro, profit loss, lucro prejuizo, lucro perda, ganho perda, win loss, won lost, p l, pnl, net, liquido, result, resultado',
  netBeforeFee: '',
  outcome: '',
  loss: 'lost, loss, losses, amount lost, prejuizo, prejuizos, perda, perdas',
  buyIn:
    'buy in, buy ins, valor do buy in, valor buy in, buy in amount, bought in, inscricao, valor da inscricao, entrada, entry, entry fee, cacife, in',
  fee: 'fee, rake, taxa, fees, entry fee',
  rebuys:
    'rebuys, rebuy, re entries, re entry, reentradas, reentrada, recompras, reentries rebuys, reentradas recompras, recompra, number of rebuys, number of re entries, numero de rebuys, numero de reentradas, qtd rebuys, qtd reentradas',
  entries: 'bullets, my entries, tiros, balas',
  rebuyCost:
    'rebuy costs, rebuy cost, rebuy amount, total rebuy amount, re entry cost, valor do rebuy, valor dos rebuys, custo de reentradas',
  rebuyPrice: '',
  addOns: 'add on, add ons',
  addOnCost: 'add on costs, add on cost, add on amount, total add on amount, valor do add on',
  addOnPrice: '',
  cost: 'total cost, custo total, total buy in, total buy ins, buy in total, total invested, total investido, invested, investido, investimento, cost, custo, gasto',
  sold: '',
  prize:
    'cash out, cashed out, saida, out, prize, premiacao, premio, prizes, premios, prize won, prize money, valor do premio, payout, my c won, winnings, amount won, won, win, valor ganho, ganhos, ganho, cashed, retorno, return',
  bounties: 'bounties won, bounty won, bounty winnings, bounties, bounty, recompensas',
  expenses: 'expenses, despesas, tips, gorjeta, gorjetas, caixinha',
  stakes: 'stakes, blinds, stake, limite, limites, limit, level, nivel',
  bigBlind: 'big blind, bb size, bb',
  hands:
    'hands, maos, hands played, maos jogadas, total hands, number of hands, numero de maos, n de maos, no de maos',
  handsPerHour: 'hands per hour, maos por hora, hands hour, hands hr',
  hours:
    'hours, horas, hours played, horas jogadas, hrs, duration, duracao, length, time played, tempo de jogo, tempo',
  minutes: 'minutes, minutos, playing minutes, minutes played, mins',
  start:
    'start time, hora de inicio, hora inicio, horario de inicio, hora inicial, session start, time in, start, started, inicio, hora de entrada, entrada, in, from',
  end: 'end time, hora de termino, hora termino, hora de fim, hora fim, horario de termino, hora final, session end, finish time, time out, end, ended, finish, fim, termino, hora de saida, saida, out, to',
  breaks: 'break minutes, break time, break, breaks, pausa, pausas, intervalo',
  currency: 'currency, moeda, currency code',
  player: 'player, jogador, screen name, nick, nickname',
  venue:
    'venue, location, local, site, room, poker room, sala, casino, cassino, club, clube, network, rede, where, onde',
  game: 'game, jogo, variant, variante, game type, tipo de jogo, modalidade, format, formato',
  notes:
    'notes, note, notas, nota, obs, observacoes, observacao, comments, comment, comentarios, description, descricao, memo, tournament, torneio, event, evento',
  deposit: 'deposit, deposits, deposited, deposito, depositos, aporte, aportes',
  withdrawal: 'withdrawal, withdrawals, withdraw, withdrawn, saque, saques, retirada, retiradas',
  transfer: 'transfer, transferencia',
  id: 'ficha id',
};

export type Column = keyof typeof HEADERS;
export const COLUMNS = Object.keys(HEADERS) as Column[];
/** Where each column stands, from 0. */
export type Positions = Partial<Record<Column, number>>;
export type ResultsFormat = 'sharkscope' | 'poker-bankroll-tracker' | 'ficha' | 'sheet';

const REBUY = '(?:rebuys?|recompras?|reentr(?:y|ies|adas?)|reloads?|topups?|recargas?)';
const KNOCKOUT = '(?:p?kos?|knockouts?|bount(?:y|ies|ys)|recompensas?)';
const OF = '(?:d[eoa]s?|of|per|por|com|em|from|in)?';
const EXPENSE = `(?:travel|trip|transporte?|flights?|hotel|lodging|food|meals|drinks|parking|gas|uber|taxi|viage(?:m|ns)|passage(?:m|ns)|hospedagem|alimentacao|comida|bebidas?|estacionamento|gasolina|(?:dealer)?tips?|expense|despesa)`;

/** The start of a header that counts something: "Nº de", "Qty", "# of". */
export const NUMBER_OF = `(?:(?:number|numero|num|nr|no?|qtde?|qty|quantidade)${OF}|of)`;

const whole = (...forms: string[]): RegExp => new RegExp(`^(?:${forms.join('|')})$`);
const countOf = (thing: string): RegExp =>
  whole(`(?:${NUMBER_OF})?${thing}`, `${thing}(?:count|qty|qtde?)`);
const spentOn = (thing: string): RegExp =>
  whole(
    `(?:total)?(?:valor|custo|preco|gasto|price|cost)(?:total|unitario)?${OF}${thing}`,
    `(?:total)?${thing}(?:costs?|amount|price|value|spent|each)`,
  );

/** Headers that players put together from a few words. They come after the usual ones. */
const COMPOSED: Partial<Record<Column, RegExp>> = {
  rebuys: countOf(REBUY),
  rebuyCost: spentOn(REBUY),
  addOns: countOf('addons?'),
  addOnCost: spentOn('addons?'),
  entries: countOf('(?:bullets|tiros|balas)'),
  bounties: whole(
    `${KNOCKOUT}(?:won|winnings?|prizes?|money|cash|earn(?:ed|ings)|collected|ganh[oa]s?|recebid[oa]s?)`,
    `(?:premios?|premiacao|ganhos?|winnings|won)${OF}${KNOCKOUT}`,
  ),
  expenses: whole(
    `${EXPENSE}(?:costs?|expenses?)?`,
    `(?:gastos?|despesas?|custos?)${OF}${EXPENSE}`,
  ),
};

/** Exports whose headers have meanings of their own: SharkScope's "Stake" is a buy-in. */
const EXPORTS: { format: ResultsFormat; marks: string[]; headers: Partial<typeof HEADERS> }[] = [
  {
    format: 'sharkscope',
    marks: ['network, rede', 'game id, id do jogo', 'stake', 'rake'],
    headers: {
      date: HEADERS.date,
      net: 'result including rake, resultado incluindo rake',
      netBeforeFee: 'result, resultado',
      buyIn: 'stake',
      fee: 'rake',
      rebuys: 'reentries rebuys, reentradas recompras',
      currency: HEADERS.currency,
      player: HEADERS.player,
      venue: 'network, rede',
      game: 'game, jogo',
      notes: 'name, nome',
    },
  },
  {
    format: 'poker-bankroll-tracker',
    marks: ['starttime', 'variant', 'netprofit'],
    headers: {
      date: 'starttime',
      kind: 'variant',
      net: 'netprofit',
      buyIn: 'buyin',
      rebuyCost: 'rebuycosts',
      addOnCost: 'addoncosts',
      sold: 'sharesincomings',
      bigBlind: 'bigblind',
      handsPerHour: 'handsperhour',
      minutes: 'playingminutes',
      currency: 'currency',
      venue: 'location',
      game: 'game',
      notes: 'sessionnote',
    },
  },
];

const LONGEST_HEADER = 100;

/** Full-width letters and signs, as East Asian keyboards type them, become the usual ones. */
export const plainWidth = (header: string): string => header.normalize('NFKC');

/** A header without its case, accents, punctuation and spaces. */
export const headerKey = (header: string): string => fold(header).replace(/[^\p{L}\d]/gu, '');

/** A remark that makes a column something other than a row's own money: "(bb)", "(x1000)". */
const OTHER_UNIT =
  /^(?:bb|big|acum|cumul|running|k$|mil|thous|x ?1|'?000|cents?$|centavos|buy.?ins$|bis?$|per |por |(?:em|in) (?:bb|mil|thous|cent))|\/ ?(?:h|100)/i;

/** Also without a currency or a remark in brackets, unless that says it is no sum of money. */
export function plainKey(header: string): string {
  if (header.length > LONGEST_HEADER || header.includes('%')) return '';
  const text = header.replace(/[([]([^)\]]*)[)\]]/g, (all, remark: string) =>
    OTHER_UNIT.test(remark.trim()) ? all : '',
  );
  const mark = findMarkOfMoney(text);
  const at = mark ? text.toLowerCase().lastIndexOf(mark.toLowerCase()) : -1;
  if (!mark || at < 0) return headerKey(text);
  return headerKey(
    text.slice(0, at).replace(/(?<!buy.)\b(?:em|in) $/i, '') + text.slice(at + mark.length),
  );
}

export interface Header {
  format: ResultsFormat;
  /** For each column, the places whose header would fit it, best first. */
  candidates: Partial<Record<Column, number[]>>;
}

const keysOf = memoized((names) => names.replaceAll(' ', '').split(','));

export function matchHeader(typed: string[]): Header {
  const cells = typed.map((cell) => (/^[-(\p{Sc}]*\d|^$/u.test(cell) ? '' : plainWidth(cell)));
  const places = new Map<string, number>();
  for (const keyOf of [(cell: string) => (cell.includes('%') ? '' : headerKey(cell)), plainKey]) {
    cells.forEach((cell, at) => {
      const key = cell && keyOf(cell);
      if (key && !places.has(key)) places.set(key, at);
    });
  }
  const find = (names: string): number[] =>
    keysOf(names)
      .map((key) => places.get(key))
      .filter((at) => at !== undefined);
  const known = EXPORTS.find(({ marks }) => marks.every((names) => find(names).length > 0));
  const composed = (column: string): number[] => {
    const form = known ? undefined : COMPOSED[column as Column];
    return form ? [...places].flatMap(([key, at]) => (form.test(key) ? at : [])) : [];
  };
  const entries = Object.entries(known?.headers ?? HEADERS)
    .map(
      ([column, names]) => [column, [...new Set([...find(names), ...composed(column)])]] as const,
    )
    .filter(([, found]) => found.length > 0);
  return { format: known?.format ?? 'sheet', candidates: Object.fromEntries(entries) };
}

/** Whether a profit can be worked out from these columns. */
export function givesResults(positions: Partial<Record<Column, unknown>>): boolean {
  return (positions.net ?? positions.netBeforeFee ?? positions.prize) !== undefined;
}

/** The place of the first header with one of these names, or -1. */
export function findHeader(cells: string[], names: RegExp): number {
  return cells.findIndex((cell) => names.test(plainKey(cell)));
}

export const NOTES = /^(?:not[ea]|obs|comm?ent|anota|descri|memo|remark|detal|detail|sessionnote)/;
export const PLACES = /^(?:place|posi|finish|coloca|rank|lugar|entrants|field|participantes)/;
/** Money that does not say what it is. */
export const AMOUNT = /^(?:amount|value|valor|quantia|montante)$/;
export const CASH_OUT = /^(?:cash(?:ed)?out|saida|out)$/;
export const EVENTS = /^(?:tourn|torneio|event|mtt)/;

/** The columns that hold money. */
export const MONEY_COLUMNS = [
  'net',
  'netBeforeFee',
  'loss',
  'buyIn',
  'fee',
  'rebuyCost',
  'rebuyPrice',
  'addOnCost',
  'addOnPrice',
  'cost',
  'sold',
  'prize',
  'bounties',
  'expenses',
] as const;
/** The columns that describe a result and change none of its money. Each may also be read as another. */
export const TEXT_COLUMNS: readonly string[] = ['venue', 'game', 'notes', 'id'] satisfies Column[];

/** The places that are read for a row's figures. */
export const figurePlaces = (positions: Positions): number[] =>
  COLUMNS.flatMap((column) => (TEXT_COLUMNS.includes(column) ? [] : (positions[column] ?? [])));

export const COUNT_COLUMNS = ['rebuys', 'addOns', 'entries'] as const;
export type AmountColumn = (typeof MONEY_COLUMNS | typeof COUNT_COLUMNS)[number];
