import { SITE_NAMES, SKIP_REASONS } from '../../i18n/histories.js';
import type { Locale } from '../../i18n/locale.js';
import type { Block, Report, Section } from '../../report/report.js';
import type { AllIn } from '../../review/hands/all-in.js';
import type { Figures } from '../../review/hands/figures.js';
import type { Review } from '../../review/hands/review.js';
import type { TournamentOutcome, TournamentTotals } from '../../review/hands/tournaments.js';
import {
  estimateRows,
  events,
  eventsWithRoi,
  moneyIn,
  NONE,
  outcome,
  planParagraphs,
  showRoi,
} from '../results/figures-report.js';
import { cashBlocks } from './cash-report.js';
import { decisionBlocks } from './decisions-report.js';
import { handCount, handLabel, listing } from './parts.js';
import { statsBreakdowns, statsTable } from './stats-report.js';

/** A review, or what the app has of one. */
export type Reported = Omit<Review, keyof Figures> & Figures;

/** With fewer tournaments, the interval of an ROI says more about the sample than about the player. */
const FEWEST_FOR_AN_INTERVAL = 10;

function answerOf(review: Reported, locale: Locale): string {
  const { hands, cash, tournaments, tournamentTotals, heroes } = review;
  const { say, signed } = locale;
  const outcomes = [
    ...cash.map(({ net, currency, hands, winRate }) =>
      outcome(net, currency, `${handCount(hands, locale)} (${signed(winRate, 2)} bb/100)`, locale),
    ),
    ...tournamentTotals.map((totals) =>
      outcome(totals.net, totals.currency, eventsWithRoi(totals, locale), locale),
    ),
  ];
  if (outcomes.length > 0) return `${say('You', 'Você')} ${outcomes.join('; ')}.`;
  const read = handCount(hands, locale);
  if (tournaments.length === 0 && heroes.length > 0)
    return say(`Read ${read}, none within the filters.`, `${read}, nenhuma dentro dos filtros.`);
  if (tournaments.length === 0)
    return say(
      `Read ${read}, none with a hero to review.`,
      `${read}, nenhuma com um herói para analisar.`,
    );
  const dealt = handCount(review.tournamentHands?.hands ?? 0, locale);
  const played = events(tournaments.length, locale);
  return say(
    `You played ${dealt} in ${played}, with no result in the files.`,
    `Você jogou ${dealt} em ${played}, sem resultado nos arquivos.`,
  );
}

export function totalsBlocks(
  totals: TournamentTotals,
  locale: Locale,
): Record<'totals' | 'plan', Section> {
  const { say, number, signed } = locale;
  const { currency, count, plan } = totals;
  const played = say('Tournaments', 'Torneios');
  const roi =
    totals.roi && count < FEWEST_FOR_AN_INTERVAL ? { ...totals.roi, sd: null } : totals.roi;
  const basis = say(
    'A buy-in is your average cost, and the swings are those of your own results.',
    'Um buy-in é o seu custo médio, e as oscilações são as dos seus próprios resultados.',
  );
  return {
    totals: {
      title: `${played}, ${currency ?? say('no currency', 'sem moeda')}`,
      rows: [
        [played, number(count)],
        [say('Entries', 'Entradas'), number(totals.entries)],
        [say('In the money', 'Premiações'), number(totals.cashes)],
        [say('Paid in, with fees', 'Investido, com taxas'), number(totals.cost, 2)],
        [say('Profit', 'Lucro'), signed(totals.net, 2)],
        ...estimateRows('ROI', roi, count, showRoi(locale), locale, ' buy-ins'),
      ],
    },
    plan: plan ? planParagraphs(plan, basis, moneyIn(currency, locale), locale) : [],
  };
}

function tournamentList(tournaments: TournamentOutcome[], all: boolean, locale: Locale): Block[] {
  const { say, number, signed } = locale;
  const head = say(
    'Tournament|Hands|Entries|Cost|Place|Won|Profit|All-ins|Luck, bb',
    'Torneio|Mãos|Entradas|Custo|Posição|Ganhos|Lucro|All-ins|Sorte, bb',
  ).split('|');
  const rowOf = (event: TournamentOutcome): string[] => [
    `${SITE_NAMES[event.site]} ${event.id}`,
    number(event.hands),
    number(event.entries),
    event.cost === null ? NONE : moneyIn(event.currency, locale)(event.cost),
    event.place === null ? NONE : [event.place, ...(event.field ? [event.field] : [])].join('/'),
    event.prize === null ? NONE : number(event.prize + event.bounties, 2),
    event.net === null ? NONE : signed(event.net, 2),
    number(event.allIns),
    signed(event.luckBb, 1),
  ];
  const title = say('Tournaments, the latest first', 'Torneios, do mais recente ao mais antigo');
  return listing({ title, head }, tournaments.toReversed(), rowOf, all, locale);
}

