import { lazy, Suspense, type ReactElement } from 'react';
import { report } from '../../../src/calculators/equity/index.js';
import { madeBy } from '../../../src/calculators/equity/showdown.js';
import { handName } from '../../../src/i18n/hands.js';
import type { Locale, Phrase } from '../../../src/i18n/locale.js';
import type { EquityResult } from '../../../src/odds/equity-types.js';
import { useLocale } from '../../app/language.js';
import type { Shown } from '../../page/answer.js';
import { workingTab } from '../../page/Working.js';
import { CardGroup } from '../../poker/CardGroup.js';
import { variables } from '../../ui/classes.js';
import type { TabEntry } from '../../ui/Tabs.js';
import { breakdownsOf, type Breakdown, type Spot } from './model.js';
import { playerColour, shortNames } from './names.js';
import { Shares } from './Shares.js';

const BreakdownTab = lazy(() => import('./BreakdownTab.js'));
const PotsTab = lazy(() => import('./PotsTab.js'));

const TITLES: Record<Breakdown, Phrase> = {
  nextCards: ['Next card', 'Próxima carta'],
  byHand: ['By hand', 'Por mão'],
  hits: ['Hits', 'Acertos'],
  categories: ['Final hands', 'Jogos finais'],
};

function BestFives({ result }: { result: EquityResult }): ReactElement {
  const locale = useLocale();
  const names = shortNames(result, locale);
  return (
    <div className="halves">
      {result.players.map((player, at) => (
        <div key={at} className="row wrap best-five">
          <CardGroup
            title={`${names[at]}: ${handName(madeBy(player), locale)}`}
            cards={player.cards ?? []}
          />
          <CardGroup title="Low" cards={player.low ?? []} />
        </div>
      ))}
    </div>
  );
}

function HighAndLow({ result }: { result: EquityResult }): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const names = shortNames(result, locale);
  return (
    <div className="halves">
      {result.players.map(({ win, tie, hiLo }, at) => (
        <div key={at} style={variables({ '--colour': playerColour(at) })}>
          <Shares
            title={names[at]}
            shares={[
              { name: 'Scoop', share: win },
              { name: say('Part of the pot', 'Parte do pote'), share: tie },
              {
                name: say('Wins or shares the high', 'Leva ou divide o high'),
                share: hiLo?.high ?? 0,
              },
              {
                name: say('Wins or shares the low', 'Leva ou divide o low'),
                share: hiLo?.low ?? 0,
              },
              { name: say('Quartered', 'Um quarto'), share: hiLo?.quartered ?? 0 },
            ]}
          />
        </div>
      ))}
    </div>
  );
}

function formulas(result: EquityResult, locale: Locale): (string | false)[] {
  const { say, percent, number } = locale;
  const [{ equity, win, wins, ties }] = result.players;
  return [
    say('equity = wins + share of the split pots', 'equity = vitórias + parte dos potes divididos'),
    `${shortNames(result, locale)[0]}: ${percent(win)} + ${percent(Math.max(0, equity - win))} = ${percent(equity)}`,
    wins !== undefined &&
      ties !== undefined &&
      !result.winners &&
      say(
        `Deals won: ${number(wins)}. Deals split: ${number(ties)}.`,
        `Distribuições ganhas: ${number(wins)}. Divididas: ${number(ties)}.`,
      ),
  ];
}

/** The tabs of the spot that was last answered, so that they hold still while the next is entered. */
export function equityTabs({
  state: spot,
  result,
  locale,
}: Shown<'equity', Spot>): (TabEntry | false)[] {
  const { say } = locale;
  return [
    result.winners !== undefined && {
      id: 'showdown',
      label: say('Best five', 'Melhores cinco'),
      content: () => <BestFives result={result} />,
    },
    result.game === 'omaha-hilo' &&
      !result.winners && {
        id: 'hiLo',
        label: say('High and low', 'High e low'),
        content: () => <HighAndLow result={result} />,
      },
    ...breakdownsOf(spot).map((breakdown) => ({
      id: breakdown,
      label: say(...TITLES[breakdown]),
      content: () => (
        <Suspense fallback={<div aria-busy />}>
          <BreakdownTab spot={spot} breakdown={breakdown} />
        </Suspense>
      ),
    })),
    {
      id: 'pots',
      label: say('Pots', 'Potes'),
      content: () => (
        <Suspense fallback={<div aria-busy />}>
          <PotsTab />
        </Suspense>
      ),
    },
    workingTab(locale, () => {
      const { players, ranges, spot: rules, ordering, method } = report(result, locale).blocks;
      const limits = say(
        'Equity assumes that every hand reaches the showdown with no more betting. Against a range, it is only as good as the range.',
        'A equity supõe que todas as mãos chegam ao showdown sem mais apostas. Contra um range, ela só é tão boa quanto o range.',
      );
      return {
        formulas: formulas(result, locale),
        notes: [players, ranges, rules, ordering, method, limits],
      };
    }),
  ];
}
