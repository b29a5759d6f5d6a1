import { lazy, Suspense, useMemo, type ReactElement } from 'react';
import { useLocale } from '../app/language.js';
import { classes } from '../ui/classes.js';
import { Setting } from '../ui/Overlay.js';
import { describePrizes, tryPrizes } from './prize-words.js';
import type { PrizesProps } from './PrizesEditor.js';
import { Unfinished } from './unfinished.js';
import './fields.css';

const PrizesEditor = lazy(async () => ({
  default: (await import('./PrizesEditor.js')).PrizesEditor,
}));

/** The chip that states the prizes, and their editor. It finds their faults itself. */
export function PrizesSetting(props: PrizesProps): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const { value, currency, allowChips } = props;
  const paid = useMemo(() => tryPrizes(value), [value]);
  const forChips = allowChips && value.chips;
  const title = say('Prizes', 'Prêmios');
  const stated = Array.isArray(paid)
    ? describePrizes(value, paid, currency, locale)
    : !(paid instanceof Unfinished) && say('Check the prizes', 'Confira os prêmios');
  return (
    <Setting
      title={title}
      width={400}
      value={forChips ? say('For chips', 'Por fichas') : stated}
      fault={!forChips && !Array.isArray(paid) && !(paid instanceof Unfinished)}
    >
      <div className={classes('prizes-editor', allowChips && 'with-chips')}>
        <Suspense>
          <PrizesEditor {...props} />
        </Suspense>
      </div>
    </Setting>
  );
}