function allInList(allIns: AllIn[], inChips: boolean, all: boolean, locale: Locale): Block[] {
  const { say, number, signed, percent } = locale;
  const decimals = inChips ? 0 : 2;
  const mixed = new Set(allIns.map(({ currency }) => currency)).size > 1;
  const head = say(
    'Hand|Cards|Against|Board|Equity|Pot|Expected|Result|Luck, bb',
    'Mão|Cartas|Contra|Board|Equity|Pote|Esperado|Resultado|Sorte, bb',
  ).split('|');
  const rowOf = (allIn: AllIn): string[] => {
    const [hero, ...others] = allIn.players.map((cards) => (cards === 'random' ? '?' : cards));
    return [
      handLabel(allIn),
      hero,
      others.join(' '),
      allIn.board || NONE,
      allIn.equity === null ? NONE : percent(allIn.equity, 1),
      mixed ? moneyIn(allIn.currency, locale)(allIn.pot) : number(allIn.pot, decimals),
      signed(allIn.expected, decimals),
      signed(allIn.net, decimals),
      signed(allIn.luckBb, 1),
    ];
  };
  const title = inChips
    ? say(
        'Tournament all-ins, in chips, by size of luck',
        'All-ins de torneio, em fichas, pelo tamanho da sorte',
      )
    : say('Cash all-ins, by size of luck', 'All-ins de cash, pelo tamanho da sorte');
  const sorted = allIns.toSorted((a, b) => Math.abs(b.luckBb) - Math.abs(a.luckBb));
  return listing({ title, head, textColumns: [0, 1, 2, 3] }, sorted, rowOf, all, locale);
}

export function readingSentence(
  { hands, files, sites, duplicates, heroes }: Reported,
  locale: Locale,
): string {
  const { say, number, counted, list } = locale;
  const from = counted(files, 'file', 'arquivo');
  const bySite = sites.map(
    ({ site, hands }) => SITE_NAMES[site] + (sites.length > 1 ? ` ${number(hands)}` : ''),
  );
  const names = [...new Set(heroes.map(({ name }) => name))];
  return [
    `${say('Read', 'Leitura:')} ${handCount(hands, locale)} ${say('from', 'de')} ${from}` +
      (bySite.length > 0 ? ` (${bySite.join('; ')}).` : '.'),
    ...(duplicates > 0
      ? [
          say(
            `Repeats left out: ${number(duplicates)}.`,
            `Repetições descartadas: ${number(duplicates)}.`,
          ),
        ]
      : []),
    ...(names.length > 0 ? [`${say('Hero', 'Herói')}: ${list(names)}.`] : []),
  ].join(' ');
}

/** With `all`, no list is cut short. */
export function reviewReport(
  review: Reported,
  locale: Locale,
  all = false,
): Report<
  | 'filters'
  | 'cash'
  | 'cashAllIns'
  | 'totals'
  | 'tournaments'
  | 'tournamentPlay'
  | 'judged'
  | 'mistakes'
  | 'tournamentAllIns'
  | 'reading'
  | 'skipped'
> {
  const { say, field } = locale;
  const { tournamentHands: play } = review;
  const filters = Object.entries(review.filters).map(
    ([name, value]) => `${field(name)} ${[value].flat().join(' ')}`,
  );
  const decisions = (review.pushFold && decisionBlocks(review.pushFold, all, locale)) || undefined;
  const allIns = (inChips: boolean): Block[] => {
    const some = review.allIns.filter(({ tournament }) => (tournament !== null) === inChips);
    return allInList(some, inChips, all, locale);
  };
  return {
    answer: answerOf(review, locale),
    blocks: {
      filters: filters.length > 0 && `${say('Filters', 'Filtros')}: ${filters.join('; ')}.`,
      cash: review.cash.map((cash) => Object.values(cashBlocks(cash, locale, all))),
      cashAllIns: allIns(false),
      totals: review.tournamentTotals.flatMap((totals) =>
        Object.values(totalsBlocks(totals, locale)),
      ),
      tournaments: tournamentList(review.tournaments, all, locale),
      tournamentPlay: play !== null && [
        statsTable(play.stats, say('How you play tournaments', 'Como você joga torneios'), locale),
        ...statsBreakdowns(play, all, locale),
      ],
      judged: decisions?.judged,
      mistakes: decisions?.mistakes,
      tournamentAllIns: allIns(true),
      reading: readingSentence(review, locale),
      skipped: listing(
        {
          title: say('Skipped', 'Fora da conta'),
          head: [say('File', 'Arquivo'), say('Line', 'Linha'), say('Reason', 'Motivo')],
          textColumns: [0, 2],
        },
        review.skipped,
        ({ file, line, reason }) => [file, String(line), say(...SKIP_REASONS[reason])],
        all,
        locale,
      ),
    },
  };
}
