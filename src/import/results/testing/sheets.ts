// Writes random results sheets as players keep them, each with the figures that it truly holds.

/** A number from 0 up to 1. */
type Draw = () => number;

export interface Written {
  text: string;
  dateOrder?: 'dmy' | 'mdy';
  /** Each result's day, profit in cents, and big blind. */
  truth: { time?: number; cents: number; bigBlind?: number }[];
  currency?: string;
  /** The warnings that would name what is doubtful in this sheet. */
  doubts: Set<string>;
}

const HEADERS = {
  date: ['Date|Session date|Day', 'Data|Dia'],
  kind: ['Type|Game', 'Tipo|Modalidade'],
  event: ['Tournament|Event|Name', 'Torneio|Evento|Nome'],
  venue: ['Location|Site', 'Local|Clube'],
  stakes: ['Stakes|Blinds', 'Limite|Blinds'],
  hands: ['Hands', 'Mãos'],
  hours: ['Hours|Duration', 'Horas'],
  buyIn: ['Buy-in|Buy In|BUYIN', 'Buy-in|Inscrição'],
  rebuys: ['Rebuys|Re-entries', 'Reentradas|Rebuys'],
  topUp: ['Reload|Top up|Top-ups', 'Recarga|Recargas'],
  rebuyPrice: ['Rebuy price|Rebuy cost', 'Valor rebuy|Preço do rebuy'],
  entries: ['Entries|Games|No. of entries|Bullets', 'Nº de entradas|Qtd|Tiros'],
  bounties: ['KO winnings|KOs won|Bounty prizes', 'Ganhos com KO|Bounties ganhos'],
  expenses: ['Travel|Hotel|Parking', 'Viagem|Gastos com comida'],
  unknown: ['Massage|Insurance|Table charge|Extra', 'Seguro|Massagem|Outros'],
  place: ['Place|Finish position', 'Posição|Colocação'],
  prize: ['Prize|Winnings|Payout', 'Prêmio|Premiação'],
  cashOut: ['Cash out|Cashout', 'Saída|Cash out'],
  word: ['W/L|Outcome|Result|How it went', 'Situação|Resultado|G/P'],
  net: ['Profit|Net|Profit/Loss', 'Lucro|Lucro líquido'],
  amount: ['Amount', 'Valor'],
  balance: ['Bankroll|Running total', 'Banca|Acumulado'],
  notes: ['Notes|Comments', 'Obs|Notas'],
};
type Name = keyof typeof HEADERS;

const WORDS = {
  note: [
    'ran well|deposit bonus cleared|Rakeback paid for it|Total disaster|"Big Al" ran hot|tired, left early|average table|bonus|lost AA; tilt|two\nlines',
    'mesa boa|Depositei 100 para jogar|bônus liberado|Saque amanhã|"Zé" deu sorte|cansado, saí cedo|total tilt|média de fichas',
  ],
  event: [
    'Big 11|Depositors Special|Bonus Hunt|Total KO|Sunday Storm',
    'Bônus da Casa|Total KO|Mega 50k|Noturno',
  ],
  venue: ['Aria|PokerStars|Home game', 'H2 São Paulo|GGPoker|Clube'],
  ledger: ['Deposit|Withdrawal|Rakeback|Deposit via Skrill', 'Depósito|Saque|Bônus|Depósito Pix'],
  transfer: ['Sent to Stars|From savings', 'Pix pro site|Mandei pro clube'],
  bullets: ['2 bullets|rebought once', '2 tiros|fiz rebuy'],
  title: ['My poker, 2026|Results|Name;Ana', 'Meus resultados|Poker 2026'],
  total: ['Total|TOTAL:|Grand total', 'Total|Soma|Total geral'],
};
const STAKES = Object.entries({
  NL25: 0.25,
  '1/2': 2,
  '5c/10c': 0.1,
  '0.25/0.50': 0.5,
  '2-5 NLH': 5,
});
const CURRENCIES = Object.entries({
  USD: '$',
  BRL: 'R$',
  EUR: '€',
  GBP: '£',
  SEK: 'SEK',
  USDT: 'USDT',
  CAD: 'C$',
});

const LOCALES = ['en-US', 'pt-BR'];
const NUMBERS = LOCALES.map(
  (locale) => new Intl.NumberFormat(locale, { minimumFractionDigits: 2 }),
);
const DATES = LOCALES.map((locale) =>
  ([undefined, 'short', 'medium', 'full'] as const).map(
    (dateStyle) => new Intl.DateTimeFormat(locale, { dateStyle, timeZone: 'UTC' }),
  ),
);

class Writer {
  readonly doubts = new Set<string>();
  readonly brazil: boolean;
  readonly currency?: [code: string, sign: string];
  readonly signInHeader: boolean;
  readonly dateStyle: number;
  private readonly moneyStyle: {
    grouped: boolean;
    cents: boolean;
    brackets: boolean;
    after: boolean;
  };

