import type { Locale, Phrase } from '../../i18n/locale.js';
import type { Block, Report, Table } from '../../report/report.js';
import type { CallOutcome, CallResult } from '../../tournament/allin/call-types.js';
import { bountyBlocks, tournamentNotes } from '../shared/table-report.js';
import { behindBlocks, countsBehind } from './behind-report.js';
import { handBlocks } from './hands-report.js';
import { comparison, showValue } from './values-report.js';

const MOST_SEATS = 10;
const MOST_OUTCOMES = 12;

const RESULT_NAMES: Record<CallOutcome['result'], Phrase> = {
  fold: ['Fold', 'Fold'],
  win: ['Call and win', 'Call e ganha'],
  tie: ['Call and tie', 'Call e empata'],
  'side-pot': ['Call, side pot only', 'Call, só pote paralelo'],
  lose: ['Call and lose', 'Call e perde'],
};

function answerOf(result: CallResult, locale: Locale): string {
  const { say, percent } = locale;
  const { best, fold, call, toCall, callingShare, requiredEquity, requiredWin } = result;
  if (toCall === 0) {
    return say('Stay in: you have nothing to call.', 'Siga na mão: não há nada a pagar.');
  }
  if (best === 'break-even') {
    return say(
      'No difference: calling and folding are worth the same.',
      'Tanto faz: call e fold valem o mesmo.',
    );
  }
  if (call !== null) {
    const unit = result.unit === 'chips' ? say(' chips', ' fichas') : '';
    const [folding, calling] = [fold, call].map((value) => showValue(value, result, locale) + unit);
    return best === 'call'
      ? say(
          `Call: it is worth ${calling}, against ${folding} for folding.`,
          `Call: vale ${calling}, contra ${folding} do fold.`,
        )
      : say(
          `Fold: it is worth ${folding}, against ${calling} for calling.`,
          `Fold: vale ${folding}, contra ${calling} do call.`,
        );
  }
  if (callingShare !== undefined) {
    const share = percent(callingShare, 1);
    return callingShare === 0
      ? say('Fold every hand.', 'Dê fold com qualquer mão.')
      : say(`Call with ${share} of hands.`, `Dê call com ${share} das mãos.`);
  }
  if (typeof requiredEquity === 'number') {
    const need = percent(requiredEquity);
    return say(
      `You need ${need} equity to call.`,
      `Você precisa de ${need} de equity para dar call.`,
    );
  }
  if (typeof requiredWin === 'number') {
    const need = percent(requiredWin);
    return say(
      `To call, you need the best hand ${need} of the time.`,
      `Para dar call, você precisa ter a melhor mão em ${need} das vezes.`,
    );
  }
  return say(
    'Having the best hand makes no difference here.',
    'Ter a melhor mão não faz diferença aqui.',
  );
}

/** The likeliest of many outcomes, in their order. */
function likeliest(outcomes: CallOutcome[]): CallOutcome[] {
  const kept = outcomes
    .toSorted((a, b) => (b.chance ?? 0) - (a.chance ?? 0))
    .slice(0, MOST_OUTCOMES);
  return outcomes.filter((outcome) => kept.includes(outcome));
}

