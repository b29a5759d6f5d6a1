// The tabs that need the command's report, which no first answer does.
import type { ReactNode } from 'react';
import { handBlock } from '../../../src/calculators/preflop/decision-report.js';
import { firstInBlock, modelNote, rulesNote } from '../../../src/calculators/preflop/report.js';
import { seatsTable, tournamentBlocks } from '../../../src/calculators/pushfold/seats-report.js';
import { narrowed } from '../../../src/report/table.js';
import type { PreflopDecision } from '../../../src/tournament/preflop/types.js';
import type { Shown } from '../../page/answer.js';
import { unitsNote, worthIn } from '../../tournament/hand/worth.js';
import { Blocks } from '../../ui/Blocks.js';
import type { Question } from './question.js';

export interface DetailsProps {
  shown: Shown<'preflop', Question>;
  decision: PreflopDecision | undefined;
  hand: string;
}

export function Seats({ shown: { state, result, locale } }: DetailsProps): ReactNode {
  const { say } = locale;
  const units = result.unit === 'prizes' && unitsNote(state.table, locale);
  return (
    <Blocks
      blocks={[
        firstInBlock(result, locale),
        narrowed(
          seatsTable(result, locale),
          ['name', 'depth', 'before', 'after', 'gain'],
          say('Every seat', 'Todos os assentos'),
        ),
        units,
      ]}
    />
  );
}

export function Notes({
  shown: { state, result, locale },
  decision,
  hand,
}: DetailsProps): ReactNode {
  const { say, percent, number } = locale;
  const worth = result.unit === 'prizes' && worthIn(state.table, locale)(result.bigBlindValue);
  return (
    <Blocks
      blocks={[
        worth && say(`One big blind here is worth ${worth}.`, `Um big blind aqui vale ${worth}.`),
        decision && [
          handBlock(result, decision, hand, locale),
          say(
            `EV is the average gain on the whole hand. This decision comes up in ${percent(decision.chance)} of hands.`,
            `O EV é o ganho médio na mão inteira. Esta decisão aparece em ${percent(decision.chance)} das mãos.`,
          ),
        ],
        say(
          `Every seat's play is adjusted to the others' until none gains by changing, here in ${number(result.iterations)} iterations. In the grid, a pale hand gets here only part of the time, and a blank one never.`,
          `O jogo de cada assento se ajusta ao dos outros até ninguém ganhar mudando, aqui em ${number(result.iterations)} iterações. Na grade, uma mão pálida só chega aqui parte das vezes, e uma em branco, nunca.`,
        ),
        rulesNote(result, locale),
        modelNote(result, locale),
        tournamentBlocks(result, locale),
      ]}
    />
  );
}
