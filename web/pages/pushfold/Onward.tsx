import type { ReactElement } from 'react';
import type { Locale } from '../../../src/i18n/locale.js';
import type { PushFoldDecision, PushFoldResult } from '../../../src/tournament/pushfold/types.js';
import { useLocale } from '../../app/language.js';
import { PageLink } from '../../page/Working.js';
import { nameAt } from '../../tournament/hand/seat-words.js';
import type { Tournament } from '../../tournament/model.js';
import { classes } from '../../ui/classes.js';
import { callAddress, preflopAddress } from './spot.js';
import { decisionsFaced, nextDecision, rangeOf } from './strategy.js';

interface Props {
  /** The table that was solved. */
  table: Tournament;
  result: PushFoldResult;
  decision: PushFoldDecision;
  hand: string;
  /** Until the ranges are, the links lead nowhere. */
  isFinal: boolean;
}

/** What counts in this decision here, and not in Call or fold. */
function differences({ result, decision }: Props, { say }: Locale): string[] {
  const { seat, facing } = decision;
  const behind = result.decisions.filter(
    (each) => each.seat > seat && facing.every((other) => each.facing.includes(other)),
  );
  return [
    (decision.locked || behind.some(({ locked }) => locked)) &&
      say(
        'it keeps only the locks of those who are all in',
        'só mantém as travas de quem está all-in',
      ),
    result.fgs > 0 && say('it plays no future hands', 'não joga mãos futuras'),
    behind.length === 0 &&
      seat - 1 > facing.length &&
      say('it ignores the cards of those who folded', 'ignora as cartas de quem deu fold'),
  ].filter((difference): difference is string => Boolean(difference));
}

/** The decision in view on other pages, and what they cannot ask of it. */
export function Onward(props: Props): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const { table, result, decision, hand } = props;
  const call = callAddress(table, result, decision, hand);
  const differs = call ? differences(props, locale).join('; ') : '';
  const isPush = decision.facing.length === 0;
  const caller = isPush ? nextDecision(result, decision, true) : undefined;
  const ranges = [decision, ...(caller ? [caller] : decisionsFaced(result, decision))].map(rangeOf);
  const against = caller && nameAt(table, caller.seat);
  return (
    <div className={classes('onward', !props.isFinal && 'stale')} inert={!props.isFinal}>
      <div className="row wrap">
        {call && (
          <PageLink label={say('Open in Call or fold', 'Abrir em Call ou fold')} to={call} />
        )}
        <PageLink
          label={say('With raises, in Preflop', 'Com raises, em Pré-flop')}
          to={preflopAddress(table, decision, hand)}
        />
        {ranges.length > 1 && !ranges.includes('') && (
          <PageLink
            label={
              against
                ? say(`Equity when ${against} calls`, `Equity quando ${against} paga`)
                : say('Open in Equity', 'Abrir em Equity')
            }
            to={{ page: 'equity', inputs: { players: ranges.join('\n') } }}
          />
        )}
      </div>
      {(result.fgs > 0 || table.locks.length > 0) && (
        <p className="hint">
          {say(
            'Preflop has locks of its own, and plays no future hands.',
            'Pré-flop tem suas próprias travas, e não joga mãos futuras.',
          )}
        </p>
      )}
      {differs && (
        <p className="hint">
          {say(`Call or fold can differ: ${differs}.`, `Call ou fold pode divergir: ${differs}.`)}
        </p>
      )}
    </div>
  );
}
