// What both pages put above their tabs.
import { useMemo, type ReactElement, type ReactNode } from 'react';
import type { Locale } from '../../src/i18n/locale.js';
import { formatAddress } from '../app/address.js';
import { useLocale } from '../app/language.js';
import type { Status } from '../page/answer.js';
import { moneyIn, signedMoney } from '../page/currency.js';
import { Verdict } from '../page/Verdict.js';
import { PageLink } from '../page/Working.js';
import { Blocks } from '../ui/Blocks.js';
import { Chart, type Drawing } from '../ui/Chart.js';
import { classes, toneOf } from '../ui/classes.js';
import { Tile } from '../ui/figures.js';
import type { TabEntry } from '../ui/Tabs.js';
import type { Summary } from './summary.js';
import { briefMoney, NONE } from './words.js';
import './play.css';

interface HeadlineProps {
  status: Status;
  summary?: Summary;
  isExample: boolean;
  /** What is said when there is no profit to show. */
  children?: ReactNode;
}

export function Headline({ status, summary, isExample, children }: HeadlineProps): ReactElement {
  const locale = useLocale();
  return (
    <Verdict
      status={status}
      figure={summary && signedMoney(moneyIn(summary.currency, locale), summary.net)}
      tone={summary && toneOf(summary.net)}
    >
      {summary?.sentence ?? children}{' '}
      {isExample && <span className="example-mark">{locale.say('Example', 'Exemplo')}</span>}
    </Verdict>
  );
}

function BankrollTile({ summary: { plan, links, currency } }: { summary: Summary }): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const needed = plan?.recommendedMoney ?? null;
  const label = say('Bankroll needed', 'Banca necessária');
  if (needed === null) {
    const note = plan
      ? say('none is enough at this rate', 'nenhuma basta nesse ritmo')
      : say('too few results', 'poucos resultados');
    return <Tile label={label} figure={NONE} note={note} />;
  }
  const note = say('if this rate is real', 'se o ganho for real');
  return (
    <Tile
      label={label}
      figure={briefMoney(moneyIn(currency, locale), needed)}
      note={links.bankroll ? <a href={formatAddress(links.bankroll)}>{note} →</a> : note}
    />
  );
}

/** The tiles and the graph. */
export function Overview({ summary, stale }: { summary: Summary; stale: boolean }): ReactElement {
  const locale = useLocale();
  const { say, number } = locale;
  const drawing = useMemo((): Drawing => {
    const money = moneyIn(summary.currency, locale);
    return {
      x: {
        show: (count) => `${summary.counted}: ${number(count)}`,
        tick: (count, short) => (count === 0 ? `0 ${summary.counted.toLowerCase()}` : short),
        whole: true,
      },
      y: { show: (net) => money(net), tick: (net) => briefMoney(money, net) },
      lines: summary.lines,
    };
  }, [summary, locale, number]);
  return (
    <>
      <div className={classes('tiles play-tiles', stale && 'stale')}>
        {summary.tiles.map(({ onPress, note, ...tile }) => (
          <Tile
            key={tile.label}
            {...tile}
            note={
              onPress ? (
                <button className="behind" onClick={onPress}>
                  {note} →
                </button>
              ) : (
                note
              )
            }
          />
        ))}
        <BankrollTile summary={summary} />
      </div>
      <div className="card">
        <Chart
          label={say('Graph of your profit so far', 'Gráfico do seu lucro acumulado')}
          height={230}
          phoneHeight={190}
          {...{ drawing, stale }}
        />
      </div>
    </>
  );
}

export function bankrollTab({ advice, links }: Summary, { say }: Locale): TabEntry {
  const { bankroll, ladder, variance } = links;
  return {
    id: 'bankroll',
    label: say('Bankroll', 'Banca'),
    content: () => (
      <>
        <Blocks blocks={advice} />
        <div className="row wrap">
          {bankroll && <PageLink label={say('Use in Bankroll', 'Usar em Banca')} to={bankroll} />}
          {ladder && <PageLink label={say('The next stakes', 'Próximos limites')} to={ladder} />}
          {variance && (
            <PageLink label={say('Use in Variance', 'Usar em Variância')} to={variance} />
          )}
        </div>
      </>
    ),
  };
}
