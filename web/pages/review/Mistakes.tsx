// The hero's push/fold decisions against the equilibrium, and the spots that were not judged.
import type { ReactElement, ReactNode } from 'react';
import type { Locale, Phrase } from '../../../src/i18n/locale.js';
import type {
  Decision,
  DecisionReview,
  UnjudgedSpot,
} from '../../../src/review/hands/decisions.js';
import type { PushFoldHand } from '../../../src/review/hands/spots.js';
import { useLocale } from '../../app/language.js';
import { PageLink } from '../../page/Working.js';
import { tableOf, type List, type ListColumn, type ListTab } from '../../play/columns.js';
import type { Show } from '../../play/words.js';
import { prizeAmountsOf } from '../../tournament/units.js';
import { classes } from '../../ui/classes.js';
import { CardRun, dateColumn, HandList, Holdings } from './HandList.js';
import { judgedAmong, prizeCurrency, spotLinks } from './links.js';
import type { Reviewed } from './model.js';

const REASONS: Record<UnjudgedSpot['reason'], { short: Phrase; full: Phrase }> = {
  'field-needed': {
    short: ['Other tables', 'Outras mesas'],
    full: [
      'Other tables were still playing. Give the players left to have it judged.',
      'Ainda havia outras mesas. Informe os jogadores restantes para avaliá-la.',
    ],
  },
  'over-limit': {
    short: ['Over the limit', 'Além do limite'],
    full: [
      'Only the latest decisions are judged. Raise the limit to reach it.',
      'Só as decisões mais recentes são avaliadas. Aumente o limite para chegar a ela.',
    ],
  },
  unsolved: {
    short: ['Not solved', 'Sem solução'],
    full: [
      'Its table could not be solved well enough.',
      'Não foi possível resolver bem a mesa dela.',
    ],
  },
};

const stackColumn = ({ number }: Locale): ListColumn<PushFoldHand> => ({
  head: 'Stack, bb',
  text: ({ stackBb }) => number(stackBb, 1),
  rank: ({ stackBb }) => stackBb,
});

function spotColumns(locale: Locale): ListColumn<PushFoldHand>[] {
  const { say } = locale;
  return [
    {
      head: say('Hand', 'Mão'),
      text: ({ cards }) => cards,
      draw: ({ cards }) => <CardRun cards={cards} />,
      words: true,
    },
    { head: say('You', 'Você'), text: ({ action }) => action, words: true },
  ];
}

interface SpotProps {
  spot: PushFoldHand & { playersLeft?: number };
  reviewed: Reviewed;
  children: ReactNode;
}

function Spot({ spot, reviewed, children }: SpotProps): ReactElement {
  const { say, list } = useLocale();
  const pushers = list(spot.facing.map((seat) => spot.table.names[seat - 1]));
  const facing = pushers
    ? say(`You, facing ${pushers}`, `Você, contra ${pushers}`)
    : say('You, first in', 'Você, primeiro a entrar');
  return (
    <>
      <Holdings runs={[[facing, spot.cards]]} />
      <p>{children}</p>
      <div className="row wrap">
        {spotLinks(spot, reviewed).map((link) => (
          <PageLink key={link.label} {...link} />
        ))}
      </div>
      {pushers && (
        <p className="small">
          {say(
            'Push/fold shows this decision. Call or fold knows no range for them, so it gives the equity that you needed.',
            'Push/fold mostra esta decisão. Call ou fold não conhece o range deles, e dá a equity de que você precisava.',
          )}
        </p>
      )}
    </>
  );
}

