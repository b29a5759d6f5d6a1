import { bisectCenter, ticks, nice } from 'd3-array';
import {
  useLayoutEffect,
  useRef,
  useState,
  type PointerEvent,
  type ReactElement,
  type RefObject,
} from 'react';
import { useLocale } from '../app/language.js';
import { DataTable } from './DataTable.js';
import './LineChart.css';

interface Axis {
  /** With its unit: "Profit, in bb". */
  label: string;
  /** Writes a value in full, for the table. */
  show: (value: number) => string;
  /** The values are fractions, and the ticks percentages. */
  percent?: boolean;
  /** The values are counts, so no tick falls between two. */
  whole?: boolean;
}

interface Line {
  name: string;
  values: number[];
  dashed?: boolean;
}

/** The space between two lines. A later band is drawn over an earlier one. */
interface Band {
  name: string;
  edges: [low: Line, high: Line];
  fill: 'plain' | 'hatched';
}

export interface Mark {
  name: string;
  x: number;
  y: number;
  shape: keyof typeof SHAPES;
}

interface Props {
  title: string;
  /** For the saved table. */
  name: string;
  x: Axis;
  y: Axis;
  /** Rising. Every line has a value for each. */
  xs: number[];
  lines: Line[];
  bands?: Band[];
  marks?: Mark[];
}

const SHAPES = {
  dot: 'M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0',
  diamond: 'M0-6.5 6.5 0 0 6.5-6.5 0Z',
};
const MARGIN = { top: 10, right: 8, bottom: 22 };
const DIGIT_WIDTH = 7;

/** Short enough for a phone: 250k, 1.5M. All of an axis's ticks share one suffix. */
function useTickText(): (axis: Axis, values: number[]) => string[] {
  const { brief, say } = useLocale();
  return ({ percent }, values) => {
    const largest = Math.max(...values.map(Math.abs));
    const scales = [
      [1e9, 1e9, say('B', ' bi')],
      [1e6, 1e6, say('M', ' mi')],
      [1e4, 1e3, say('k', ' mil')],
    ] as const;
    const [, unit, suffix] = scales.find(([from]) => largest >= from) ?? [0, 1, ''];
    return values.map((value) =>
      percent ? `${brief(value * 100, 4)}%` : brief(value / unit, 4) + (value ? suffix : ''),
    );
  };
}

