import type { ReactElement } from 'react';
import { read, report } from '../../../src/calculators/outs/index.js';
import type { Phrase } from '../../../src/i18n/locale.js';
import { useLocale } from '../../app/language.js';
import { answerHook, blames } from '../../page/answer.js';
import { PageHead, reportText } from '../../page/PageHead.js';
import { textStore, type Texts } from '../../page/store.js';
import { readFields } from '../../page/typed.js';
import { usePage } from '../../page/usePage.js';
import { Verdict } from '../../page/Verdict.js';
import { PageLink } from '../../page/Working.js';
import { gameNamed } from '../../poker/typed-cards.js';
import { classes } from '../../ui/classes.js';
import { TextField } from '../../ui/fields.js';
import { Tabs } from '../../ui/Tabs.js';
import { drawOf, outsWorking, potOddsOf, type Draw } from './chances.js';
import { DeckSettings, DRAW_LABELS, StreetSwitch } from './draw-settings.js';

export const COUNT_INPUTS = ['outs', 'street', 'game', 'unseen'] as const;

/** With a full deck, in Hold'em. */
const COMMON_DRAWS: [outs: string, name: Phrase][] = [
  ['2', ['Pair to a set', 'Par para trinca']],
  ['4', ['Gutshot', 'Broca']],
  ['6', ['Two overcards', 'Duas overcards']],
  ['8', ['Open-ended', 'Duas pontas']],
  ['9', ['Flush draw', 'Flush draw']],
  ['15', ['Flush and open-ended', 'Flush e duas pontas']],
];

const store = textStore('outs/count', COUNT_INPUTS, { outs: '9' });
const useCount = answerHook({
  calculator: 'outs',
  labels: DRAW_LABELS,
  ask: (texts: Texts<(typeof COUNT_INPUTS)[number]>) =>
    texts.outs?.trim() ? readFields(read, texts) : ['Enter your outs.', 'Informe os seus outs.'],
});

/** The unseen cards face down, with the outs among them lit. */
function Deck({ draw: { outs, unseen } }: { draw: Draw }): ReactElement {
  const { say } = useLocale();
  return (
    <>
      <p className="muted">
        {say(
          `Your outs among the ${unseen} unseen cards`,
          `Seus outs entre as ${unseen} cartas não vistas`,
        )}
      </p>
      <div className="unseen" data-picture aria-hidden>
        {Array.from({ length: unseen }, (_, at) => (
          <i key={at} className={classes(at < outs && 'out')} />
        ))}
      </div>
    </>
  );
}

export function FromCount(): ReactElement {
  const { say, percent } = useLocale();
  const page = usePage(store);
  const { state, change } = page;
  const answer = useCount(state);
  const { shown, stale } = answer;
  const draw = drawOf(shown?.result);
  const onFlop = draw?.street === 'flop';
  return (
    <>
      <PageHead
        history={page}
        share={{
          text:
            shown && !stale
              ? () => reportText(report(shown.result, shown.locale), shown.warnings)
              : undefined,
        }}
      />
      <Verdict status={answer} figure={draw && percent(draw.byRiver, 0)}>
        {onFlop
          ? say(
              `to hit by the river, and ${percent(draw.nextCard, 0)} on the turn alone.`,
              `de acertar até o river, e ${percent(draw.nextCard, 0)} só no turn.`,
            )
          : say('to hit on the river.', 'de acertar no river.')}
      </Verdict>
      <div className="columns outs">
        <div className="card stack">
          <div className="row count">
            <TextField
              hideLabel
              inputMode="numeric"
              label="Outs"
              unit="outs"
              value={state.outs}
              invalid={blames(answer, 'outs')}
              onChange={(outs) => change({ outs })}
            />
            <StreetSwitch draw={state} onChange={change} />
          </div>
          <div className="common-draws">
            {COMMON_DRAWS.map(([outs, name]) => (
              <button
                key={outs}
                className="button"
                aria-pressed={state.outs === outs}
                disabled={gameNamed(state.game).name !== 'holdem'}
                onClick={() => change({ outs })}
              >
                <b>{outs}</b> {say(...name)}
              </button>
            ))}
          </div>
          <div className="chips">
            <DeckSettings draw={state} status={answer} onChange={change} />
          </div>
        </div>
        <div className={classes('card stack', stale && 'stale')}>
          {draw && <Deck draw={draw} />}
          <div className="chips">
            {draw && !stale && <PageLink label="Pot odds" to={potOddsOf(draw)} />}
          </div>
        </div>
      </div>
      {shown && <Tabs stale={stale} tabs={[outsWorking(shown.result, shown.locale)]} />}
    </>
  );
}
