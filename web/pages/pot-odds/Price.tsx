import type { ReactElement } from 'react';
import { showOdds } from '../../../src/calculators/outs/report.js';
import type { PotOddsResult } from '../../../src/odds/pot-odds.js';
import { useLocale } from '../../app/language.js';
import { Meter } from '../../ui/figures.js';
import { showAmount } from './amount.js';

/** The call as a part of all that is played for. The equity lies under it on the same scale. */
export function Price({ result }: { result: PotOddsResult }): ReactElement {
  const locale = useLocale();
  const { say, percent } = locale;
  const { pot, call, implied, equity, requiredEquity, odds, best, impliedNeeded } = result;
  const parts: [kind: string, label: string, amount: number][] = [
    ['call', say('You pay', 'Você paga'), call],
    ['pot', say('to win', 'para ganhar'), pot],
    ['later', say('and later', 'e depois'), implied],
  ];
  const drawn = parts.filter(([, , amount]) => amount > 0);
  const decimals = equity !== undefined && Math.abs(equity - requiredEquity) < 0.01 ? 2 : 0;
  return (
    <>
      <p className="row wrap legend">
        {drawn.map(([kind, label, amount]) => (
          <span key={kind} data-part={kind}>
            {label} <b className="numeric">{showAmount(amount, locale, amount < 10 ? 4 : 2)}</b>
          </span>
        ))}
        {odds !== null && <span className="muted odds">{showOdds(odds, locale)}</span>}
      </p>
      <div className="pot-bar" aria-hidden>
        {drawn.map(([kind, , amount]) => (
          <i
            key={kind}
            data-part={kind}
            style={{ width: `${(100 * amount) / (call + pot + implied)}%` }}
          />
        ))}
      </div>
      {equity !== undefined && (
        <>
          <Meter
            value={equity}
            mark={requiredEquity}
            colour={best === 'fold' ? 'var(--loss)' : 'var(--gain)'}
          />
          <p className="row needs">
            <span>
              {say('You need', 'Você precisa de')}{' '}
              <strong>{percent(requiredEquity, decimals)}</strong>
            </span>
            <span>
              {say('You have', 'Você tem')} <strong>{percent(equity, decimals)}</strong>
              {result.cardsToCome === 2 && say(' with two cards', ' com duas cartas')}
            </span>
          </p>
        </>
      )}
      {best === 'fold' && Boolean(impliedNeeded) && (
        <p className="hint">
          {say('Implied odds: later winnings needed', 'Implied odds: ganhos futuros necessários')}:{' '}
          {showAmount(impliedNeeded ?? 0, locale)}
        </p>
      )}
    </>
  );
}
