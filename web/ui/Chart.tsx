import { useEffect, useRef, useState, type PointerEvent, type ReactElement } from 'react';
import { useLocale } from '../app/language.js';
import type { Layout } from './ChartLayout.js';
import type { Drawing } from './ChartTypes.js';
import { classes, variables } from './classes.js';
import './Chart.css';

export type { Axis, Band, Drawing, Level, Line, Mark, Point } from './ChartTypes.js';

interface Props {
  /** What the picture shows, for those who cannot see it. */
  label: string;
  /** Without it the chart only holds its room, and loads nothing. A new object is drawn anew, so memoise it. */
  drawing?: Drawing;
  /** Said in the room of a drawing that cannot be made. */
  instead?: string;
  /** In pixels, on a desk and on a phone. */
  height?: number;
  phoneHeight?: number;
  stale?: boolean;
  /** It is in a tab, and not the page's picture. */
  isDetail?: boolean;
}

type Plotter = typeof import('./ChartPlot.js');

const afterPaint = (): Promise<void> =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

let plotter: Promise<Plotter> | undefined;

/** The answer is painted first. Loading Plot, warming it and drawing then take a task each. */
async function loadPlotter(): Promise<Plotter> {
  await afterPaint();
  const loaded = await import('./ChartPlot.js');
  await afterPaint();
  loaded.warmUp();
  return loaded;
}

function nearest<Item extends readonly number[]>(points: readonly Item[], x: number): Item {
  return points.reduce((best, item) =>
    Math.abs(item[0] - x) < Math.abs(best[0] - x) ? item : best,
  );
}

interface Shown {
  drawing: Drawing;
  layout: Layout;
}

/** The values nearest to the pointer, which is `offset` pixels from the left. */
function Tip({ drawing, layout, offset }: Shown & { offset: number }): ReactElement | null {
  const { say } = useLocale();
  const { frame, xs } = layout;
  const { show } = drawing.y;
  const lines = drawing.lines.filter(({ points }) => points.length > 0);
  if (lines.length === 0) return null;
  const perPixel = (xs[1] - xs[0]) / (frame.right - frame.left);
  const [x] = nearest(lines[0].points, xs[0] + (offset - frame.left) * perPixel);
  const left = frame.left + (x - xs[0]) / perPixel;
  const rows = [
    ...lines.map((line) => ({ ...line, text: show(nearest(line.points, x)[1]) })),
    ...(drawing.bands ?? []).flatMap(({ name, points }) => {
      if (!name || points.length === 0) return [];
      const [, low, high] = nearest(points, x);
      return { name, text: `${show(low)} ${say('to', 'a')} ${show(high)}` };
    }),
  ];
  const isPastHalf = 2 * left > frame.left + frame.right;
  return (
    <>
      <i
        className="chart-rule"
        style={{ left, top: frame.top, height: frame.bottom - frame.top }}
      />
      <div className="chart-tip numeric" style={isPastHalf ? { left: frame.left } : { right: 0 }}>
        <strong>{drawing.x.show(x)}</strong>
        {rows.map(({ name, text }) => (
          <p key={name} className="row spread">
            <span className="muted">{name}</span>
            {text}
          </p>
        ))}
      </div>
    </>
  );
}

/** Lines, bands and marks over one x axis. Pointing at it reads off the nearest values. */
export function Chart({
  label,
  drawing,
  instead,
  height = 260,
  phoneHeight = 200,
  stale,
  isDetail,
}: Props): ReactElement {
  const locale = useLocale();
  const canvas = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  const [shown, setShown] = useState<Shown>();
  const [offset, setOffset] = useState<number>();

  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setWidth(contentRect.width));
    if (canvas.current) observer.observe(canvas.current);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    const element = canvas.current;
    if (!drawing) element?.replaceChildren();
    if (!element || !drawing || width === 0) return undefined;
    let isReplaced = false;
    (plotter ??= loadPlotter()).then(
      async ({ draw }) => {
        await afterPaint();
        if (isReplaced) return;
        const { svg, layout } = draw(drawing, width, element.clientHeight, locale);
        element.replaceChildren(svg);
        setShown({ drawing, layout });
      },
      // With no network the answer stands without its picture, and the next one tries again.
      () => (plotter = undefined),
    );
    return () => void (isReplaced = true);
  }, [drawing, width, locale]);

  const point = ({ clientX, currentTarget }: PointerEvent): void =>
    setOffset(clientX - currentTarget.getBoundingClientRect().left);

  return (
    <div
      className={classes('chart', stale && 'stale')}
      style={variables({ '--height': `${height}px`, '--phone-height': `${phoneHeight}px` })}
      data-picture={isDetail ? undefined : true}
      role="img"
      aria-label={label}
      onPointerDown={point}
      onPointerMove={point}
      onPointerLeave={() => setOffset(undefined)}
    >
      <div ref={canvas} />
      {!drawing && instead && <p className="chart-instead muted">{instead}</p>}
      {drawing && shown && offset !== undefined && <Tip {...shown} offset={offset} />}
    </div>
  );
}
