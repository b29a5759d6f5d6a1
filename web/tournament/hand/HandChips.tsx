import { Minus, Plus } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useLocale } from '../../app/language.js';
import type { Status } from '../../page/answer.js';
import type { PageState } from '../../page/usePage.js';
import { classes } from '../../ui/classes.js';
import { usePhone } from '../../ui/usePhone.js';
import { isInBigBlinds } from '../amount.js';
import type { Tournament } from '../model.js';
import { PrizesSetting } from '../PrizesSetting.js';
import { BlindsSetting } from './BlindsSetting.js';
import { BountiesSetting } from './BountiesSetting.js';
import { FieldSetting } from './FieldSetting.js';
import './hand.css';

interface Props {
  page: PageState<Tournament>;
  status: Status;
  /** Bubble factors: the prizes are always in force, and blinds only measure stacks. */
  beforeBlinds?: boolean;
  /** The page's own chips. */
  children?: ReactNode;
}

const usesBigBlinds = ({ players, field }: Tournament): boolean =>
  [...players.map(({ stack }) => stack), field.averageStack, ...field.others].some(isInBigBlinds);

/** The settings of a page about one hand. Those that a game for chips does not count are left out. */
export function HandChips({ page, status, beforeBlinds, children }: Props): ReactElement {
  const { say } = useLocale();
  const { state, change } = page;
  const [open, setOpen] = useState(false);
  const phone = usePhone();
  return (
    <div className="chips hand-chips">
      {(!beforeBlinds || usesBigBlinds(state)) && (
        <BlindsSetting
          status={status}
          without={beforeBlinds ? 'antes' : undefined}
          value={state.blinds}
          onChange={(blinds) => change({ blinds })}
        />
      )}
      <PrizesSetting
        allowChips={!beforeBlinds}
        value={state.prizes}
        onChange={(prizes) => change({ prizes })}
        currency={state.currency}
        onCurrency={(currency) => change({ currency })}
      />
      <span className={classes('offers', open && 'open')}>
        {(beforeBlinds || !state.prizes.chips) && (
          <>
            <FieldSetting
              status={status}
              value={state.field}
              onChange={(field) => change({ field })}
            />
            <BountiesSetting
              status={status}
              hasOtherTables={state.field.kind !== 'table'}
              value={state.bounties}
              onChange={(bounties) => change({ bounties })}
            />
          </>
        )}
        {children}
      </span>
      {phone && (
        <button
          className="chip more"
          aria-label={say('More settings', 'Mais ajustes')}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          {open ? <Minus aria-hidden /> : <Plus aria-hidden />}
        </button>
      )}
    </div>
  );
}
