// What the solver is asked. Walking a line asks nothing, unless it leads to a decision that is missing or rough.
import { useState } from 'react';
import { decisionAt } from '../../../src/calculators/preflop/strategy.js';
import { inputError } from '../../../src/tournament/preflop/problems.js';
import { MAX_PREFLOP_SEATS } from '../../../src/tournament/preflop/spot.js';
import type { PreflopOptions } from '../../../src/tournament/preflop/types.js';
import { answerHook, type Answer } from '../../page/answer.js';
import { numberOf } from '../../tournament/amount.js';
import { LABELS } from '../../tournament/inputs.js';
import type { Tournament } from '../../tournament/model.js';
import { handOf, type Asking } from '../../tournament/options.js';
import { asInterim } from '../../tournament/solution/interim.js';
import { orPrompt, Unfinished } from '../../tournament/unfinished.js';
import { addedBy, type Place } from './line.js';
import { withoutOverlap } from './locks.js';
import { choicesIn, editsOf, locksAt, locksOf, rulesOf, type Placed } from './tree.js';

export interface Question {
  table: Tournament;
  line: string;
  /** The actions that the line adds to the tree, each after its line. */
  added: string;
}

/** An entry is never overwritten in silence. A fault is laid to `line`, or else to the entry's key. */
function keyed<Value>(
  field: string,
  entries: [string, Value][],
  line?: string,
): Record<string, Value> {
  const repeated = entries.find(([key], at) => entries.findIndex(([other]) => other === key) < at);
  if (repeated) throw inputError('line-repeated', { field, line: line ?? repeated[0] });
  return Object.fromEntries(entries);
}

const inForce = (all: Placed[]): [string, Placed][] =>
  all.flatMap((placed): [string, Placed][] =>
    placed.walk ? [[placed.walk.round.line, placed]] : [],
  );

function treeOf(table: Tournament): Partial<PreflopOptions> {
  const rangesAt = (line: string, { at }: Placed): Record<string, string> =>
    keyed(
      'locks',
      withoutOverlap(locksAt(table, at)).map(({ action, range }) => [action, range]),
      line,
    );
  return {
    ...rulesOf(table.tree),
    tolerance: numberOf(table.tree.tolerance, 'tolerance'),
    actions: keyed(
      'actions',
      inForce(editsOf(table)).map(([line, { actions }]) => [line, actions]),
    ),
    locks: keyed(
      'locks',
      inForce(locksOf(table)).map(([line, lock]) => [line, rangesAt(line, lock)]),
    ),
  };
}

export const askPreflop = ({ table, line }: Omit<Question, 'added'>): Asking<PreflopOptions> =>
  orPrompt(() => {
    if (table.players.length > MAX_PREFLOP_SEATS) {
      throw new Unfinished([
        'Preflop solves at most nine seats. Remove a player who has folded, or use Push/fold.',
        'Pré-flop resolve no máximo nove assentos. Remova um jogador que deu fold, ou use Push/fold.',
      ]);
    }
    const { options, warnings } = handOf(table);
    return { options: { ...options, ...treeOf(table), line }, warnings };
  });

const useAnswer = answerHook({
  calculator: 'preflop',
  ask: (question: Question) => askPreflop(question),
  labels: LABELS,
  interim: asInterim,
});

const SOLVED = [
  'players',
  'blinds',
  'field',
  'bounties',
  'prizes',
  'currency',
  'iterations',
  'tree',
] as const;

function questionAt(table: Tournament, place?: Place): Question {
  const added = place ? addedBy(place.line, choicesIn(table)) : [];
  return {
    table,
    line: place?.line.round.line ?? '',
    added: added.map(([{ line }, action]) => `${line} ${action}`).join(),
  };
}

export function useSolution(table: Tournament, place?: Place): Answer<'preflop', Question> {
  const now = questionAt(table, place);
  const [asked, setAsked] = useState(now);
  const answer = useAnswer(asked);
  const { shown, busy, stale } = answer;
  const hasChanged =
    now.added !== asked.added || SOLVED.some((part) => table[part] !== asked.table[part]);
  const isLacking =
    shown &&
    place &&
    !busy &&
    !stale &&
    now.line !== asked.line &&
    !decisionAt(shown.result, place.view.round.line)?.settled;
  if (hasChanged || isLacking) setAsked(now);
  return answer;
}