  constructor(private readonly draw: Draw) {
    this.brazil = this.chance(0.5);
    this.currency = this.chance(0.7) ? this.pick(CURRENCIES) : undefined;
    this.signInHeader = this.chance(0.3);
    this.dateStyle = this.below(5);
    const [grouped, cents, brackets, after] = [0.6, 0.6, 0.15, 0.15].map((odds) =>
      this.chance(odds),
    );
    this.moneyStyle = { grouped, cents, brackets, after };
  }

  chance = (odds: number): boolean => this.draw() < odds;
  below = (count: number): number => Math.floor(this.draw() * count);
  pick = <Item>(items: readonly Item[]): Item => items[this.below(items.length)];
  word = (choices: string[]): string => this.pick(choices[Number(this.brazil)].split('|'));

  money(cents: number): string {
    const { grouped, cents: always, brackets, after } = this.moneyStyle;
    const plain = NUMBERS[Number(this.brazil)].format(Math.abs(cents) / 100);
    const whole = grouped ? plain : plain.replace(/[.,](?=\d{3})/g, '');
    const digits = always || cents % 100 ? whole : whole.slice(0, -3);
    const sign = this.signInHeader ? undefined : this.currency?.[1];
    const gap = this.brazil ? '\u00a0' : '';
    const amount = !sign ? digits : after ? `${digits} ${sign}` : sign + gap + digits;
    return cents >= 0 ? amount : brackets ? `(${amount})` : `-${amount}`;
  }

  date(time: number): string {
    const format = DATES[Number(this.brazil)].at(this.dateStyle);
    return format?.format(time) ?? new Date(time).toISOString().slice(0, 10);
  }
}

function chooseColumns({ chance, below, pick }: Writer, cash: boolean): Name[] {
  const some = (odds: Partial<Record<Name, number>>): Name[] =>
    (Object.keys(odds) as Name[]).filter((name) => chance(odds[name] ?? 0));
  const again: Name[][] = [[], [], [], [], ['rebuys'], ['rebuys'], ['rebuys']];
  again.push(cash ? ['topUp'] : ['entries'], cash ? [] : ['rebuys', 'rebuyPrice']);
  let money: Name[] = [
    'buyIn',
    ...pick(again),
    cash ? 'cashOut' : 'prize',
    ...some({ bounties: cash ? 0 : 0.15, expenses: 0.1, unknown: 0.05, place: cash ? 0 : 0.2 }),
    ...some({ net: 0.3 }),
  ];
  if (cash && chance(0.6)) money = [...some({ word: 0.2 }), chance(0.2) ? 'amount' : 'net'];
  const names = [
    ...some({ date: 0.9, kind: 0.4, venue: 0.3 }),
    ...some(cash ? { stakes: 0.8, hands: 0.5, hours: 0.5 } : { event: 0.7 }),
    ...money,
    ...some({ balance: 0.15, notes: 0.6 }),
  ];
  if (chance(0.2)) names.push(...names.splice(below(names.length), 1));
  return names;
}

