import { useMemo, type ReactElement } from 'react';
import type { EquityResult } from '../../../src/odds/equity-types.js';
import { useLocale } from '../../app/language.js';
import { useRemembered } from '../../app/session.js';
import { Segments } from '../../ui/Button.js';
import { classes, variables } from '../../ui/classes.js';
import { ByHand, FinalHands, Hits, NextCards } from './breakdowns.js';
import { useBreakdown, type Breakdown, type Spot } from './model.js';
import { playerColour, shortNames } from './names.js';

const PICTURES = { nextCards: NextCards, byHand: ByHand, hits: Hits };

function Picture({
  result,
  breakdown,
}: {
  result: EquityResult;
  breakdown: Breakdown;
}): ReactElement {
  const locale = useLocale();
  const [chosen, choose] = useRemembered('player', 0);
  const names = shortNames(result, locale);
  if (breakdown === 'categories') return <FinalHands result={result} names={names} />;
  const offered = result.players.flatMap(({ hands, hits }, at) =>
    (result.nextCards ?? hands ?? hits) ? [at] : [],
  );
  const player = offered.includes(chosen) ? chosen : offered[0];
  const Drawn = PICTURES[breakdown];
  return (
    <div className="stack breakdown" style={variables({ '--colour': playerColour(player) })}>
      <Segments
        label={locale.say('Whose hand', 'De quem')}
        choices={offered.map((at) => [at, names[at]])}
        value={player}
        onChange={choose}
      />
      <Drawn result={result} player={player} />
    </div>
  );
}

/** Asks for the breakdown of the open tab, and no other. */
export default function BreakdownTab({
  spot,
  breakdown,
}: {
  spot: Spot;
  breakdown: Breakdown;
}): ReactElement {
  const { say, percent } = useLocale();
  const { shown, busy, stale, problem, prompt, progress } = useBreakdown(
    useMemo(() => ({ spot, breakdown }), [spot, breakdown]),
  );
  const result = shown?.state.breakdown === breakdown && !problem && !prompt && shown.result;
  const working = `${say('Working', 'Calculando')}${progress ? `: ${percent(progress.done, 0)}` : '…'}`;
  return (
    <div className={classes('stack', result && stale && 'stale')} aria-busy={busy}>
      {result ? (
        <Picture result={result} breakdown={breakdown} />
      ) : (
        <p className="muted">{problem?.message ?? prompt ?? working}</p>
      )}
      {result && result.method === 'simulation' && breakdown !== 'hits' && (
        <p className="hint">
          {say(
            'Simulated. Each figure rests on only a part of the trials, so its margin is wider.',
            'Simulado. Cada valor usa só parte das rodadas, então sua margem é maior.',
          )}
        </p>
      )}
    </div>
  );
}