function outcomeBlocks(result: CallResult, locale: Locale): Block[] {
  const { say, brief, percent, number } = locale;
  const { players, hero, villains, bounties } = result;
  const seats = [hero, ...villains].sort((a, b) => a - b);
  const branches = [result.foldOutcomes, result.outcomes.filter(({ chance }) => chance !== 0)];
  // Without chances there is no likeliest, and every strict order is a short enough list.
  const shown = result.call === null ? branches.flat() : branches.flatMap(likeliest);
  const columns: [head: string, cell: (outcome: CallOutcome) => string][] = [
    [say('Outcome', 'Desfecho'), (outcome) => say(...RESULT_NAMES[outcome.result])],
  ];
  if (result.call !== null) {
    const [certain] = result.foldOutcomes.length === 1 ? result.foldOutcomes : [];
    columns.push([
      'Chance',
      (outcome) => (outcome === certain ? '' : percent(outcome.chance ?? 0)),
    ]);
  }
  for (const seat of seats) {
    const name = players[seat - 1].name + (seat === hero ? say(' (you)', ' (você)') : '');
    columns.push([
      name,
      ({ stacks }) => (stacks[seat - 1] > 0 ? brief(stacks[seat - 1]) : say('out', 'fora')),
    ]);
  }
  if (countsBehind(result)) {
    columns.splice(1, 0, [
      say('Also in', 'Entra também'),
      ({ callers = [] }) => callers.map((seat) => players[seat - 1].name).join(', '),
    ]);
  }
  if (bounties) columns.push(['Bounty', ({ bounty }) => number(bounty, 2)]);
  // On a phone the last columns are out of view.
  if (result.unit === 'prizes')
    columns.splice(locale.onPage ? 1 : columns.length, 0, [
      say('Your value', 'Seu valor'),
      ({ value }) => showValue(value, result, locale),
    ]);

  const hidden = branches.flat().length - shown.length;
  const rest = say(
    `Less likely outcomes, counted but not shown: ${hidden}.`,
    `Desfechos menos prováveis, contados mas não mostrados: ${hidden}.`,
  );
  return [
    {
      caption: say('How the hand can end', 'Como a mão pode terminar'),
      head: columns.map(([head]) => head),
      rows: shown.map((outcome) => columns.map(([, cell]) => cell(outcome))),
      ...(countsBehind(result) && { textColumns: [0, 1] }),
    },
    ...(hidden > 0 ? [rest] : []),
  ];
}

function seatTable({ players, hero, villains }: CallResult, { say, brief }: Locale): Table {
  const roleOf = (seat: number): string =>
    seat === hero ? say('you', 'você') : villains.includes(seat) ? 'all-in' : '';
  return {
    head: [
      say('Seat', 'Assento'),
      say('Player', 'Jogador'),
      say('Stack before posting', 'Stack antes dos blinds'),
      say('Posted', 'No pote'),
      '',
    ],
    rows: players.flatMap(({ name, stack, posted }, at) =>
      players.length <= MOST_SEATS || roleOf(at + 1)
        ? [[`${at + 1}`, name, brief(stack), brief(posted), roleOf(at + 1)]]
        : [],
    ),
    textColumns: [0, 1, 4],
  };
}

function potNote(result: CallResult, { say, brief, list }: Locale): string {
  const { toCall, pots, players } = result;
  const unless = countsBehind(result)
    ? say(', unless another comes in', ', se ninguém mais entrar')
    : '';
  const sizes = pots.map(({ chips, seats }, at) => {
    const kind =
      pots.length === 1
        ? say('a pot', 'um pote')
        : at === 0
          ? say('a main pot', 'um pote principal')
          : say('a side pot', 'um pote paralelo');
    const names =
      pots.length > 1 ? ` (${seats.map((seat) => players[seat - 1].name).join(', ')})` : '';
    return `${kind} ${say('of', 'de')} ${brief(chips)}${names}`;
  });
  return say(
    `Calling costs ${brief(toCall)} and makes ${list(sizes)}${unless}.`,
    `O call custa ${brief(toCall)} e forma ${list(sizes)}${unless}.`,
  );
}

export function callReport(
  result: CallResult,
  locale: Locale,
): Report<
  | 'comparison'
  | 'behind'
  | 'pot'
  | 'outcomes'
  | 'bounties'
  | 'hands'
  | 'method'
  | 'seats'
  | 'tournament'
> {
  // With a range and no hand, several opponents have too many outcomes and no chances to rank them.
  const listsOutcomes =
    (result.villains.length === 1 && !countsBehind(result)) ||
    result.call !== null ||
    !result.ranges;
  return {
    answer: answerOf(result, locale),
    blocks: {
      comparison: comparison(result, locale),
      behind: behindBlocks(result, locale),
      pot: potNote(result, locale),
      outcomes: listsOutcomes && outcomeBlocks(result, locale),
      bounties: bountyBlocks(result, result.villains, locale),
      ...handBlocks(result, locale),
      seats: seatTable(result, locale),
      tournament:
        result.unit === 'prizes'
          ? tournamentNotes(result, locale)
          : locale.say(
              'No prizes are counted, so every chip is worth the same.',
              'Nenhum prêmio é contado, então toda ficha vale o mesmo.',
            ),
    },
  };
}
