import type { ReactElement } from 'react';
import { againstBest, fromAggressive } from '../../../src/calculators/preflop/strategy.js';
import type { PreflopDecision, PreflopResult } from '../../../src/tournament/preflop/types.js';
import { useLocale } from '../../app/language.js';
import { inBigBlinds, worthIn } from '../../tournament/hand/worth.js';
import type { Tournament } from '../../tournament/model.js';
import { coloursOf } from './ActionGrid.js';
import { shortName } from './words.js';
import './hand-values.css';

interface Props {
  table: Tournament;
  result: PreflopResult;
  decision: PreflopDecision;
  hand: string;
}

/** How often a hand takes each action, and what each loses against the best. */
export function HandValues({ table, result, decision, hand }: Props): ReactElement {
  const locale = useLocale();
  const { say, percent } = locale;
  const { frequencies } = decision.hands[hand];
  const [losses, colours] = [againstBest(decision.hands[hand]), coloursOf(decision)];
  const money = result.unit === 'prizes' && worthIn(table, locale);
  return (
    <table className="hand-values numeric" aria-label={hand}>
      <thead>
        <tr>
          <th scope="col">{say('Action', 'Ação')}</th>
          <th scope="col">{say('Played', 'Frequência')}</th>
          <th scope="col">{say('EV against the best', 'EV contra a melhor')}</th>
        </tr>
      </thead>
      <tbody>
        {fromAggressive(decision).map((at) => (
          <tr key={at}>
            <th scope="row">
              <i style={{ background: colours[at] }} />
              {shortName(decision.actions[at], decision.line, locale)}
            </th>
            <td>{percent(frequencies[at], 0)}</td>
            {losses[at] === 0 ? (
              <td className="gain">{say('best', 'melhor')}</td>
            ) : (
              <td className="loss">
                {inBigBlinds(locale)(losses[at] / result.bigBlindValue)}
                {money && ` (${money(losses[at])})`}
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
