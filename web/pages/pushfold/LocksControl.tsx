import type { ReactElement } from 'react';
import { useLocale } from '../../app/language.js';
import { HandInput } from '../../controls/HandInput.js';
import type { ControlProps } from '../../page/types.js';
import { playersOf, positionOf, seatNumber } from '../../tournament/table.js';
import { Icon } from '../../views/Icon.js';
import { formatLocks, locksOf, type Lock } from './spot.js';

/** The ranges that were locked under the grid, to be changed into what an opponent really plays. */
export function LocksControl({
  field,
  inputs,
  change,
  problem,
}: ControlProps): ReactElement | null {
  const { say, list } = useLocale();
  const locks = locksOf(inputs);
  if (locks.length === 0) return null;
  const count = playersOf(inputs).stacks.length;
  const set = (next: Lock[]): void => change({ locks: formatLocks(next) });

  function labelOf({ seats }: Lock): string {
    const [seat, ...facing] = seats.map((token) => {
      const number = Number(seatNumber(token, count));
      return number >= 1 && number <= count ? positionOf(number - 1, count) : token;
    });
    return facing.length === 0
      ? say(`${seat} pushes`, `${seat} dá push com`)
      : say(`${seat} calls ${list(facing)} with`, `${seat} paga ${list(facing)} com`);
  }

  return (
    <div className="stack locks" role="group" aria-label={say(...field.label)}>
      <h2>{say(...field.label)}</h2>
      {locks.map((lock, at) => (
        <div key={lock.seats.join()}>
          <HandInput
            range
            label={labelOf(lock)}
            placeholder={say('No hand', 'Nenhuma mão')}
            hint={at === locks.length - 1 && field.hint ? say(...field.hint) : undefined}
            error={at === locks.length - 1 ? problem?.message : undefined}
            value={lock.range}
            inputs={{}}
            onChange={(range) => set(locks.with(at, { ...lock, range }))}
          >
            <button
              className="square quiet"
              aria-label={`${say('Unlock', 'Destravar')}: ${labelOf(lock)}`}
              onClick={() => set(locks.toSpliced(at, 1))}
            >
              <Icon name="close" />
            </button>
          </HandInput>
        </div>
      ))}
    </div>
  );
}
