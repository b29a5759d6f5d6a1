import { execFileSync } from 'node:child_process';

/** A time, with the figures that the timed call gave, so that programs can be checked to agree. */
export interface Timing {
  ms: number;
  values: number[];
  /** The peak memory of work that is done in another process. */
  megabytes?: number;
}

export interface Peer {
  name: string;
  /** How many times faster Ficha is to be. */
  target?: number;
  /** The largest relative difference that counts as agreeing. */
  tolerance?: number;
  /** Undefined when the peer is not at hand. */
  measure: () => Timing | undefined | Promise<Timing | undefined>;
}

export interface Case {
  name: string;
  /** Times Ficha. It runs in a process of its own, whose peak memory is reported. */
  measure: () => Timing | Promise<Timing>;
  /** A target in absolute time, for work that has no peer. */
  targetMs?: number;
  /** For a figure that is not in milliseconds. */
  unit?: string;
  /** The work is done in another process, so this one's memory says nothing. */
  elsewhere?: boolean;
  peers?: Peer[];
}

const WARM_UP_MS = 400;
const SAMPLE_MS = 800;

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** The median time of a call, once warm. */
export async function time(
  call: () => number[] | Promise<number[]>,
  fewestSamples = 3,
): Promise<Timing> {
  let values: number[] = [];
  const sample = async (spanMs: number, fewest: number): Promise<number[]> => {
    const times: number[] = [];
    for (
      const end = performance.now() + spanMs;
      times.length < fewest || performance.now() < end;
    ) {
      const start = performance.now();
      values = await call();
      times.push(performance.now() - start);
    }
    return times;
  };
  await sample(WARM_UP_MS, 1);
  return { ms: median(await sample(SAMPLE_MS, fewestSamples)), values };
}

/**
 * Asks the native program that an environment variable names. It times its own work, on one thread
 * and without its start-up, and prints JSON; docs/benchmarks.md has the arguments of each.
 */
export function native<Output = Timing>(
  variable: string,
  args: string[],
  input = '',
): Output | undefined {
  const program = process.env[variable];
  if (!program) return undefined;
  return JSON.parse(execFileSync(program, args, { input, encoding: 'utf8', maxBuffer: 2 ** 28 }));
}
