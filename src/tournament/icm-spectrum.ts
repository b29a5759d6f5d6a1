// The expected prize of a player whose clock rings now, from the characteristic function of the
// number of clocks that have rung. With z on the unit circle, that function is the product of
// (waiting + rung * z) over all players, and leaving one player out is one division. A few dozen
// frequencies carry all of it, whatever the size of the field.

/** What is less likely than e to the minus this is left out: under 1e-12. */
const TAIL = 28;
const MAX_FREQUENCIES = 64;
const MAX_ORDER = 160;
/** A power series is quicker than a pass over the frequencies when its terms shrink this fast. */
const SERIES_RATIO = 0.25;
const SERIES_END = 1e-15;

/** How far a count with this variance can be from its mean, by Bennett's inequality. */
export function reachOf(variance: number): number {
  let reach = TAIL / 3 + Math.sqrt((TAIL * TAIL) / 9 + 2 * TAIL * variance);
  for (let step = 0; step < 2; step++) {
    const slope = Math.log1p(reach / variance);
    reach -= ((variance + reach) * slope - reach - TAIL) / slope;
  }
  return reach;
}

// One entry for each frequency: z, the function itself, and working space.
const perFrequency = (): Float64Array => new Float64Array(MAX_FREQUENCIES);
const cos = perFrequency();
const sin = perFrequency();
const real = perFrequency();
const imaginary = perFrequency();
const workReal = perFrequency();
const workImaginary = perFrequency();
const logReal = perFrequency();
const logImaginary = perFrequency();

/**
 * Clocks that have most likely not rung, or most likely have. With `odd` the chance of the unlikely
 * state, each one's factor is 1 - odd * (1 - z), or z times its conjugate. Its logarithm and its
 * inverse are then power series in `odd`, which all clocks of a side share.
 */
class Side {
  order = 0;
  /** The sum of each power of `odd`; later, the series of the expected prize. */
  readonly series = new Float64Array(MAX_ORDER + 1);

  constructor(readonly turn: 1 | -1) {}

  /** Adds the logarithm of this side's factors to `logReal` and `logImaginary`. */
  addLogarithm(frequencies: number): void {
    const { series, turn } = this;
    workReal.fill(0);
    workImaginary.fill(0);
    for (let power = this.order; power > 0; power--) {
      const term = series[power] / power;
      for (let at = 0; at < frequencies; at++) {
        const a = workReal[at] + term;
        const b = workImaginary[at];
        const c = 1 - cos[at];
        const d = -turn * sin[at];
        workReal[at] = a * c - b * d;
        workImaginary[at] = a * d + b * c;
      }
    }
    for (let at = 0; at < frequencies; at++) {
      logReal[at] -= workReal[at];
      logImaginary[at] -= workImaginary[at];
    }
  }

  /** Turns `series` into that of the expected prize, once the spectrum holds the prizes. */
  expandPrize(frequencies: number): void {
    const { series, turn, order } = this;
    if (order === 0) return;
    for (let at = 0; at < frequencies; at++) {
      const a = real[at];
      const b = imaginary[at];
      workReal[at] = turn > 0 ? a : a * cos[at] + b * sin[at];
      workImaginary[at] = turn > 0 ? b : b * cos[at] - a * sin[at];
    }
    for (let power = 0; power <= order; power++) {
      let sum = 0;
      for (let at = 0; at < frequencies; at++) {
        const a = workReal[at];
        const b = workImaginary[at];
        const c = 1 - cos[at];
        const d = -turn * sin[at];
        sum += a;
        workReal[at] = a * c - b * d;
        workImaginary[at] = a * d + b * c;
      }
      series[power] = sum;
    }
  }
}

