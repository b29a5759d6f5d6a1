import type { ReactElement } from 'react';
import type { BetOddsResult } from '../../../src/odds/bet-odds.js';
import { useLocale } from '../../app/language.js';
import { Meter } from '../../ui/figures.js';

/** The folds that the bet needs beside those that it gets, and what its size asks of both ranges. */
export function BetPicture({ result }: { result: BetOddsResult }): ReactElement {
  const { say, percent } = useLocale();
  const { breakEvenFold, fold, minimumDefence, bluffShare } = result;
  // Beside a verdict, the mark is the one that the verdict goes by.
  const needed = fold === undefined ? breakEvenFold : result.foldToBeatCheck;
  const decimals = fold !== undefined && Math.abs(fold - needed) < 0.01 ? 2 : 0;
  const balance = (label: string, share: number, colour: string): ReactElement => (
    <div>
      <p className="needs">
        <strong>{percent(share, 0)}</strong> {label}
      </p>
      <Meter value={share} colour={colour} />
    </div>
  );
  return (
    <>
      <p className="row needs">
        <span>
          {say('Folds needed', 'Folds necessários')} <strong>{percent(needed, decimals)}</strong>
        </span>
        {fold !== undefined && (
          <span>
            {say('You get', 'Você tem')} <strong>{percent(fold, decimals)}</strong>
          </span>
        )}
      </p>
      <Meter
        value={fold ?? needed}
        mark={needed}
        colour={
          fold === undefined ? undefined : fold < needed - 1e-12 ? 'var(--loss)' : 'var(--gain)'
        }
      />
      {result.equity > 0 && (
        <p className="hint">
          {fold === undefined
            ? `${say('To do better than a check', 'Para superar o check')}: ${percent(result.foldToBeatCheck, 0)}`
            : `${say('That is to beat a check. Just not to lose', 'Isso para superar o check. Só para não perder')}: ${percent(breakEvenFold, 0)}`}
        </p>
      )}
      <div className="amounts balance">
        {balance(say('minimum defence', 'defesa mínima'), minimumDefence, 'var(--call)')}
        {balance(say('bluffs on the river', 'blefes no river'), bluffShare, 'var(--raise)')}
      </div>
    </>
  );
}
