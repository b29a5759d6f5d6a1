// Where a chart's parts go: round ticks, margins that fit their labels, and labels kept apart.
import type { Locale } from '../../src/i18n/locale.js';
import type { Axis, Drawing, Level, Mark } from './ChartTypes.js';

type Span = [from: number, to: number];

interface Tick {
  value: number;
  text: string;
}

export interface Layout {
  /** In pixels from the top left corner. */
  frame: { left: number; right: number; top: number; bottom: number };
  xs: Span;
  ys: Span;
  xTicks: Tick[];
  yTicks: Tick[];
  /** The names of the lines, at the heights where they are written. */
  ends: Level[];
  /** With each label's offset from its dot. */
  marks: (Mark & { dx: number; dy: number })[];
}

const LETTER_WIDTH = 7;
const LINE_HEIGHT = 15;

const widest = (texts: string[]): number =>
  LETTER_WIDTH * Math.max(0, ...texts.map(({ length }) => length));

function spanOf(values: number[]): Span {
  const finite = values.filter(Number.isFinite);
  const from = finite.reduce((least, value) => Math.min(least, value), finite[0] ?? 0);
  const to = finite.reduce((most, value) => Math.max(most, value), from);
  return [from, to > from ? to : from + 1];
}

/** At most `most` steps of 1, 2 or 5 times a power of ten. All share one suffix: 250k, 1.5M. */
function ticksOf(axis: Axis, [from, to]: Span, most: number, { brief, say }: Locale): Tick[] {
  const least = Math.max((to - from) / most, axis.whole ? 1 : 0);
  const ten = 10 ** Math.floor(Math.log10(least));
  const step = ten * ([1, 2, 5].find((digit) => digit * ten >= least) ?? 10);
  const first = Math.ceil(from / step);
  const scales = [
    [1e9, say('B', ' bi')],
    [1e6, say('M', ' mi')],
    [1e3, 'k'],
  ] as const;
  const [unit, suffix] = scales.find(([size]) => step >= Math.max(1e3, size / 2)) ?? [1, ''];
  return Array.from({ length: Math.floor(to / step + 1e-9) - first + 1 }, (_, at) => {
    const value = (first + at) * step;
    const short = brief(value / unit, 4).replace('-', '−') + (value ? suffix : '');
    return { value, text: axis.tick?.(value, short) ?? short };
  });
}

/** Moves heights up until each is `gap` above the one before, and then back under `top`. */
function apart(labels: Level[], gap: number, top: number): Level[] {
  const sorted = labels.toSorted((a, b) => a.y - b.y);
  let floor = -Infinity;
  return sorted.map((label, at) => {
    const y = Math.min(Math.max(label.y, floor), top - gap * (sorted.length - 1 - at));
    floor = y + gap;
    return { ...label, y };
  });
}

export function layOut(drawing: Drawing, width: number, height: number, locale: Locale): Layout {
  const { lines, bands = [], samples = [], marks = [], levels = [] } = drawing;
  const points = [...lines, ...bands, ...samples].flatMap((series): (readonly number[])[] => [
    ...series.points,
  ]);
  const xs = spanOf([...points.map(([x]) => x), ...marks.map(({ x }) => x)]);
  const ys = spanOf([
    0,
    ...points.flatMap((point) => point.slice(1)),
    ...[...marks, ...levels].map(({ y }) => y),
  ]);
  const yTicks = ticksOf(drawing.y, ys, Math.max(4, height / 42), locale);
  const frame = {
    // The first label of the x axis is centred on the edge.
    left: Math.max(
      17 + widest(yTicks.map(({ text }) => text)),
      widest([drawing.x.tick?.(xs[0], '') ?? '']) / 2,
    ),
    right: width - Math.max(20, 8 + widest(lines.map(({ name }) => name))),
    top: 10,
    bottom: height - 24,
  };
  const across = frame.right - frame.left;
  const perPixel = (ys[1] - ys[0]) / (frame.bottom - frame.top);
  const gap = LINE_HEIGHT * perPixel;
  const ends = lines.flatMap(({ name, colour, points: own }) =>
    own.slice(-1).map(([, y]) => ({ name, colour, y })),
  );
  const raised = marks.map(({ y }, at) => ({ name: `${at}`, y: y + gap }));
  return {
    frame,
    xs,
    ys,
    xTicks: ticksOf(drawing.x, xs, Math.max(4, across / 80), locale),
    yTicks,
    ends: apart(ends, gap, ys[1]),
    marks: apart(raised, gap, ys[1]).map(({ name, y }) => {
      const mark = marks[Number(name)];
      const room = (across * (xs[1] - mark.x)) / (xs[1] - xs[0]);
      return { ...mark, dx: room < widest([mark.name]) ? -7 : 7, dy: (mark.y - y) / perPixel };
    }),
  };
}
