// Lays a report out as lines of text, for a terminal or a chat.
import { blocksIn, type Grid, type Report, type Table, type Verbatim } from './report.js';
import { allRows } from './table.js';

export interface Terminal {
  colour: boolean;
  /** Where paragraphs wrap. Output that goes to a file or a program is not wrapped. */
  width: number;
}

const BOLD = '1';
const DIM = '2';
const YELLOW = '33';
export const RED = '31';
/** Black on red through yellow to green, in the 256-colour palette. */
const SHADES = [210, 216, 222, 229, 193, 157, 114].map((shade) => `38;5;16;48;5;${shade}`);

/** Users' text stays text: characters that would steer a terminal are shown as a mark. */
function printable(text: string): string {
  return text
    .replace(/[\t\r\n]+/g, ' ')
    .replace(/[^ -~\xa0-\u2027\u202f-\u2065\u206a-\uffff]/g, '�');
}

/** Columns taken on screen: none for an accent, two for an emoji or an East Asian character. */
function columns(text: string): number {
  if (!/[\u0300-\u036f\u1100-\u11ff\u200b-\u200d\u2700-\uffff]/.test(text)) return text.length;
  const visible = text.replace(/\u200d.|[\p{M}\p{Cf}\p{Emoji_Modifier}]/gu, '');
  const wide = /[\p{Emoji_Presentation}\u1100-\u115f\u2e80-\ud7a3\uff01-\uff60]/gu;
  return [...visible].length + (visible.match(wide)?.length ?? 0);
}

function paint(text: string, style: string | undefined, { colour }: Terminal): string {
  return colour && style ? `\x1b[${style}m${text}\x1b[0m` : text;
}

export function paragraph(text: string, terminal: Terminal, style?: string): string {
  const lines: string[] = [];
  for (const word of printable(text).split(' ')) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + word.length < terminal.width) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return paint(lines.join('\n'), style, terminal);
}

function tableLines(table: Table, terminal: Terminal): string[] {
  const { head, textColumns = [0] } = table;
  const rows = allRows(table);
  const cells = (head ? [head, ...rows] : rows).map((row) => row.map(printable));
  const widths: number[] = [];
  for (const row of cells) {
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, columns(cell))));
  }
  return cells.map((row, index) => {
    const padded = row.map((cell, column) => {
      const gap = ' '.repeat(widths[column] - columns(cell));
      return textColumns.includes(column) ? cell + gap : gap + cell;
    });
    return paint(padded.join('  ').trimEnd(), head && index === 0 ? DIM : undefined, terminal);
  });
}

function gridLines({ labels, rowLabels = labels, cells }: Grid, terminal: Terminal): string[] {
  const texts = [...labels, ...cells.flat().map(({ text }) => text)];
  const width = Math.max(...texts.map((text) => text.length)) + 1;
  const margin = Math.max(...rowLabels.map((label) => label.length)) + 1;
  const shade = (level?: number): string | undefined =>
    level === undefined ? DIM : SHADES[Math.round(level * (SHADES.length - 1))];
  const head =
    ' '.repeat(margin) + labels.map((label) => printable(label).padStart(width)).join('');
  const rows = cells.map(
    (row, index) =>
      paint(printable(rowLabels[index]).padEnd(margin), DIM, terminal) +
      row
        .map(({ text, level }) => paint(printable(text).padStart(width), shade(level), terminal))
        .join(''),
  );
  return [paint(head, DIM, terminal), ...rows];
}

function titledBlock(block: Table | Grid | Verbatim, terminal: Terminal): string {
  const title = block.title ? [paragraph(block.title, terminal, BOLD)] : [];
  if ('rows' in block) return [...title, ...tableLines(block, terminal)].join('\n');
  if ('cells' in block) return [...title, ...gridLines(block, terminal)].join('\n');
  return [...title, ...block.lines.map(printable)].join('\n');
}

/** The answer first, then the warnings that qualify it, then the working. */
export function renderReport(report: Report, warnings: string[], terminal: Terminal): string {
  const parts = [
    paragraph(report.answer, terminal, BOLD),
    ...warnings.map((warning) => paragraph(warning, terminal, YELLOW)),
    ...blocksIn(Object.values(report.blocks)).map((block) =>
      typeof block === 'string' ? paragraph(block, terminal) : titledBlock(block, terminal),
    ),
  ];
  return `${parts.join('\n\n')}\n`;
}
