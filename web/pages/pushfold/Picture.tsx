import type { ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { decisionPhrase, showRange } from '../../../src/calculators/pushfold/ranges-report.js';
import {
  showExploitability,
  type pushFoldReport,
} from '../../../src/calculators/pushfold/report.js';
import type { Locale } from '../../../src/i18n/locale.js';
import { handGrid } from '../../../src/report/hand-grid.js';
import type { Grid, Section } from '../../../src/report/report.js';
import { narrowed } from '../../../src/report/table.js';
import type { PushFoldDecision, PushFoldResult } from '../../../src/tournament/pushfold/types.js';
import type { PictureProps, View } from '../../page/types.js';
import { seatToken } from '../../tournament/table.js';
import { Blocks, Preformatted } from '../../views/Blocks.js';
import { CopyButton } from '../../views/CopyButton.js';
import { HeatGrid } from '../../views/HeatGrid.js';
import { Icon } from '../../views/Icon.js';
import { Chooser } from './Chooser.js';
import { chosenDecision, formatLocks, locksOf } from './spot.js';
import './pushfold.css';

type Shown = ReturnType<typeof pushFoldReport>;
type Props = PictureProps<PushFoldResult, Shown>;

/** In about four characters, for a phone's cell: "-31k", "94", "-3.8", ".12". */
function showGain(gain: number, finest: number, locale: Locale): string {
  const size = Math.abs(gain);
  if (size >= 999_500) return `${showGain(gain / 1e6, 1, locale)}M`;
  if (size >= 999.5) return `${showGain(gain / 1e3, 1, locale)}k`;
  const decimals = size >= 9.95 ? 0 : size >= 0.995 ? 1 : finest;
  return locale.number(gain, decimals).replace(/^(-?)0(?=[.,])/, '$1');
}

/** Shaded by how often each hand goes all in, whatever its cell prints. */
function gridOf({ result, inputs, locale }: Props, decision: PushFoldDecision): Grid {
  const finest = Object.values(decision.hands).some(({ gain }) => Math.abs(gain) >= 0.2) ? 2 : 3;
  return handGrid(decisionPhrase(result, decision, locale), (hand) => {
    const { frequency: level, gain } = decision.hands[hand];
    if (inputs.gains) return { text: showGain(gain, finest, locale), level };
    return level === 0 ? undefined : { text: level === 1 ? '' : locale.percent(level, 0), level };
  });
}

function Range(props: Props & { decision: PushFoldDecision }): ReactElement {
  const { result, inputs, locale, change, decision } = props;
  const { say } = locale;
  const unit = result.unit === 'bb' ? 'big blinds' : say('prize money', 'prêmios');

  function lock(): void {
    const seats = [decision.seat, ...decision.facing].map((seat) =>
      seatToken(seat, result.players.length),
    );
    const others = locksOf(inputs).filter((each) => each.seats.join() !== seats.join());
    flushSync(() => change({ locks: formatLocks([...others, { seats, range: decision.range }]) }));
    const input = document.querySelector<HTMLInputElement>('.locks > :last-child input');
    input?.focus();
    input?.select();
  }

  return (
    <div className="panel solution">
      <HeatGrid grid={gridOf(props, decision)} />
      <p className="note">
        {inputs.gains
          ? say(
              `Each cell is what going all in gains over folding, in ${unit}. Shaded hands go all in.`,
              `Cada casa é o ganho do all-in sobre o fold, em ${unit}. As mãos coloridas vão all-in.`,
            )
          : say(
              'Filled hands go all in, and outlined ones fold. A percentage is how often a borderline hand goes in.',
              'As mãos preenchidas vão all-in, e as vazadas dão fold. A porcentagem é a frequência de uma mão limítrofe.',
            )}
      </p>
      <label className="toggle">
        <input
          type="checkbox"
          checked={Boolean(inputs.gains)}
          onChange={({ target }) => change({ gains: target.checked ? '1' : '' })}
        />
        {say("Show each hand's gain", 'Mostrar o ganho de cada mão')}
      </label>
      <Preformatted text={showRange(decision, locale)} />
      <div className="actions">
        {decision.range && (
          <CopyButton label={say('Copy range', 'Copiar range')} text={() => decision.range} />
        )}
        {!decision.locked && (
          <button onClick={lock}>
            <Icon name="lock" />
            {say('Lock and edit', 'Travar e editar')}
          </button>
        )}
      </div>
      <p className="note exploitability">
        {say('Exploitability', 'Explorabilidade')}:{' '}
        <strong>{showExploitability(result, locale)}</strong>
      </p>
    </div>
  );
}

/** What follows the report's ranges. The form shows the stacks and what they posted. */
function tablesOf({ seats, calls, model, tournament }: Shown['blocks'], { say }: Locale): Section {
  const title = say('Every seat', 'Todos os assentos');
  return [
    narrowed(seats, ['name', 'depth', 'push', 'before', 'after', 'gain'], title),
    calls,
    model,
    tournament,
  ];
}

/** For a chat: the range in view as one line, and the tables. */
export function copied(
  blocks: Shown['blocks'],
  { result, inputs, locale }: View<PushFoldResult>,
): Section {
  const decision = chosenDecision(result, inputs);
  return [decision && { lines: [showRange(decision, locale)] }, tablesOf(blocks, locale)];
}

export function Picture(props: Props): ReactElement {
  const decision = chosenDecision(props.result, props.inputs);
  return (
    <>
      <Chooser {...props} decision={decision} />
      {decision && <Range {...props} decision={decision} />}
      <div className="compact">
        <Blocks name="pushfold" blocks={tablesOf(props.report.blocks, props.locale)} />
      </div>
    </>
  );
}
