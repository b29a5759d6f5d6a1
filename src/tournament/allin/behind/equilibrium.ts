// The players behind as the push/fold solver plays them. Importing this loads the solver.
import { completeJob, type ReportShare } from '../../../base/job.js';
import { CLASS_OF, CLASSES, COMBOS, formatClass } from '../../../cards/combos.js';
import type { Range } from '../../../cards/range.js';
import { pushFoldJob } from '../../pushfold/pushfold.js';
import type { PushFoldOptions, PushFoldResult } from '../../pushfold/types.js';
import { TABLE_OPTIONS } from '../../table/table.js';
import type { CallOptions } from '../call-types.js';
import { warning } from '../problems.js';
import { blindsAlone, pushersOf, type FacedAllIn } from './seats.js';
import { situationsAt, type Strategies } from './strategies.js';

const SHARED_OPTIONS = [...TABLE_OPTIONS, 'ante', 'bbAnte', 'anteFirst'] as const;

/** The last table that was solved, which serves every hand of the hero's. */
let last: { key: string; result: PushFoldResult } | undefined;

function solved(table: PushFoldOptions, report?: ReportShare): PushFoldResult {
  const key = JSON.stringify(table);
  if (last?.key !== key) {
    report?.(0);
    last = { key, result: completeJob(pushFoldJob(table), report) };
  }
  return last.result;
}

/** `ranges` are the villains', in their order, and `seats` those still to act. */
export function equilibriumStrategies(
  options: CallOptions,
  faced: FacedAllIn,
  seats: readonly number[],
  ranges: readonly string[],
  report?: ReportShare,
): Strategies {
  const { posting, hero, villains } = faced;
  const pushers = pushersOf(faced);
  const before = (seat: number): number[] => pushers.filter((other) => other < seat);
  const { decisions, converged } = solved(
    {
      ...Object.fromEntries(SHARED_OPTIONS.map((name) => [name, options[name]])),
      stacks: options.stacks,
      blinds: blindsAlone(faced) ?? [],
      locks: pushers.map((seat) => ({
        seat: seat + 1,
        facing: before(seat).map((other) => other + 1),
        range: ranges[villains.indexOf(seat)],
      })),
    },
    report,
  );

  const byLine = new Map(decisions.map((each) => [[...each.facing, each.seat].join(), each]));
  const played = (seat: number, facing: readonly number[]): Range => {
    const decision = byLine.get([...facing, seat].map((each) => each + 1).join());
    if (!decision) return new Float64Array(COMBOS);
    const byClass = Array.from(
      { length: CLASSES },
      (_, hand) => decision.hands[formatClass(hand)].frequency,
    );
    return new Float64Array(CLASS_OF).map((hand) => byClass[hand]);
  };
  // A hero who is all in by posting has no decision for the others to answer.
  const caller = posting.staked[hero] < posting.allIn[hero] ? [hero] : [];
  return {
    calls: seats.map((seat, turn) =>
      Array.from({ length: situationsAt(turn) }, (_, situation) =>
        played(seat, [
          ...pushers,
          ...(situation & 1 ? caller : []),
          ...seats.filter((_, earlier) => situation & (2 << earlier)),
        ]),
      ),
    ),
    folded: [...new Array<number>(hero).keys()]
      .filter((seat) => !villains.includes(seat))
      .map((seat) => played(seat, before(seat)).map((frequency) => 1 - frequency)),
    usesTop: false,
    warnings: converged ? [] : [warning('behind-unsettled', { field: 'behind' })],
  };
}