function useWidth(): [width: number, ref: RefObject<HTMLDivElement | null>] {
  const ref = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(300);
  useLayoutEffect(() => {
    if (!ref.current) return undefined;
    setWidth(ref.current.clientWidth);
    const observer = new ResizeObserver(([{ contentRect }]) => setWidth(contentRect.width));
    observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return [width, ref];
}

function Legend({ lines, bands = [], marks = [] }: Props): ReactElement {
  const keys: [string, ReactElement][] = [
    ...lines.map(({ name, dashed }): [string, ReactElement] => [
      name,
      <path className={dashed ? 'line dashed' : 'line'} d="M-11 0h22" />,
    ]),
    ...bands.map(({ name, fill }): [string, ReactElement] => [
      name,
      <path className={`band ${fill}`} d="M-11-6h22v12h-22Z" />,
    ]),
    ...marks.map(({ name, shape }): [string, ReactElement] => [
      name,
      <path className={`point ${shape}`} d={SHAPES[shape]} />,
    ]),
  ];
  return (
    <ul className="legend">
      {keys.map(([name, sample]) => (
        <li key={name}>
          <svg viewBox="-11 -7 22 14" aria-hidden>
            {sample}
          </svg>
          {name}
        </li>
      ))}
    </ul>
  );
}

/** Lines, bands and marks over one x axis. Pointing at it reads off the nearest values. */
export function LineChart(props: Props): ReactElement {
  const { title, name, x, y, xs, lines, bands = [], marks = [] } = props;
  const { say } = useLocale();
  const tickText = useTickText();
  const [width, frame] = useWidth();
  const [pointed, setPointed] = useState<number>();
  const [tableOpen, setTableOpen] = useState(false);
  const height = Math.round(Math.min(300, 110 + width * 0.32));

  const columns = bands.reduceRight((inner, { edges }) => [edges[0], ...inner, edges[1]], lines);
  const ys = [0, ...columns.flatMap(({ values }) => values), ...marks.map((mark) => mark.y)];
  const [lowest, highest] = [Math.min(...ys), Math.max(...ys)];
  const [rounded, top] = nice(lowest, highest > lowest ? highest : 1, 5);
  // A slight dip below zero does not get a whole step of the axis.
  const bottom = lowest > rounded / 4 ? lowest : rounded;
  const yTicks = ticks(bottom, top, 5);
  const yTexts = tickText(y, yTicks);
  const left = 8 + DIGIT_WIDTH * Math.max(...yTexts.map((text) => text.length));
  const last = Math.max(xs[xs.length - 1], ...marks.map((mark) => mark.x)) || 1;
  const xTicks = ticks(0, last, Math.max(3, width / 110)).filter(
    (value) => !x.whole || Number.isInteger(value),
  );
  const xTexts = tickText(x, xTicks);

  const span = width - left - MARGIN.right;
  const floor = height - MARGIN.bottom;
  const across = (value: number): number => left + (value / last) * span;
  const down = (value: number): number =>
    floor - ((value - bottom) / (top - bottom)) * (floor - MARGIN.top);
  const points = ({ values }: Line): string[] =>
    values.map((value, at) => `${across(xs[at]).toFixed(1)} ${down(value).toFixed(1)}`);
  const point = ({ clientX, currentTarget }: PointerEvent): void => {
    const offset = clientX - currentTarget.getBoundingClientRect().left;
    setPointed(bisectCenter(xs, ((offset - left) / span) * last));
  };
  const rowAt = (at: number): string[] => [
    x.show(xs[at]),
    ...columns.map(({ values }) => y.show(values[at])),
  ];
  const head = [x.label, ...columns.map((column) => column.name)];
  const read = pointed !== undefined && pointed < xs.length ? pointed : undefined;

  return (
    <figure className="panel chart">
      <figcaption className="panel-head">
        <h2>{title}</h2>
        <Legend {...props} />
      </figcaption>
      <p className="axis">{y.label}</p>
      <div className="plot" ref={frame}>
        <svg
          height={height}
          role="img"
          aria-label={`${title}. ${say('Its numbers follow.', 'Os números vêm a seguir.')}`}
          onPointerDown={point}
          onPointerMove={point}
          onPointerLeave={() => setPointed(undefined)}
        >
          <pattern id="hatch" width="5" height="5" patternUnits="userSpaceOnUse">
            <path d="M-1 6 6-1M-1 1 1-1M4 6 6 4" />
          </pattern>
          {yTicks.map((value, at) => (
            <g key={value} transform={`translate(0 ${down(value)})`}>
              <path className={value ? 'rule' : 'rule zero'} d={`M${left} 0h${span}`} />
              <text x={left - 6} dy="0.32em" textAnchor="end">
                {yTexts[at]}
              </text>
            </g>
          ))}
          {xTicks.map((value, at) => (
            <text
              key={value}
              x={Math.min(across(value), width - (DIGIT_WIDTH * xTexts[at].length) / 2)}
              y={height - 4}
              textAnchor="middle"
            >
              {xTexts[at]}
            </text>
          ))}
          {bands.map(({ edges: [low, high], ...band }) => (
            <path
              key={band.name}
              className={`band ${band.fill}`}
              d={`M${[...points(low), ...points(high).reverse()].join('L')}Z`}
            />
          ))}
          {lines.map((line) => (
            <path
              key={line.name}
              className={line.dashed ? 'line dashed' : 'line'}
              d={`M${points(line).join('L')}`}
            />
          ))}
          {marks.map((mark) => (
            <path
              key={mark.name}
              className={`point ${mark.shape}`}
              d={SHAPES[mark.shape]}
              transform={`translate(${across(mark.x)} ${down(mark.y)})`}
            />
          ))}
          {read !== undefined && (
            <path className="rule zero" d={`M${across(xs[read])} ${MARGIN.top}V${floor}`} />
          )}
        </svg>
        {read !== undefined && (
          <dl style={xs[read] > last / 2 ? { left } : { right: MARGIN.right }} aria-hidden>
            {rowAt(read).map((text, column) => (
              <div key={column}>
                <dt>{head[column]}</dt>
                <dd>{text}</dd>
              </div>
            ))}
          </dl>
        )}
      </div>
      <p className="axis across">{x.label}</p>
      <details onToggle={({ currentTarget }) => setTableOpen(currentTarget.open)}>
        <summary>{say('The chart as a table', 'O gráfico em tabela')}</summary>
        {tableOpen && (
          <DataTable
            name={name}
            table={{ title, head, rows: { length: xs.length, at: rowAt }, textColumns: [] }}
          />
        )}
      </details>
    </figure>
  );
}
