// The expected prize of a player whose clock rings now, from the characteristic function of the
// number of clocks that have rung. With z on the unit circle, that function is the product of
// (waiting + rung * z) over all players, and leaving one player out is one division. A few dozen
// frequencies carry all of it, whatever the size of the field.
import { perFrequency, Side } from './series.js';

/** What is less likely than e to the minus this is left out: under 1e-12. */
const TAIL = 28;
/** A power series is quicker than a pass over the frequencies when its terms shrink this fast. */
const SERIES_RATIO = 0.2;

/** How far a count with this variance can be from its mean, by Bennett's inequality. */
export function reachOf(variance: number): number {
  let reach = TAIL / 3 + Math.sqrt((TAIL * TAIL) / 9 + 2 * TAIL * variance);
  for (let step = 0; step < 2; step++) {
    const slope = Math.log1p(reach / variance);
    reach -= ((variance + reach) * slope - reach - TAIL) / slope;
  }
  return reach;
}

/** For each clock of an octave, the chance that it has rung and the chance that it has not. */
export interface Chances {
  rung: Float64Array;
  waiting: Float64Array;
  /** The order of its series, or 0 if it is multiplied and divided frequency by frequency. */
  orders: Uint8Array;
}

// One entry for each frequency: z, the squared size of 1 - z, the function itself, the logarithm
// of the part that series give, and the transform of the prizes.
const cos = perFrequency();
const sin = perFrequency();
const gap = perFrequency();
const real = perFrequency();
const imaginary = perFrequency();
const log = { real: perFrequency(), imaginary: perFrequency() };
const prizeReal = perFrequency();
const prizeImaginary = perFrequency();
/** What the real part gains for each unit of `rung`, when multiplied by a factor's conjugate. */
const slope = perFrequency();

/** Multiplies the function by `low / z + middle + high * z`: two clocks, or one if `low` is 0. */
function multiply(low: number, middle: number, high: number, frequencies: number): void {
  const outer = high + low;
  const lean = high - low;
  for (let at = 1; at < frequencies; at++) {
    const a = real[at];
    const b = imaginary[at];
    const c = middle + outer * cos[at];
    const d = lean * sin[at];
    real[at] = a * c - b * d;
    imaginary[at] = a * d + b * c;
  }
}

function transformPrizes(prizes: Float64Array, frequencies: number): void {
  prizeReal.fill(0);
  prizeImaginary.fill(0);
  for (let place = prizes.length - 1; place >= 0; place--) {
    const prize = prizes[place];
    for (let at = 0; at < frequencies; at++) {
      const a = prizeReal[at];
      const b = prizeImaginary[at];
      prizeReal[at] = a * cos[at] + b * sin[at] + prize;
      prizeImaginary[at] = b * cos[at] - a * sin[at];
    }
  }
}

/** The race at one moment. Call `open`, `add` for each octave, `weigh`, and then `expectedPrize`. */
export class Spectrum {
  private readonly waiting = new Side(1, gap, sin);
  private readonly rung = new Side(-1, gap, sin);
  private first = 0;
  private period = 1;
  private frequencies = 0;
  /** The power of z that is still to be multiplied in. */
  private shift = 0;

  /** The count of rings is from `first` to `last`, and `gone` of them are not going to be added. */
  open(first: number, last: number, variance: number, gone: number): void {
    // An odd period keeps z from -1, where the factor of an even chance is zero.
    const period = (last - first + 1) | 1;
    const step = (2 * Math.PI) / period;
    const spread = variance - 0.25;
    const highest = 2 * spread > TAIL ? Math.acos(1 - TAIL / spread) : Math.PI;
    const frequencies = Math.floor(highest / step) + 1;
    for (let at = 0; at < frequencies; at++) {
      gap[at] = 4 * Math.sin((at * step) / 2) ** 2;
      cos[at] = 1 - gap[at] / 2;
      sin[at] = Math.sin(at * step);
    }
    real.fill(1);
    imaginary.fill(0);
    this.waiting.clear();
    this.rung.clear();
    this.first = first;
    this.period = period;
    this.frequencies = frequencies;
    this.shift = gone - first;
  }

