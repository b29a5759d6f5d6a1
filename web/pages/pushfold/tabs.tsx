import { pushFoldReport, showExploitability } from '../../../src/calculators/pushfold/report.js';
import { COMBOS } from '../../../src/cards/combos.js';
import type { Locale } from '../../../src/i18n/locale.js';
import type { Table } from '../../../src/report/report.js';
import { narrowed } from '../../../src/report/table.js';
import type { PushFoldDecision, PushFoldResult } from '../../../src/tournament/pushfold/types.js';
import type { Shown } from '../../page/answer.js';
import { workingTab } from '../../page/Working.js';
import { unitsNote, type Worth } from '../../tournament/hand/worth.js';
import type { Tournament } from '../../tournament/model.js';
import { CopyableRange } from '../../tournament/solution/CopyableRange.js';
import { Blocks } from '../../ui/Blocks.js';
import type { TabEntry } from '../../ui/Tabs.js';
import { frequencyOf, rangeOf } from './strategy.js';

const byGain = ({ hands }: PushFoldDecision): [string, { gain: number }][] =>
  Object.entries(hands).sort(([, a], [, b]) => b.gain - a.gain);

/** Every hand of a decision, for a spreadsheet. */
export const handsTable = (
  decision: PushFoldDecision,
  { say, percent, number }: Locale,
): Table => ({
  head: [say('Hand', 'Mão'), 'All-in', say('Gain over folding', 'Ganho sobre o fold')],
  rows: byGain(decision).map(([hand, { gain }]) => [
    hand,
    percent(frequencyOf(decision, hand), 0),
    number(gain, 4),
  ]),
});

export const seatsTable = (result: PushFoldResult, locale: Locale): Table =>
  narrowed(
    pushFoldReport(result, locale).blocks.seats,
    ['name', 'depth', 'push', 'before', 'after', 'gain'],
    locale.say('Every seat', 'Todos os assentos'),
  );

function formulasOf(
  decision: PushFoldDecision,
  worth: Worth,
  { say, brief, number, percent }: Locale,
): string[] {
  const ranked = byGain(decision);
  const edge = ranked.findLastIndex(([, { gain }]) => gain > 0);
  const telling = ranked.filter((_, at) => at === 0 || at === edge || at === edge + 1);
  return [
    say(
      'gain of a hand = value of going all in − value of folding',
      'ganho de uma mão = valor do all-in − valor do fold',
    ),
    telling.map(([hand, { gain }]) => `${hand}: ${gain > 0 ? '+' : ''}${worth(gain)}`).join('; '),
    `${brief(decision.share * COMBOS, 1)} / ${number(COMBOS)} combos = ${percent(decision.share, 1)}`,
  ];
}

function notesOf(result: PushFoldResult, locale: Locale): string[] {
  const { say, number } = locale;
  const [iterations, gain] = [number(result.iterations), showExploitability(result, locale)];
  return [
    say(
      `Every seat's ranges are adjusted to the others' until none gains by changing. After ${iterations} iterations, the most that a seat could still gain is ${gain}.`,
      `Os ranges de cada assento se ajustam aos dos outros até ninguém ganhar mudando. Após ${iterations} iterações, o máximo que um assento ainda ganharia é ${gain}.`,
    ),
    say(
      'A hand that is partly filled gains next to nothing either way. One that the solver plays 5% of the time or less is shown as a fold, and from 95% as always played.',
      'Para uma mão preenchida em parte, quase tanto faz. A que o solver joga até 5% das vezes aparece como fold, e a partir de 95% como sempre jogada.',
    ),
    say(
      'These ranges assume that the others play theirs. If you know that someone does not, lock what they play.',
      'Estes ranges supõem que os outros jogam os deles. Se você sabe que alguém não joga, trave o que ele joga.',
    ),
  ];
}

export function spotTabs(
  { state, result, locale }: Shown<'pushfold', Tournament>,
  decision: PushFoldDecision | undefined,
  worth: Worth,
): (TabEntry | undefined)[] {
  const { say } = locale;
  const blocks = (): ReturnType<typeof pushFoldReport>['blocks'] =>
    pushFoldReport(result, locale).blocks;
  return [
    decision && {
      id: 'range',
      label: 'Range',
      content: () => <CopyableRange range={rangeOf(decision)} />,
    },
    {
      id: 'seats',
      label: say('Every seat', 'Os assentos'),
      content: () => (
        <Blocks
          blocks={[
            seatsTable(result, locale),
            result.unit === 'prizes' && unitsNote(state, locale),
            blocks().calls,
          ]}
        />
      ),
    },
    workingTab(locale, () => ({
      formulas: decision ? formulasOf(decision, worth, locale) : [],
      notes: [notesOf(result, locale), blocks().model, blocks().tournament],
    })),
  ];
}
