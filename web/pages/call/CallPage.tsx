import type { ReactElement } from 'react';
import type { CallResult } from '../../../src/tournament/allin/call-types.js';
import { useLocale } from '../../app/language.js';
import { answerHook, blames, type Shown } from '../../page/answer.js';
import { PageHead } from '../../page/PageHead.js';
import { usePage } from '../../page/usePage.js';
import { Warnings } from '../../page/Verdict.js';
import { PageLink } from '../../page/Working.js';
import { FractionField } from '../../tournament/AmountField.js';
import { HandChips } from '../../tournament/hand/HandChips.js';
import { nameAt, withSeatNames } from '../../tournament/hand/seat-words.js';
import { settingLines } from '../../tournament/hand/setting-words.js';
import { ShortBlinds } from '../../tournament/hand/ShortBlinds.js';
import { unitsNote, worthIn } from '../../tournament/hand/worth.js';
import { LABELS } from '../../tournament/inputs.js';
import type { Tournament } from '../../tournament/model.js';
import { askCall } from '../../tournament/options.js';
import { PasteTable } from '../../tournament/PasteTable.js';
import { tournamentStore } from '../../tournament/store.js';
import { classes } from '../../ui/classes.js';
import { Tabs } from '../../ui/Tabs.js';
import { usePhone } from '../../ui/usePhone.js';
import { BehindSetting } from './BehindSetting.js';
import { CallGrid } from './CallGrid.js';
import { CallTable } from './CallTable.js';
import { CallVerdict, verdictOf } from './CallVerdict.js';
import { CardsSetting } from './CardsField.js';
import { withDifferences } from './differences.js';
import { showHolding } from './holding.js';
import { Price } from './Price.js';
import { SimulationSetting } from './SimulationSetting.js';
import { behindOf, classOf, pushFoldAddress } from './spot.js';
import { callTabs, gainsTable } from './tabs.js';
import './call.css';

const HOOKS = {
  cards: answerHook({
    calculator: 'call',
    ask: (table: Tournament) => askCall(table, 'cards'),
    labels: LABELS,
  }),
  chances: answerHook({
    calculator: 'call',
    ask: (table: Tournament) => askCall(table, 'chances'),
    labels: LABELS,
  }),
};

/**
 * Against several opponents, or with players behind, the grid is a long simulation. It is asked for after the verdict and
 * without the hand, so that it never holds the verdict up and a tap does not repeat it.
 */
const useSimulatedGrid = answerHook({
  calculator: 'call',
  ask: (table: Tournament | undefined) =>
    table ? askCall({ ...table, hand: '' }, 'cards') : LABELS.range,
  labels: LABELS,
});

/** More names than this would not fit beside the verdict. */
const MOST_NAMED = 2;

/** Who is still to act, and what the answer does about them. */
function behindNote({ state, result, locale }: Shown<'call', Tournament>): string | undefined {
  const { say, list, percent } = locale;
  if (!result.behind) return undefined;
  const { seats, ifAllFold } = result.behind;
  const who =
    seats.length > MOST_NAMED
      ? say(`${seats.length} players`, `${seats.length} jogadores`)
      : list(seats.map(({ seat }) => nameAt(state, seat)));
  if (!ifAllFold) {
    return say(
      `Still to act, and taken to fold: ${who}.`,
      `Supõe fold de quem falta falar: ${who}.`,
    );
  }
  const counted = say(`Counts ${who} behind.`, `Conta com ${who} atrás.`);
  const { gain, callingShare } = ifAllFold;
  const figure =
    gain === null
      ? callingShare !== undefined && percent(callingShare, 1)
      : (gain < 0 ? '−' : '+') + worthIn(state, locale)(Math.abs(gain));
  return figure ? `${counted} ${say('If they folded', 'Se dessem fold')}: ${figure}.` : counted;
}

/** For a phone, which has no chips for the cards. */
function cardsNote({ state, result, locale }: Shown<'call', Tournament>): string | undefined {
  if (!result.hand) return undefined;
  const { hand, players, allIn } = state;
  const against = players.flatMap(({ id, range }) =>
    allIn.includes(id) && range ? showHolding(range, locale) : [],
  );
  return `${showHolding(hand, locale)} ${locale.say('against', 'contra')} ${locale.list(against)}`;
}

/** The answer as a few lines for a chat. */
function asText(shown: Shown<'call', Tournament>): string {
  const { state, result, warnings, locale } = shown;
  const { say, brief } = locale;
  const { figure, words, amount, margin = '' } = verdictOf(result, worthIn(state, locale), locale);
  const { players, hero, villains, hand, ranges, callingRange } = result;
  const seats = players.map(({ stack }, at) => {
    const villain = villains.indexOf(at + 1);
    const role =
      at + 1 === hero
        ? [say('you', 'você'), hand]
        : villain < 0
          ? []
          : ['all-in', ranges?.[villain]];
    return [`${nameAt(state, at + 1)} ${brief(stack)}`, ...role].filter(Boolean).join(', ');
  });
  return [
    amount ? `${figure}. ${words} ${amount}${margin}.` : `${figure} ${words}`,
    behindNote(shown),
    ...seats,
    ...settingLines(state, locale),
    callingRange && `${say('Call with', 'Call com')} ${callingRange}`,
    ...warnings.map(({ text }) => text),
  ]
    .filter(Boolean)
    .join('\n');
}