function verdictOf(decision: Decision, cost: Show, { say, number, percent }: Locale): string {
  const { action, best, facing, deep } = decision;
  const [left, range] = [number(decision.playersLeft), percent(decision.share, 0)];
  const move = facing.length > 0 ? say('calls', 'paga') : say('pushes', 'dá push');
  return [
    action === best
      ? say(`Your ${action} was right.`, `Seu ${action} estava certo.`)
      : say(
          `Your ${action} cost ${cost(decision.cost)}.`,
          `Seu ${action} custou ${cost(decision.cost)}.`,
        ),
    say(
      `With ${left} left, the equilibrium ${move} ${range} of hands here.`,
      `Restando ${left}, o equilíbrio ${move} com ${range} das mãos aqui.`,
    ),
    deep &&
      say(
        '* Others were too deep for push or fold, so this is rough.',
        '* Outros tinham fichas demais para push ou fold, então isto é aproximado.',
      ),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Prizes may be seats or shares of a pool, whose hundredths are too coarse. */
function costsOf(
  { prizes: [first] }: DecisionReview,
  { state, options, result, locale }: Reviewed,
): Show {
  const { prizes } = state.table;
  const currency = prizeCurrency(prizes, judgedAmong(result.tournaments, options.tournament));
  const { show } = prizeAmountsOf({ prizes, currency }, locale);
  return (cost) => show(cost, first < 10 ? 4 : 2);
}

function judgedList(review: DecisionReview, cost: Show, locale: Locale): List<Decision> {
  const { say } = locale;
  return {
    title: say('Push/fold decisions', 'Decisões de push/fold'),
    items: review.decisions,
    columns: [
      ...spotColumns(locale),
      {
        head: say('Best', 'Melhor'),
        text: ({ best, deep }) => best + (deep ? '*' : ''),
        words: true,
      },
      {
        head: say('Cost', 'Custo'),
        text: (spot) => cost(spot.cost),
        draw: (spot) => <span className={spot.cost > 0 ? 'loss' : 'muted'}>{cost(spot.cost)}</span>,
        rank: (spot) => spot.cost,
      },
      stackColumn(locale),
      dateColumn(locale),
    ],
  };
}

function Findings({
  review,
  reviewed,
}: {
  review: DecisionReview;
  reviewed: Reviewed;
}): ReactElement {
  const locale = useLocale();
  const { say, number } = locale;
  const { decisions, unjudged, mistakes } = review;
  const cost = costsOf(review, reviewed);
  const [wrong, all, lost] = [number(mistakes), number(decisions.length), cost(review.cost)];
  const notJudged = `${say('Not judged', 'Não avaliadas')} (${number(unjudged.length)})`;
  return (
    <>
      {decisions.length > 0 && (
        <>
          <h2>
            {say(`Mistakes: ${wrong} of ${all} judged.`, `Erros: ${wrong} de ${all} avaliadas.`)}{' '}
            {mistakes > 0 && say(`They cost ${lost}.`, `Custaram ${lost}.`)}
          </h2>
          <HandList
            {...judgedList(review, cost, locale)}
            name="decisions"
            order={{ column: 3, rising: false }}
            describe={(spot) => (
              <Spot {...{ spot, reviewed }}>{verdictOf(spot, cost, locale)}</Spot>
            )}
          />
        </>
      )}
      {unjudged.length > 0 && (
        <>
          <h2>{notJudged}</h2>
          <HandList<UnjudgedSpot>
            name="unjudged"
            title={notJudged}
            items={unjudged}
            columns={[
              ...spotColumns(locale),
              {
                head: say('Why', 'Motivo'),
                text: ({ reason }) => say(...REASONS[reason].short),
                words: true,
              },
              stackColumn(locale),
              dateColumn(locale),
            ]}
            order={{ column: 4, rising: false }}
            describe={(spot) => (
              <Spot {...{ spot, reviewed }}>{say(...REASONS[spot.reason].full)}</Spot>
            )}
          />
        </>
      )}
    </>
  );
}

/** `settings` come first, and show even while they allow no result. */
export function mistakesTab(
  settings: ReactNode,
  reviewed: Reviewed | undefined,
  stale: boolean,
  locale: Locale,
): ListTab {
  const review = reviewed?.result.pushFold;
  return {
    id: 'mistakes',
    label: locale.say('Push/fold mistakes', 'Erros de push/fold'),
    table: review
      ? () => tableOf(judgedList(review, costsOf(review, reviewed), locale))
      : undefined,
    content: () => (
      <>
        {settings}
        {review && (
          <div className={classes('stack', stale && 'stale')}>
            <Findings {...{ review, reviewed }} />
          </div>
        )}
      </>
    ),
  };
}
