// The only module that imports Plot, so that it stays out of a page's first answer.
import { areaY, dot, line, plot, ruleY, text, type Markish } from '@observablehq/plot';
import type { Locale } from '../../src/i18n/locale.js';
import { layOut, type Layout } from './ChartLayout.js';
import type { Drawing } from './ChartTypes.js';

const ACCENT = 'var(--accent)';
const HALO = { stroke: 'var(--surface)', strokeWidth: 4, fontWeight: 600 };

function axesOf({ xTicks, yTicks }: Layout): Markish[] {
  const label = { text: 'text', fill: 'var(--muted)' };
  return [
    ruleY(yTicks, { y: 'value', stroke: 'var(--line)' }),
    ruleY([0], { stroke: 'var(--edge)' }),
    text(yTicks, { ...label, y: 'value', frameAnchor: 'left', textAnchor: 'end', dx: -8 }),
    text(xTicks, { ...label, x: 'value', frameAnchor: 'bottom', lineAnchor: 'top', dy: 9 }),
  ];
}

function marksOf(drawing: Drawing, { ends, marks }: Layout): Markish[] {
  const { lines, bands = [], samples = [], levels = [] } = drawing;
  return [
    bands.map(({ points, colour = ACCENT }) =>
      areaY(points, { x: '0', y1: '1', y2: '2', fill: colour, fillOpacity: 0.12 }),
    ),
    samples.map(({ points, colour = 'var(--muted)' }) =>
      line(points, { stroke: colour, strokeWidth: 1, strokeOpacity: 0.42 }),
    ),
    levels.map(({ name, y, colour = 'var(--loss)' }) => [
      ruleY([y], { stroke: colour, strokeDasharray: '4 4' }),
      text([name], { ...HALO, y, frameAnchor: 'left', dx: 4, dy: -9, fill: colour }),
    ]),
    lines.map(({ points, colour = ACCENT, dashed }) =>
      line(points, { stroke: colour, strokeWidth: 2, strokeDasharray: dashed ? '5 5' : undefined }),
    ),
    ends.map(({ name, y, colour = ACCENT }) =>
      text([name], {
        y,
        frameAnchor: 'right',
        textAnchor: 'start',
        dx: 6,
        fill: colour,
        fontWeight: 600,
      }),
    ),
    marks.map(({ name, x, y, colour = ACCENT, dx, dy }) => [
      dot([[x, y]], { r: 5, fill: colour, stroke: 'var(--surface)', strokeWidth: 2 }),
      text([[x, y]], {
        ...HALO,
        text: [name],
        textAnchor: dx < 0 ? 'end' : 'start',
        fill: colour,
        dx,
        dy,
      }),
    ]),
  ];
}

export interface Drawn {
  svg: Element;
  layout: Layout;
}

export function draw(drawing: Drawing, width: number, height: number, locale: Locale): Drawn {
  const layout = layOut(drawing, width, height, locale);
  const { left, right, top, bottom } = layout.frame;
  const svg = plot({
    width,
    height,
    marginLeft: left,
    marginRight: width - right,
    marginTop: top,
    marginBottom: height - bottom,
    x: { type: 'linear', domain: layout.xs, axis: null },
    y: { type: 'linear', domain: layout.ys, axis: null },
    marks: [axesOf(layout), marksOf(drawing, layout)],
  });
  // The chart's frame is the image, and the page's own styles set the type.
  svg.setAttribute('aria-hidden', 'true');
  svg.querySelector('style')?.remove();
  for (const group of svg.querySelectorAll('[aria-label]')) group.removeAttribute('aria-label');
  return { svg, layout };
}

/** Runs Plot's code once, so that compiling it and the first real drawing are separate tasks. */
export function warmUp(): void {
  const points = [[0, 0]];
  plot({ axis: null, marks: [line(points), text(points, { text: [''] }), ruleY([0])] });
}
