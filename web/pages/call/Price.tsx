import type { ReactElement } from 'react';
import type { CallResult } from '../../../src/tournament/allin/call-types.js';
import { useLocale } from '../../app/language.js';
import { Meter } from '../../ui/figures.js';

/** The equity that the hero has, and that a call needs. Ties count, so it agrees with the verdict. */
export function Price({ result }: { result: CallResult }): ReactElement | null {
  const { say, percent } = useLocale();
  const { unit, best, equity, chipRequiredEquity, requiredEquityWithoutBounties } = result;
  const needed = result.requiredEquityWithTies ?? result.requiredEquity;
  const isClose = Math.abs((equity ?? -1) - (needed ?? 2)) < 0.001;
  const row = (
    label: string,
    share?: number | null,
    colour = 'var(--edge)',
  ): ReactElement | false =>
    typeof share === 'number' && (
      <div>
        <dt>{label}</dt>
        <dd>
          <b className="numeric">{percent(share, isClose ? 2 : 1)}</b>
          <Meter value={share} colour={colour} mark={needed ?? undefined} />
        </dd>
      </div>
    );
  if (equity === undefined && typeof needed !== 'number') return null;
  return (
    <dl className="price">
      {row(
        say('Your equity', 'Sua equity'),
        equity,
        best === 'fold' ? 'var(--loss)' : 'var(--gain)',
      )}
      {row(say('Needed', 'Necessária'), needed, 'var(--muted)')}
      {row(say('Without bounties', 'Sem os bounties'), requiredEquityWithoutBounties)}
      {unit === 'prizes' && row(say('In chips alone', 'Só em fichas'), chipRequiredEquity)}
    </dl>
  );
}