/** The race at one moment. Call `open`, `add` for each clock, `weigh`, and then `expectedPrize`. */
export class Spectrum {
  private readonly waiting = new Side(1);
  private readonly rung = new Side(-1);
  private first = 0;
  private period = 1;
  private frequencies = 0;
  /** The largest size of 1 - z. */
  private radius = 0;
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
      cos[at] = Math.cos(at * step);
      sin[at] = Math.sin(at * step);
    }
    real.fill(1);
    imaginary.fill(0);
    for (const side of [this.waiting, this.rung]) {
      side.series.fill(0, 0, side.order + 1);
      side.order = 0;
    }
    this.first = first;
    this.period = period;
    this.frequencies = frequencies;
    this.radius = 2 * Math.sin(((frequencies - 1) * step) / 2);
    this.shift = gone - first;
  }

  /**
   * Multiplies in clocks with these chances. `orders` gets the length of each one's series, or 0
   * for none. Stand-ins always take the series, which alone allows a fractional weight.
   */
  add(chances: Chances, weights: Float64Array, standIns: boolean): void {
    const { frequencies, radius } = this;
    const { rung, waiting, orders } = chances;
    for (let clock = 0; clock < rung.length; clock++) {
      const yes = rung[clock];
      const no = waiting[clock];
      const odd = yes < no ? yes : no;
      const ratio = odd * radius;
      let order = 0;
      if (standIns || ratio < SERIES_RATIO) {
        const side = yes < no ? this.waiting : this.rung;
        const { series } = side;
        let term = weights[clock];
        if (yes >= no) this.shift += term;
        let size = Math.max(1, Math.abs(term)) * ratio;
        do {
          term *= odd;
          size *= ratio;
          series[++order] += term;
        } while (size > SERIES_END && order < MAX_ORDER);
        if (order > side.order) side.order = order;
      } else {
        for (let at = 1; at < frequencies; at++) {
          const a = real[at];
          const b = imaginary[at];
          const c = no + yes * cos[at];
          const d = yes * sin[at];
          real[at] = a * c - b * d;
          imaginary[at] = a * d + b * c;
        }
      }
      orders[clock] = order;
    }
  }

  /** Completes the product, and multiplies it by the transform of the prizes within reach. */
  weigh(prizes: Float64Array): void {
    const { first, period, frequencies } = this;
    logReal.fill(0);
    logImaginary.fill(0);
    this.waiting.addLogarithm(frequencies);
    this.rung.addLogarithm(frequencies);

    workReal.fill(0);
    workImaginary.fill(0);
    for (let place = Math.min(first + period, prizes.length) - 1; place >= first; place--) {
      const prize = prizes[place];
      for (let at = 0; at < frequencies; at++) {
        const a = workReal[at];
        const b = workImaginary[at];
        workReal[at] = a * cos[at] + b * sin[at] + prize;
        workImaginary[at] = b * cos[at] - a * sin[at];
      }
    }

    for (let at = 0; at < frequencies; at++) {
      // Each frequency but the first also stands for its mirror image.
      const size = (Math.exp(logReal[at]) * (at === 0 ? 1 : 2)) / period;
      const phase = logImaginary[at] + (2 * Math.PI * at * this.shift) / period;
      const a = real[at] * workReal[at] - imaginary[at] * workImaginary[at];
      const b = real[at] * workImaginary[at] + imaginary[at] * workReal[at];
      const c = size * Math.cos(phase);
      const d = size * Math.sin(phase);
      real[at] = a * c - b * d;
      imaginary[at] = a * d + b * c;
    }
    this.waiting.expandPrize(frequencies);
    this.rung.expandPrize(frequencies);
    // What `expectedPrize` needs to divide by a factor in real numbers.
    for (let at = 0; at < frequencies; at++) {
      workReal[at] = imaginary[at] * sin[at] - real[at] * (1 - cos[at]);
      workImaginary[at] = 2 * (1 - cos[at]);
    }
  }

  /** The mean prize for ringing now, of a clock that was added with these chances and this order. */
  expectedPrize(yes: number, no: number, order: number): number {
    let sum = 0;
    if (order > 0) {
      const { series } = yes < no ? this.waiting : this.rung;
      const odd = yes < no ? yes : no;
      for (let power = order; power >= 0; power--) sum = sum * odd + series[power];
    } else {
      const both = yes * no;
      for (let at = this.frequencies - 1; at >= 0; at--) {
        sum += (real[at] + yes * workReal[at]) / (1 - both * workImaginary[at]);
      }
    }
    return sum;
  }
}

/** For each clock of an octave, the chance that it has rung and the chance that it has not. */
export interface Chances {
  rung: Float64Array;
  waiting: Float64Array;
  orders: Uint8Array;
}
