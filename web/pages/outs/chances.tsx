// The chance of hitting, as both modes show it.
import type { ReactElement } from 'react';
import { report } from '../../../src/calculators/outs/index.js';
import type { ResultOf } from '../../../src/calculators/registry.js';
import type { GameName } from '../../../src/cards/game.js';
import type { Locale } from '../../../src/i18n/locale.js';
import type { Street } from '../../../src/odds/outs-count.js';
import { countedOuts } from '../../../src/odds/outs-table.js';
import type { Address } from '../../app/address.js';
import { useLocale } from '../../app/language.js';
import { workingTab } from '../../page/Working.js';
import { Meter } from '../../ui/figures.js';
import type { TabEntry } from '../../ui/Tabs.js';

export interface Draw {
  game: GameName;
  street: Street;
  outs: number;
  unseen: number;
  nextCard: number;
  byRiver: number;
}

/** Undefined where there is nothing to draw to. */
export function drawOf(result?: ResultOf<'outs'>): Draw | undefined {
  if (!result || 'table' in result) return undefined;
  const { game, street, outs, unseen, nextCard, byRiver } = result;
  if (outs === null || nextCard === null || byRiver === null) return undefined;
  return street === 'flop' || street === 'turn'
    ? { game, street, outs, unseen, nextCard, byRiver }
    : undefined;
}

/** The same draw on Pot odds, with the cards that were unseen here. */
export function potOddsOf({ game, street, outs, unseen }: Draw): Address {
  const isUsual = unseen === countedOuts({ game, street, outs: 0 }).unseen;
  return {
    page: 'pot-odds',
    inputs: {
      outs: String(outs),
      street: street === 'turn' ? street : '',
      game: game === 'holdem' ? '' : game,
      unseen: isUsual ? '' : String(unseen),
    },
  };
}

export function Chances({ draw: { street, nextCard, byRiver } }: { draw: Draw }): ReactElement {
  const { say, percent } = useLocale();
  const bars: [string, number][] =
    street === 'turn'
      ? [[say('On the river', 'No river'), nextCard]]
      : [
          [say('On the turn', 'No turn'), nextCard],
          [say('By the river', 'Até o river'), byRiver],
        ];
  return (
    <div className="chances" data-picture>
      {bars.map(([label, chance]) => (
        <div key={label}>
          <p className="row spread">
            <span className="muted">{label}</span>
            <strong className="numeric">{percent(chance, 0)}</strong>
          </p>
          <Meter value={chance} />
        </div>
      ))}
    </div>
  );
}

function formulas(
  { outs, unseen, street, nextCard, byRiver }: Draw,
  { percent }: Locale,
): (string | false)[] {
  const misses = `${unseen - outs}/${unseen} × ${Math.max(0, unseen - outs - 1)}/${unseen - 1}`;
  return [
    `${outs} / ${unseen} = ${percent(nextCard)}`,
    street === 'flop' && `1 − ${misses} = ${percent(byRiver)}`,
  ];
}

export function outsWorking(result: ResultOf<'outs'>, locale: Locale): TabEntry {
  return workingTab(locale, () => {
    const draw = drawOf(result);
    const { chances, note } = report(result, locale).blocks;
    const limits = locale.say(
      'An out is a card that completes your draw. Counting them leaves out redraws and backdoor draws, which equity includes.',
      'Um out é uma carta que completa o seu draw. A contagem ignora redraws e backdoors, que a equity inclui.',
    );
    return {
      formulas: draw ? formulas(draw, locale) : [],
      notes: [chances, note, !('vs' in result) && limits],
    };
  });
}
