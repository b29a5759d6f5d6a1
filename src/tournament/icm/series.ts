// Clocks that have most likely not rung, or most likely have. With `odd` the chance of the unlikely
// state and w = 1 - z, such a clock's factor in the characteristic function is 1 - odd * w, or z
// times its conjugate. The factor's logarithm and inverse are then power series in `odd`, whose
// coefficients all clocks of a side share.

const MAX_FREQUENCIES = 64;
/** Series are taken two terms at a time, which lets the processor work on both at once. */
const MAX_ORDER = 160;
const SERIES_END = 1e-15;

export const perFrequency = (): Float64Array => new Float64Array(MAX_FREQUENCIES);

/** Complex numbers, one for each frequency. */
export interface Wave {
  real: Float64Array;
  imaginary: Float64Array;
}

// With g the squared size of w, w * w = g * (w - 1). So its powers follow a recurrence in real
// numbers, of which these are the last two terms.
const latest = perFrequency();
const earlier = perFrequency();

export class Side {
  private order = 0;
  /** The sum of each power of `odd`; after `expandPrize`, the series of the expected prize. */
  private readonly series = new Float64Array(MAX_ORDER + 1);

  /** `turn` is -1 for the conjugate side. `gap` is g, and `sin` the imaginary part of z. */
  constructor(
    private readonly turn: 1 | -1,
    private readonly gap: Float64Array,
    private readonly sin: Float64Array,
  ) {}

  clear(): void {
    this.series.fill(0, 0, this.order + 1);
    this.order = 0;
  }

  /** Adds a clock whose terms shrink by at least `ratio`, and returns the order that it needs. */
  add(odd: number, weight: number, ratio: number): number {
    const { series } = this;
    const square = odd * odd;
    const shrink = ratio * ratio;
    let term = weight;
    let size = Math.max(1, Math.abs(weight)) * ratio;
    let order = 0;
    do {
      series[order + 1] += term * odd;
      term *= square;
      series[order + 2] += term;
      size *= shrink;
      order += 2;
    } while (size > SERIES_END && order < MAX_ORDER);
    if (order > this.order) this.order = order;
    return order;
  }

  /** Adds the logarithm of this side's factors to `log`, by Clenshaw's recurrence. */
  addLogarithm(log: Wave, frequencies: number): void {
    const { series, turn, gap, sin } = this;
    if (this.order === 0) return;
    latest.fill(0);
    earlier.fill(0);
    for (let power = this.order; power > 0; power -= 2) {
      const upper = series[power] / power;
      const lower = series[power - 1] / (power - 1);
      for (let at = 0; at < frequencies; at++) {
        const last = latest[at];
        const next = upper + gap[at] * (last - earlier[at]);
        earlier[at] = next;
        latest[at] = lower + gap[at] * (next - last);
      }
    }
    for (let at = 0; at < frequencies; at++) {
      log.real[at] -= gap[at] * (latest[at] / 2 - earlier[at]);
      log.imaginary[at] += turn * sin[at] * latest[at];
    }
  }

  /** Makes the series that of the expected prize, from a spectrum that holds the prizes. */
  expandPrize({ real, imaginary }: Wave, frequencies: number): void {
    const { series, turn, gap, sin, order } = this;
    if (order === 0) return;
    for (let at = 0; at < frequencies; at++) {
      const cos = 1 - gap[at] / 2;
      const a = turn > 0 ? real[at] : real[at] * cos + imaginary[at] * sin[at];
      const b = turn > 0 ? imaginary[at] : imaginary[at] * cos - real[at] * sin[at];
      earlier[at] = a;
      latest[at] = (a * gap[at]) / 2 + turn * b * sin[at];
    }
    for (let power = 0; power <= order; power += 2) {
      let even = 0;
      let odd = 0;
      for (let at = 0; at < frequencies; at++) {
        const first = earlier[at];
        const second = latest[at];
        const third = gap[at] * (second - first);
        even += first;
        odd += second;
        earlier[at] = third;
        latest[at] = gap[at] * (third - second);
      }
      series[power] = even;
      if (power < order) series[power + 1] = odd;
    }
  }

  expectedPrize(odd: number, order: number): number {
    const { series } = this;
    const square = odd * odd;
    let sum = series[order];
    for (let power = order - 2; power >= 0; power -= 2) {
      sum = sum * square + (series[power] + odd * series[power + 1]);
    }
    return sum;
  }
}
