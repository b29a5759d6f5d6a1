// A hand with future ones. Its outcomes are played on in parts, and it is then solved with their values.
import type { Job } from '../../base/job.js';
import type { Settlement } from '../allin/settlement.js';
import { problemOf } from '../solver/deal.js';
import { solve } from '../solver/solver.js';
import { lookAhead, survey, type LikelyOutcome } from './future.js';
import { borrowChange } from './played-on.js';
import { resultOf } from './result.js';
import { EFFORT, pushFoldRules } from './rules.js';
import type { PushFoldSpot } from './spot.js';
import type { PushFoldResult } from './types.js';

/** Any outcome can turn a decision, however rare it is, but only those this common are played far on. */
const COMMON = 0.002;
/** A rarer outcome in which more stacks than this change hands keeps its ICM values. */
const MOST_ALWAYS_PLAYED_ON = 3;
/** The outcomes with up to three all in grow as the cube of the seats, and so does the time of each. */
const SECONDS_PER_SIXTH_POWER = 3e-5;

interface Part {
  /** An outcome's values after the next hand and, where it is played far on, after them all. */
  played: { stacks: number[]; before: Float64Array; after?: Float64Array }[];
  /** In a thread's first part: the answer by ICM alone, which is the best at hand until the end. */
  estimate?: PushFoldResult;
}

export function futureJob(spot: PushFoldSpot): Job<PushFoldResult, Part> {
  const { fgs, posting, level } = spot;
  const seats = posting.stacks.length;
  const effort = { ...EFFORT, iterations: spot.iterations };
  const rules = pushFoldRules(spot.locks);
  const forced = level.blinds[1] + level.ante + level.bbAnte;
  const isPileUp = ({ stacks }: Settlement): boolean =>
    stacks.filter((stack, seat) => stack === 0 || Math.abs(stack - posting.stacks[seat]) > forced)
      .length > MOST_ALWAYS_PLAYED_ON;
  const playOn = ({ outcome, plain, chance }: LikelyOutcome): Part['played'][number] => ({
    stacks: outcome.stacks,
    before: lookAhead(spot, outcome, plain, 1, 1),
    ...(fgs > 1 && chance >= COMMON && { after: lookAhead(spot, outcome, plain, fgs, 1) }),
  });
  const parts = seats ** 2;
  let first: ReturnType<typeof survey> | undefined;

  return {
    parts,
    seconds: SECONDS_PER_SIXTH_POWER * seats ** 6 * fgs ** 2,
    run(part) {
      const fresh = !first;
      first ??= survey(spot, rules, { ...effort, polish: 0, toleranceInDecision: Infinity });
      const played = first.outcomes
        .filter(({ outcome, chance }) => chance >= COMMON || !isPileUp(outcome))
        .filter((_, at) => at % parts === part)
        .map(playOn);
      if (!fresh) return { played };
      return { played, estimate: resultOf(spot, first.problem, first.solution, 0) };
    },
    estimate: (done) => done.find((part) => part.estimate)?.estimate,
    finish(done) {
      const played = done.flatMap((part) => part.played);
      const next = new Map(played.map(({ stacks, before }) => [stacks.join(), before]));
      const far = played.flatMap(({ after, ...rest }) => (after ? { ...rest, after } : []));
      const problem = problemOf(spot, rules, (outcome, plain) => {
        let values = next.get(outcome.stacks.join());
        if (!values && isPileUp(outcome)) return plain;
        values ??= lookAhead(spot, outcome, plain, 1, 1);
        return fgs > 1 ? borrowChange(far, outcome.stacks, values) : values;
      });
      return resultOf(spot, problem, solve(problem, effort), fgs);
    },
  };
}
