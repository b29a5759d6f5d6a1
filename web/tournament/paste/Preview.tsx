// What a paste was understood to hold, before anything is replaced.
import type { ReactElement } from 'react';
import type { Paste } from '../../../src/calculators/shared/paste.js';
import type { DecisionSeat } from '../../../src/calculators/shared/hand-at-decision.js';
import type { PastedHand } from '../../../src/calculators/shared/pasted-hand.js';
import { SITE_NAMES, SKIP_REASONS } from '../../../src/i18n/histories.js';
import type { Locale } from '../../../src/i18n/locale.js';
import { withCents } from '../../../src/i18n/money.js';
import type { Table } from '../../../src/report/report.js';
import { tabulate } from '../../../src/report/table.js';
import { groupPrizes } from '../../../src/tournament/prizes/tiers.js';
import { useLocale } from '../../app/language.js';
import { DataTable } from '../../ui/DataTable.js';
import { Notice } from '../../ui/Notice.js';
import { CHIPS, writeNumber } from '../amount.js';
import { positionAt } from '../players.js';
import { showPlaces } from '../prize-words.js';
import { tournamentStore } from '../store.js';

const amount = (value: number, locale: Locale): string =>
  writeNumber(value, { locale, grouped: true });

const showBlinds = (blinds: number[], locale: Locale): string =>
  `blinds ${blinds.map((blind) => amount(blind, locale)).join('/')}`;

function playersTable(
  { stacks, names = [], inBigBlinds = [], blinds }: Paste,
  locale: Locale,
): Table | undefined {
  const { say, number } = locale;
  if (!stacks) return undefined;
  return {
    title: `${say('Players', 'Jogadores')}: ${number(stacks.length)}${blinds ? `, ${showBlinds(blinds, locale)}` : ''}`,
    ...tabulate(stacks, {
      name: { head: say('Player', 'Jogador'), cell: (_, at) => names[at], words: true },
      stack: {
        head: 'Stack',
        cell: (stack, at) =>
          CHIPS.write(inBigBlinds[at] ? { bb: stack } : stack, { locale, grouped: true }),
      },
    }),
  };
}

function prizesTable({ prizes, warnings }: Paste, locale: Locale): Table | undefined {
  const { say, number } = locale;
  if (!prizes) return undefined;
  const inPercent = warnings.some(({ code }) => code === 'prizes-in-percent');
  return {
    title: `${say('Prizes', 'Prêmios')}: ${number(prizes.length)}`,
    head: [say('Place', 'Lugar'), say('Each wins', 'Cada um ganha')],
    rows: groupPrizes(prizes).map(({ from, count, prize }) => [
      showPlaces(from, count, locale),
      inPercent ? `${amount(prize, locale)}%` : withCents(amount(prize, locale)),
    ]),
  };
}

function handTable({ seats, site, blinds }: PastedHand, locale: Locale): Table {
  const { say } = locale;
  const figure = (value: number): string => (value > 0 ? amount(value, locale) : '');
  const roleOf = ({ isHero, isAllIn, bet, cards }: DecisionSeat): string =>
    [
      isHero && say('you', 'você'),
      isAllIn && say('all in', 'all-in'),
      (isHero || isAllIn) && cards,
      bet && `${say('bet', 'apostou')} ${figure(bet)}`,
    ]
      .filter(Boolean)
      .join(', ');
  return {
    title: `${SITE_NAMES[site]}, ${showBlinds(blinds, locale)}`,
    ...tabulate(seats, {
      name: {
        head: say('Player', 'Jogador'),
        cell: (seat, at) =>
          [positionAt(at, seats.length), seat.name, roleOf(seat)].filter(Boolean).join(' · '),
        words: true,
      },
      stack: { head: 'Stack', cell: ({ stack }) => figure(stack) },
      ante: seats.some(({ ante }) => ante > 0) && {
        head: 'Ante',
        cell: ({ ante }) => figure(ante),
      },
      bounty: seats.some(({ bounty }) => bounty > 0) && {
        head: 'Bounty',
        cell: ({ bounty }) => figure(bounty),
      },
    }),
  };
}

/** What a hand history leaves out or in doubt. */
function handNotes({ hand, skipped, stacks }: Paste, { say, number }: Locale): string[] {
  const reason = skipped && say(...SKIP_REASONS[skipped.reason]);
  return [
    skipped &&
      say(
        `The hand at line ${skipped.line} could not be read: ${reason}.`,
        `A mão da linha ${skipped.line} não pôde ser lida: ${reason}.`,
      ),
    skipped &&
      stacks &&
      say(
        'Only its stacks were read, in the order written. Check the seats and the blinds.',
        'Só os stacks foram lidos, na ordem escrita. Confira os assentos e os blinds.',
      ),
    hand &&
      hand.hands > 1 &&
      say(
        `This is the last of ${number(hand.hands)} hands. To open another, paste it alone.`,
        `Esta é a última de ${number(hand.hands)} mãos. Para abrir outra, cole só ela.`,
      ),
    hand &&
      hand.game !== 'holdem' &&
      say(
        "The game is not Hold'em, so the cards are left out.",
        "O jogo não é Hold'em, e as cartas ficam de fora.",
      ),
    hand?.irregular &&
      say(
        'The hand has a straddle, an extra blind or a limit on bets, which is left out.',
        'A mão tem straddle, blind extra ou limite de aposta, o que fica de fora.',
      ),
    hand?.seats.some(({ isHero }) => isHero) &&
      !hand.moves &&
      say(
        'You had no decision before the flop in this hand. Any advice shown is for another seat.',
        'Você não teve decisão no pré-flop desta mão. Qualquer conselho mostrado é para outro assento.',
      ),
    hand?.isCash &&
      say(
        'This is a cash game, so the table will play for chips.',
        'É um cash game, e a mesa vai jogar por fichas.',
      ),
    hand?.seats.every(({ bounty }) => bounty === 0) &&
      tournamentStore.get().bounties.kind !== 'none' &&
      say(
        'The hand lists no bounties, so they will be switched off.',
        'A mão não traz bounties, e eles serão desligados.',
      ),
    hand?.isCash === false &&
      say(
        'A hand does not give the prizes or the other tables. Those on the page stay: check them.',
        'Uma mão não traz os prêmios nem as outras mesas. Ficam os da página: confira.',
      ),
  ].filter((note) => typeof note === 'string');
}

export function Preview({ paste, warnings }: { paste: Paste; warnings: string[] }): ReactElement {
  const locale = useLocale();
  const tables = [
    paste.hand && handTable(paste.hand, locale),
    playersTable(paste, locale),
    prizesTable(paste, locale),
  ];
  return (
    <>
      {[...warnings, ...handNotes(paste, locale)].map((text, at) => (
        <Notice key={at}>{text}</Notice>
      ))}
      <div className="paste-tables">
        {tables.map((table, at) => table && <DataTable key={at} table={table} />)}
      </div>
    </>
  );
}