  /** Multiplies in an octave. Stand-ins always take the series, which allows any weight. */
  add({ rung, waiting, orders }: Chances, weights: Float64Array, standIns: boolean): void {
    const { frequencies } = this;
    const radius = Math.sqrt(gap[frequencies - 1]);
    let held = -1;
    for (let clock = 0; clock < rung.length; clock++) {
      const yes = rung[clock];
      const no = waiting[clock];
      const odd = yes < no ? yes : no;
      if (standIns || odd * radius < SERIES_RATIO) {
        if (yes >= no) this.shift += weights[clock];
        const side = yes < no ? this.waiting : this.rung;
        orders[clock] = side.add(odd, weights[clock], odd * radius);
        continue;
      }
      orders[clock] = 0;
      if (held < 0) {
        held = clock;
      } else {
        const neither = no * waiting[held];
        const both = yes * rung[held];
        multiply(neither, yes * waiting[held] + no * rung[held], both, frequencies);
        this.shift++;
        held = -1;
      }
    }
    if (held >= 0) multiply(0, waiting[held], rung[held], frequencies);
  }

  /** Multiplies in the series, and scales the function so that its frequencies add up to a mean. */
  private complete(): void {
    const { period, frequencies } = this;
    log.real.fill(0);
    log.imaginary.fill(0);
    this.waiting.addLogarithm(log, frequencies);
    this.rung.addLogarithm(log, frequencies);
    for (let at = 0; at < frequencies; at++) {
      // Each frequency but the first also stands for its mirror image.
      const size = (Math.exp(log.real[at]) * (at === 0 ? 1 : 2)) / period;
      const phase = log.imaginary[at] + (2 * Math.PI * at * this.shift) / period;
      const a = real[at];
      const b = imaginary[at];
      const c = size * Math.cos(phase);
      const d = size * Math.sin(phase);
      real[at] = a * c - b * d;
      imaginary[at] = a * d + b * c;
    }
  }

  /**
   * In place of `weigh`: the mean prize for ringing now, of a clock that was not added. Entry `m` of
   * `means` is for when `m` more such clocks have rung before it.
   */
  outsidersPrizes(prizes: Float64Array, means: Float64Array): void {
    const { first, period, frequencies } = this;
    this.complete();
    transformPrizes(prizes.subarray(first, first + period), frequencies);
    const prizeAt = (place: number): number => (place < prizes.length ? prizes[place] : 0);
    for (let more = 0; more < means.length; more++) {
      // The window of prizes slides on by one place.
      const change = prizeAt(first + more + period) - prizeAt(first + more);
      let mean = 0;
      for (let at = 0; at < frequencies; at++) {
        const a = prizeReal[at];
        const b = prizeImaginary[at];
        mean += real[at] * a - imaginary[at] * b;
        prizeReal[at] = (a + change) * cos[at] - b * sin[at];
        prizeImaginary[at] = (a + change) * sin[at] + b * cos[at];
      }
      means[more] = mean;
    }
  }

  /** Completes the product, and multiplies it by the transform of the prizes within reach. */
  weigh(prizes: Float64Array): void {
    const { first, period, frequencies } = this;
    this.complete();
    transformPrizes(prizes.subarray(first, first + period), frequencies);
    for (let at = 0; at < frequencies; at++) {
      const a = real[at];
      const b = imaginary[at];
      real[at] = a * prizeReal[at] - b * prizeImaginary[at];
      imaginary[at] = a * prizeImaginary[at] + b * prizeReal[at];
      slope[at] = imaginary[at] * sin[at] - (real[at] * gap[at]) / 2;
    }
    this.waiting.expandPrize({ real, imaginary }, frequencies);
    this.rung.expandPrize({ real, imaginary }, frequencies);
  }

  /** The mean prize for ringing now, of a clock that was added with these chances and this order. */
  expectedPrize(yes: number, no: number, order: number): number {
    if (order > 0) {
      return yes < no ? this.waiting.expectedPrize(yes, order) : this.rung.expectedPrize(no, order);
    }
    const both = yes * no;
    let at = this.frequencies - 1;
    let sum = 0;
    // Two frequencies share a division. The first of all needs none, as its factor is 1.
    for (; at > 0; at -= 2) {
      const upper = 1 - both * gap[at];
      const lower = 1 - both * gap[at - 1];
      sum +=
        ((real[at] + yes * slope[at]) * lower + (real[at - 1] + yes * slope[at - 1]) * upper) /
        (upper * lower);
    }
    return at === 0 ? sum + real[0] : sum;
  }
}