function Onward({ state, result }: Shown<'call', Tournament>): ReactElement {
  const { say } = useLocale();
  const { hand, ranges = [] } = result;
  const solved = pushFoldAddress(state, result);
  return (
    <div className="row wrap">
      {solved && <PageLink label={say('Open in Push/fold', 'Abrir em Push/fold')} to={solved} />}
      {hand && (
        <PageLink
          label={say('Open in Equity', 'Abrir em Equity')}
          to={{ page: 'equity', inputs: { players: [hand, ...ranges].join('\n') } }}
        />
      )}
    </div>
  );
}

export function CallPage({ by }: { by: keyof typeof HOOKS }): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const phone = usePhone();
  const page = usePage(tournamentStore);
  const { state: table, change } = page;
  const latest = HOOKS[by](table);
  // With a role to fill, the last answer may be that of another table.
  const answer = table.hero && table.allIn.length > 0 ? latest : { ...latest, shown: undefined };
  const { shown, stale } = answer;
  const status = withDifferences(withSeatNames(answer, table, locale), shown);
  const worth = shown && worthIn(shown.state, locale);
  const lacksGrid = Boolean(shown?.result.hand && !shown.result.hands);
  const simulated = useSimulatedGrid(lacksGrid ? shown?.state : undefined);
  const grid = lacksGrid ? simulated : answer;
  const hands = grid.stale ? undefined : grid.shown?.result.hands;
  const withRange = (result: CallResult): CallResult => ({
    callingRange: hands && grid.shown?.result.callingRange,
    ...result,
  });
  const hasCards = by === 'cards';
  const selected = classOf(table.hand);
  const price = shown && (
    <div className={classes(stale && 'stale')}>
      <Price result={shown.result} />
    </div>
  );
  const chance = (key: 'win' | 'tie'): ReactElement => (
    <FractionField
      label={say(...LABELS[key])}
      placeholder={key === 'tie' ? '0' : say('Optional', 'Opcional')}
      invalid={blames(answer, key)}
      value={table[key]}
      onChange={(typed) => change({ [key]: typed })}
    />
  );

  return (
    <>
      <PageHead
        history={page}
        share={
          shown && !stale
            ? {
                text: () => asText({ ...shown, result: withRange(shown.result) }),
                table: hands && (() => gainsTable(hands, locale)),
              }
            : {}
        }
      >
        <PasteTable />
      </PageHead>
      <CallVerdict status={status} said={shown && worth && verdictOf(shown.result, worth, locale)}>
        {shown && (behindNote(shown) ?? (phone && cardsNote(shown)))}
      </CallVerdict>
      <div className="call" data-seats={table.players.length}>
        <CallTable
          {...{ page, status, hasCards }}
          toCall={(answer.problem ?? answer.prompt) ? undefined : shown?.result.toCall}
        />
        {hasCards ? (
          <CallGrid
            {...{ worth, selected }}
            busy={grid.busy}
            stale={stale || grid.stale}
            showsShare={Boolean(shown?.result.hand)}
            fault={lacksGrid ? simulated.problem?.message : undefined}
            result={grid.shown?.result}
            onSelect={(hand) => change({ hand })}
          />
        ) : (
          <div className="card stack chances" data-picture>
            <div className="fields">
              {chance('win')}
              {chance('tie')}
            </div>
            {price}
          </div>
        )}
        <HandChips {...{ page, status }}>
          {hasCards && (
            <BehindSetting {...{ page, status }} result={stale ? undefined : shown?.result} />
          )}
          {hasCards && (table.allIn.length > 1 || behindOf(table, by).play !== 'fold') && (
            <SimulationSetting {...{ page, status }} />
          )}
        </HandChips>
        {hasCards && !phone && (
          <div className="chips held">
            <CardsSetting {...{ page, status }} />
            {table.players
              .filter(({ id }) => table.allIn.includes(id))
              .map((player) => (
                <CardsSetting key={player.id} {...{ page, status, player }} />
              ))}
          </div>
        )}
        {hasCards && price}
      </div>
      <ShortBlinds table={table} />
      <Warnings status={status} />
      {shown && (
        <Tabs
          stale={stale}
          tabs={callTabs(withRange(shown.result), shown.locale, unitsNote(shown.state, locale))}
        />
      )}
      {shown && !stale && <Onward {...shown} />}
    </>
  );
}
