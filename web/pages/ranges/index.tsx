import { useState, type ReactElement } from 'react';
import { equitySentence } from '../../../src/calculators/range/hero-report.js';
import { report } from '../../../src/calculators/range/index.js';
import { sizeSentence, STREET_NAMES, streetsTable } from '../../../src/calculators/range/report.js';
import { checkGame } from '../../../src/cards/game.js';
import type { HitKind } from '../../../src/cards/hits.js';
import type { RangeResult } from '../../../src/odds/range-types.js';
import type { Address } from '../../app/address.js';
import type { Mode } from '../../app/arrival.js';
import { useLocale } from '../../app/language.js';
import { PageHead, reportText } from '../../page/PageHead.js';
import { usePage } from '../../page/usePage.js';
import { Verdict, Warnings } from '../../page/Verdict.js';
import { PageLink } from '../../page/Working.js';
import { Button, Segments } from '../../ui/Button.js';
import { classes } from '../../ui/classes.js';
import { Tabs } from '../../ui/Tabs.js';
import { usePhone } from '../../ui/usePhone.js';
import { KeptGrid } from './KeptGrid.js';
import { Kinds } from './Kinds.js';
import { INPUTS, KEEPS, keptRange, store, streetOf, STREETS, useRange } from './model.js';
import { Settings, Spot } from './Spot.js';
import { combosTable, rangeTabs } from './tabs.js';
import './ranges.css';

/** The hero against what is kept, with the board as it stands on that street. */
function onEquity(result: RangeResult): Address {
  const { hero = '', board, dead, game, tripsBeatStraight } = result;
  return {
    page: 'equity',
    inputs: {
      players: `${hero}\n${keptRange(result)}`,
      board: board.join(''),
      dead: dead.join(''),
      game: game === 'holdem' ? '' : game,
      tripsBeatStraight: tripsBeatStraight ? '1' : '',
    },
  };
}

function Page(): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const page = usePage(store);
  const { state, change } = page;
  const answer = useRange(state);
  const { shown, stale, prompt, problem } = answer;
  const result = shown?.result;
  const phone = usePhone();
  const [pointed, point] = useState<HitKind>();
  const at = streetOf(state);
  const keep = KEEPS[at];
  const reaching = result?.streets?.at(-1)?.before.hits;
  const gridIsTab = phone && reaching !== undefined && result?.equity !== undefined;

  const chips = (
    <div className="chips range-chips">
      <Settings state={state} status={answer} onChange={change} />
      {result && result.combos > 0 && (
        <span className="onward-link" inert={stale}>
          <PageLink label={say('Open in Equity', 'Abrir em Equity')} to={onEquity(result)} />
        </span>
      )}
    </div>
  );

  return (
    <>
      <PageHead
        history={page}
        share={
          result && !stale
            ? {
                text: () => reportText(report(result, shown.locale), shown.warnings),
                table: () =>
                  result.equity
                    ? combosTable(result.equity, locale)
                    : streetsTable(result.streets ?? [], result.board, locale),
              }
            : {}
        }
      />
      {!phone && chips}
      <Verdict status={answer}>
        {result && (
          <>
            <strong>{sizeSentence(result, locale)}</strong>{' '}
            {result.equity && equitySentence(result.hero ?? '', result.equity, locale)}
          </>
        )}
      </Verdict>
      <div className="range-study">
        <Spot state={state} status={answer} onChange={change} />
        <div className="card range-filter">
          <div className="row">
            <Segments
              label="Street"
              choices={STREETS.map((street, index) => [index, STREET_NAMES[street]])}
              value={result && !reaching && !state.street ? -1 : at}
              onChange={(index) => change({ street: STREETS[index] })}
            />
            <Button
              look="quiet"
              label={say('Clear ticks', 'Desmarcar')}
              isDisabled={!state[keep]}
              onPress={() => change({ [keep]: '' })}
            />
          </div>
          <p className="hint">
            {!reaching && !state.board
              ? say(
                  'Deal a flop to see how the range hits it.',
                  'Dê um flop para ver como o range o acerta.',
                )
              : state[keep]?.trim()
                ? say(
                    'What is ticked goes on to the next street.',
                    'O que está marcado segue para a próxima street.',
                  )
                : say(
                    'Tick what goes on. With no tick, all of it does.',
                    'Marque o que segue. Sem marcação, segue tudo.',
                  )}
          </p>
          {reaching && result.hits && (
            <div className={classes(stale && 'stale')} inert={Boolean(prompt ?? problem)}>
              <Kinds
                reaching={reaching}
                kept={result.hits}
                game={checkGame(result)}
                keep={state[keep]}
                onChange={(text) => change({ [keep]: text })}
                onPoint={point}
              />
            </div>
          )}
        </div>
        {result && !gridIsTab && (
          <div className={classes('card', stale && 'stale')}>
            <KeptGrid result={result} kind={pointed} />
          </div>
        )}
      </div>
      {phone && chips}
      <Warnings status={answer} />
      {shown && <Tabs stale={stale} tabs={rangeTabs(shown.result, shown.locale, gridIsTab)} />}
    </>
  );
}

export const modes: Mode[] = [{ calculator: 'range', inputs: INPUTS, Page }];