function save(writer: Writer, table: string[][]): string {
  const { chance, pick, brazil, doubts } = writer;
  const separator = pick(brazil ? [';', ';', '\t', ','] : [',', ',', '\t', ';']);
  const [quoteAll, byHand, gaps] = [chance(0.15), chance(0.2), chance(0.3)];
  const quoted = (cell: string): string => {
    // By hand, nobody quotes an amount or doubles a quote.
    const plain =
      byHand && (/\d,\d\d/.test(cell) ? true : !cell.includes(separator) && !cell.includes('\n'));
    if (plain && cell.includes(separator))
      doubts.add('results-amount-split').add('results-rows-unread');
    const needs = quoteAll || cell.includes(separator) || /["\n]/.test(cell);
    return needs && !plain ? `"${cell.replaceAll('"', '""')}"` : cell;
  };
  const lines = table.flatMap((cells) => [
    cells.map(quoted).join(separator),
    ...(gaps && chance(0.2) ? [separator.repeat(chance(0.5) ? cells.length - 1 : 0)] : []),
  ]);
  return [...(chance(0.3) ? [writer.word(WORDS.title)] : []), ...lines].join(pick(['\n', '\r\n']));
}

export function writeSheet(draw: Draw): Written {
  const writer = new Writer(draw);
  const { chance, below, pick, word, brazil, currency, doubts } = writer;
  const cash = chance(0.5);
  const names = chooseColumns(writer, cash);
  const has = (name: Name): boolean => names.includes(name);
  const [rebuysAsMoney, unsigned] = [!has('rebuyPrice') && chance(0.4), chance(0.6)];
  const [lettered, workedOut] = [chance(0.4), !has('net') && !has('amount')];
  const hasAgain = has('rebuys') || has('topUp') || has('entries');
  const truth: Written['truth'] = [];
  const rows: Partial<Record<Name, string>>[] = [];
  const sums = { buyIn: 0, prize: 0, net: 0 };
  let time = Date.UTC(2026, below(12), 1);
  for (let count = 2 + below(14); count > 0; count--) {
    time += (1 + below(9)) * 86_400_000;
    const [stakes, bigBlind] = pick(STAKES);
    const buyIn = cash ? 10_000 * bigBlind : pick([110, 550, 1100, 2000, 5000, 15_000, 120_000]);
    const rebuys = hasAgain && chance(0.3) ? 1 + below(3) : 0;
    const prize = cash || chance(0.3) ? below(buyIn * (cash ? 4 : 20)) : 0;
    const price = has('rebuyPrice') ? (3 * buyIn) / 5 : buyIn;
    const [bounties, expenses, unknown] = (['bounties', 'expenses', 'unknown'] as const).map(
      (name) => (has(name) && chance(0.5) ? 100 * (1 + below(90)) : 0),
    );
    const inNote = workedOut && !hasAgain && has('notes') && chance(0.02);
    const paid = buyIn + price * (inNote ? 1 : rebuys) + expenses + unknown;
    const cents = prize + bounties - paid;
    if (inNote) doubts.add('results-note-unused');
    if (unknown) doubts.add('results-column-unused');
    const net = writer.money(has('word') && unsigned ? Math.abs(cents) : cents);
    const [won, lost] = lettered
      ? [
          ['W', 'G'],
          ['L', 'P'],
        ]
      : [
          ['Win|Won', 'Ganho|Ganhei'],
          ['Loss|Lost', 'Perda|Perdi'],
        ];
    sums.buyIn += buyIn;
    sums.prize += prize;
    sums.net += cents;
    truth.push({
      time: has('date') ? time : undefined,
      cents,
      bigBlind: has('stakes') ? bigBlind : undefined,
    });
    rows.push({
      date: writer.date(time),
      kind: cash ? 'Cash' : word(['MTT|Tournament', 'Torneio|MTT']),
      event: word(WORDS.event),
      venue: word(WORDS.venue),
      stakes,
      hands: String(50 + below(2000)),
      hours: word(['3|4.5|2:30', '3|4,5|2h30']),
      buyIn: writer.money(buyIn),
      rebuys: !rebuys ? '' : rebuysAsMoney ? writer.money(rebuys * buyIn) : String(rebuys),
      topUp: rebuys ? writer.money(rebuys * buyIn) : '',
      rebuyPrice: writer.money(price),
      entries: String(1 + rebuys),
      bounties: writer.money(bounties),
      expenses: expenses ? writer.money(expenses) : '',
      unknown: unknown ? writer.money(unknown) : '',
      place: String(1 + below(300)),
      prize: prize ? writer.money(prize) : pick(['', '-', '0']),
      cashOut: writer.money(prize),
      word: word(cents < 0 ? lost : won),
      net,
      amount: net,
      balance: writer.money(sums.net),
      notes: inNote ? word(WORDS.bullets) : chance(0.4) ? word(WORDS.note) : '',
    });
    const labelled = (['kind', 'event', 'venue', 'notes'] as const).find(has);
    if (labelled && chance(0.06)) {
      const column = has('buyIn') ? pick(['buyIn', cash ? 'cashOut' : 'prize']) : 'net';
      // Only where results show play can a transfer in any words be told from them.
      const standsOut = has('kind') || has('stakes') || has('hands') || has('hours');
      rows.push({
        date: writer.date(time),
        [labelled]: word(standsOut && chance(0.2) ? WORDS.transfer : WORDS.ledger),
        amount: writer.money(20_000),
        [column]: writer.money(20_000),
      });
      doubts.add('results-row-counted');
    }
  }
  if (chance(0.4)) {
    const [buyIn, prize, net] = Object.values(sums).map((sum) => writer.money(sum));
    const total = { buyIn, prize, cashOut: prize, net, amount: net };
    rows.push({ [names[0]]: chance(0.8) ? word(WORDS.total) : '', ...total });
    doubts.add('results-row-counted');
  }
  if (has('rebuys') || has('topUp')) doubts.add('results-count-or-money');
  if (has('rebuyPrice')) doubts.add('results-price-or-total');
  if (has('entries')) doubts.add('results-column-unused');
  if (has('notes')) doubts.add('results-row-left-out');

  const isMoney = (name: Name): boolean =>
    ['buyIn', 'prize', 'cashOut', 'net', 'amount'].includes(name);
  const head = names.map(
    (name) =>
      word(HEADERS[name]) +
      (currency && writer.signInHeader && isMoney(name) ? ` (${currency[1]})` : ''),
  );
  const table = [head, ...rows.map((row) => names.map((name) => row[name] ?? ''))];
  const dateOrder = chance(0.3) ? (brazil ? 'dmy' : 'mdy') : undefined;
  return { text: save(writer, table), dateOrder, truth, currency: currency?.[0], doubts };
}
