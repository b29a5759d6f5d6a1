import type { ReactElement, ReactNode } from 'react';
import { useLocale } from '../../app/language.js';
import type { Status } from '../../page/answer.js';
import type { PageState } from '../../page/usePage.js';
import { Setting } from '../../ui/Overlay.js';
import { ChipsField } from '../AmountField.js';
import { BlindsSetting } from '../hand/BlindsSetting.js';
import type { Tournament } from '../model.js';
import { mixesUnits } from '../options.js';
import { changePlayer, MOST_SEATS, positionAt } from '../players.js';
import { PrizesSetting } from '../PrizesSetting.js';

interface Props {
  page: PageState<Tournament>;
  status: Status;
  /** Hands are played on, so blinds and antes count. Otherwise blinds only turn big blinds into chips. */
  withBlinds?: boolean;
  /** Chips that go before those that come and go, and so never move. */
  children?: ReactNode;
}

/** The chips that ICM and Deal share. */
export function TableSettings({
  page: { state, set, change },
  status,
  withBlinds,
  children,
}: Props): ReactElement {
  const { say } = useLocale();
  const { players } = state;
  const ownAntes = say('Antes by seat', 'Antes por assento');
  return (
    <>
      <PrizesSetting
        value={state.prizes}
        onChange={(prizes) => change({ prizes })}
        currency={state.currency}
        onCurrency={(currency) => change({ currency })}
      />
      {children}
      {(withBlinds || mixesUnits(state)) && (
        <BlindsSetting
          value={state.blinds}
          status={status}
          without={withBlinds ? undefined : 'antes'}
          onChange={(blinds) => change({ blinds })}
        />
      )}
      {withBlinds &&
        players.length <= MOST_SEATS &&
        players.some(({ ante }) => ante !== undefined) && (
          <Setting
            title={ownAntes}
            value={ownAntes}
            onClear={() =>
              change({ players: players.map((player) => ({ ...player, ante: undefined })) })
            }
          >
            <div className="fields">
              {players.map(({ id, ante }, at) => (
                <ChipsField
                  key={id}
                  label={positionAt(at, players.length)}
                  value={ante}
                  onChange={(typed) =>
                    set((table) => changePlayer(table, id, { ante: typed }), `ante ${id}`)
                  }
                />
              ))}
            </div>
          </Setting>
        )}
    </>
  );
}
