// Random pastes of stacks and prizes, laid out as lobbies, spreadsheets and chats lay them out.
import type { Random } from '../../../base/random.js';

export interface Paste {
  text: string;
  amounts: number[];
  names?: string[];
  /** The lines, from 1, that hold no amount that was asked for. */
  otherLines: number[];
}

const NAMES = [
  ...['Ana', 'Bia', 'Caio', 'João Jr', 'Maria de Souza', "Sean O'Neil", 'Zoë', 'Jean-Luc Roy'],
  ...['Silva, Pedro', 'xX_shark_Xx', 'donk99', '3betKing', 'R2D2', 'Player 2', 'Agent 47', '777'],
  ...['BOB', 'BTN', 'RON', 'Real', 'SAR', 'Min Lee', 'Nick', 'Дима', '🦈 Leo', 'K Dias', 'Big Al'],
];
const TITLES = [
  ...['Final table', 'Sunday Million 109', '$10,000 GTD', 'Torneio de quinta - 25/12/2026'],
  ...['Event #12: No-Limit', 'Level 18 - Blinds 500/1,000', '9 players left', 'Copa 2026'],
];
const FOOTERS = ['Good luck everyone!', 'Updated 21:03', 'Page 1 of 1', 'Next break in 15 minutes'];
const CHATTER = ['bora fazer acordo?', 'ok', 'volto em 5 min', 'gl all', '<Media omitted>'];
const CHARGES = ['Add-on', 'Add on', 'Rebuy', 'Re-entry', 'Recompra', 'Buy-in'];
const DEDUCTIONS = ['Rake', 'Taxa', 'Dealers', 'Staff', 'Caixinha'];
const OUT_MARKS = ['❌', '(caiu)', '(out)', '- eliminated', 'busted', '💀'];
const GOODS = ['Ticket to Sunday Million 2027', 'Vaga BSOP 2027', 'Seat to the Big 109'];
const COUNTRIES = ['Brazil', 'Canada', 'United States', 'PT'];

export class Layouts {
  constructor(private readonly random: Random) {}

  private pick<Item>(items: readonly Item[]): Item {
    return items[this.random.below(items.length)];
  }

  private chance(share: number): boolean {
    return this.random.fraction() < share;
  }

  /** One way to write numbers, kept for a whole table. */
  private numberStyle(mayShorten: boolean): (value: number) => string {
    const [group, point] = this.pick([
      ['', '.'],
      [',', '.'],
      ['.', ','],
      [' ', ','],
      ['\u00a0', ','],
    ]);
    const isShort = mayShorten && this.chance(0.25);
    return (value) => {
      const [size, letter] = value >= 1e6 ? [1e6, 'M'] : [1e3, 'k'];
      if (isShort && value >= size && value % (size / 100) === 0) {
        return String(value / size).replace('.', point) + letter;
      }
      const [whole, cents] = value.toFixed(2).split('.');
      return whole.replace(/\B(?=(\d{3})+$)/g, group) + (cents === '00' ? '' : point + cents);
    };
  }

  /** Rows of cells as lines, in one of the forms that a table is copied in. */
  private lay(rows: string[][], headings: string[]): { head: string[]; body: string[] } {
    const form = this.pick(['\t', '\t', ';', ',', '|', 'aligned', ' ', ' ', ' - ', '\n']);
    const all = this.chance(0.5) && form !== ' - ' ? [headings, ...rows] : rows;
    const quotesAll = this.chance(0.2);
    const width = (at: number): number => Math.max(...all.map((cells) => cells[at].length));
    const lines = all.map((cells) => {
      if (form === '|') return `| ${cells.join(' | ')} |`;
      if (form === 'aligned') return cells.map((cell, at) => cell.padEnd(width(at))).join('  ');
      if (form !== ',' && form !== ';') return cells.join(form);
      return cells
        .map((cell) => (quotesAll || cell.includes(form) ? `"${cell}"` : cell))
        .join(form);
    });
    const head = lines.splice(0, all.length - rows.length);
    if (form === '|' && head.length > 0) head.push(`|${headings.map(() => '---').join('|')}|`);
    return { head, body: lines };
  }

  /** Adds what stands around a table: a title, empty rows, a total and a closing line. */
  private frame(head: string[], body: string[], total: string): Pick<Paste, 'text' | 'otherLines'> {
    const lines: string[] = [];
    const otherLines: number[] = [];
    const addOther = (line: string): void => void otherLines.push(lines.push(line));
    if (this.chance(0.3)) addOther(this.pick(TITLES));
    if (this.chance(0.3)) lines.push('');
    for (const row of [...head, ...body]) {
      lines.push(...row.split('\n'));
      if (this.chance(0.03)) lines.push('');
    }
    if (this.chance(0.15)) addOther(`Total: ${total}`);
    if (this.chance(0.1)) lines.push('');
    if (this.chance(0.1)) addOther(this.pick(FOOTERS));
    return { text: lines.join(this.pick(['\n', '\r\n'])) + this.pick(['', '\n']), otherLines };
  }

  private chat(names: string[], written: string[]): Pick<Paste, 'text' | 'otherLines'> {
    const stamp = this.pick([
      '[21:03, 25/12/2026]',
      '25/12/2026 21:03 -',
      '[12/25/26, 9:03:11 PM]',
    ]);
    const lines: string[] = [];
    const otherLines: number[] = [];
    names.forEach((name, at) => {
      if (this.chance(0.15)) otherLines.push(lines.push(`${stamp} ${name}: ${this.pick(CHATTER)}`));
      lines.push(`${stamp} ${name}: ${this.pick(['', '', 'tenho ', 'I have '])}${written[at]}`);
    });
    return { text: lines.join('\n'), otherLines };
  }

  stacks(): Paste {
    const pool = [...NAMES];
    const names = Array.from(
      { length: 2 + this.random.below(8) },
      () => pool.splice(this.random.below(pool.length), 1)[0],
    );
    const unit = this.pick([1, 25, 100, 1000, 10_000]);
    const amounts = names.map(() => unit * (20 + this.random.below(unit === 1 ? 90_000 : 900)));
    if (this.chance(0.6)) amounts.sort((a, b) => b - a);
    const write = this.numberStyle(true);
    const written = amounts.map(write);
    const blinds = amounts.map((amount) =>
      Math.max(1, Math.round(amount / (unit === 1 ? 1000 : 10 * unit))),
    );
    const total = write(amounts.reduce((a, b) => a + b));
    const known = { names, amounts };

    const shape = this.pick(['table', 'table', 'table', 'table', 'chat', 'seats', 'run']);
    if (shape === 'chat') return { ...known, ...this.chat(names, written) };
    if (shape === 'run') {
      const [colon, mark] = [this.pick([' ', ': ']), this.pick([', ', '; ', ' / ', ' | '])];
      const text = names.map((name, at) => name + colon + written[at]).join(mark);
      return { ...known, text, otherLines: [] };
    }
    if (shape === 'seats') {
      const note = this.pick(['', ', $5 bounty']);
      const seats = names.map(
        (name, at) => `Seat ${at + 1}: ${name} (${written[at]} in chips${note})`,
      );
      return { ...known, ...this.frame([], seats, total) };
    }
    if (this.chance(0.15)) return { ...known, ...this.withOthers(names, written, write, total) };
    const rank = this.pick(['', '.', 'º', ')']);
    const inBlinds = this.chance(0.15);
    const columns: [share: number, heading: string, cell: (at: number) => string][] = [
      [0.45, this.pick(['#', 'Rank', 'Pos']), (at) => `${at + 1}${rank}`],
      [1, this.pick(['Player', 'Jogador', 'Name']), (at) => names[at]],
      [0.15, 'Country', () => this.pick(COUNTRIES)],
      [
        1,
        this.pick(['Chips', 'Stack', 'Fichas']),
        (at) => written[at] + (inBlinds ? ` (${blinds[at]} BB)` : ''),
      ],
      [0.2, 'BB', (at) => blinds[at] + (rank ? ' BB' : '')],
      [0.12, 'Change', () => this.pick(['+', '-']) + write(unit * (1 + this.random.below(99)))],
      [0.12, 'Bounty', () => `$${5 * (1 + this.random.below(30))}`],
    ];
    const { head, body } = this.layColumns(columns, names.length);
    return { ...known, ...this.frame(head, body, total) };
  }

  /** The players, with one who is marked as out or with a line for what chips cost. */
  private withOthers(
    names: string[],
    written: string[],
    write: (value: number) => string,
    total: string,
  ): Pick<Paste, 'text' | 'otherLines'> {
    const kind = this.pick(['struck', 'marked', 'status', 'charge']);
    const rows = names.map((name, at) => [name, written[at]]);
    const [headings, stack] = [['Player', 'Chips'], write(8000)];
    const at = this.random.below(rows.length + 1);
    if (kind === 'charge') rows.push([this.pick(CHARGES), stack]);
    if (kind === 'struck') rows.splice(at, 0, ['~Duda', `${stack}~`]);
    if (kind === 'marked') rows.splice(at, 0, ['Duda', `${stack} ${this.pick(OUT_MARKS)}`]);
    if (kind === 'status') {
      for (const row of rows) row.push('Playing');
      rows.splice(at, 0, ['Duda', stack, this.pick(['Eliminated', 'Out', 'Busted'])]);
      headings.push('Status');
    }
    const { head, body } = this.lay(rows, headings);
    return this.frame(head, body, total);
  }

  private layColumns(
    columns: [number, string, (at: number) => string][],
    count: number,
  ): { head: string[]; body: string[] } {
    const kept = columns.filter(([share]) => this.chance(share));
    const rows = Array.from({ length: count }, (_, at) => kept.map(([, , cell]) => cell(at)));
    return this.lay(
      rows,
      kept.map(([, heading]) => heading),
    );
  }

  prizes(): Paste {
    const hasCents = this.chance(0.3);
    let [from, cents] = [1, 100 * this.pick([500, 1200, 9000, 48_000, 1_250_000])];
    const tiers = Array.from({ length: 2 + this.random.below(6) }, (_, at) => {
      const count = at > 1 && this.chance(0.5) ? 2 + this.random.below(8) : 1;
      const tier = { from, count, prize: hasCents ? cents / 100 : Math.round(cents / 100) };
      [from, cents] = [from + count, Math.round(cents * (0.55 + 0.3 * this.random.fraction()))];
      return tier;
    });
    const amounts = tiers.flatMap(({ count, prize }) => Array<number>(count).fill(prize));
    const pool = amounts.reduce((a, b) => a + b);
    const write = this.numberStyle(!hasCents);
    const [before, after] = this.pick([
      ['', ''],
      ['$', ''],
      ['R$ ', ''],
      ['', ' €'],
      ['US$', ''],
      ['', ' USD'],
    ]);
    const money = (value: number): string => before + write(value) + after;

    if (this.chance(0.1)) {
      const items = tiers.map(
        ({ count, prize }) => (count > 1 ? `${count} × ` : '') + money(prize),
      );
      return { amounts, text: items.join('; '), otherLines: [] };
    }
    const english = (place: number): string =>
      place +
      ((place % 100 > 20 || place < 10 ? ['th', 'st', 'nd', 'rd'][place % 10] : '') || 'th');
    const [ordinal, dashes] = this.pick<[(place: number) => string, string[]]>([
      [String, ['-', '–', ' - ']],
      [english, ['-', '–', ' - ', ' to ']],
      [(place) => `${place}º`, ['-', ' ao ', ' a ']],
    ]);
    const [dash, hasMedals, hasShares] = [this.pick(dashes), this.chance(0.1), this.chance(0.15)];
    const placesOf = (at: number): string => {
      const { from: first, count } = tiers[at];
      if (count > 1) return ordinal(first) + dash + ordinal(first + count - 1);
      return (hasMedals && ['🥇', '🥈', '🥉'][first - 1]) || ordinal(first);
    };
    const share = (at: number): string => `${((100 * tiers[at].prize) / pool).toFixed(1)}%`;
    const note = (at: number): string => {
      if (hasShares) return ` (${share(at)})`;
      return tiers[at].count > 1 && this.chance(0.2) ? ' each' : this.chance(0.02) ? ' Ticket' : '';
    };
    if (this.chance(0.08)) {
      const rows = tiers.map(({ prize }, at) => [placesOf(at), money(prize)]);
      // A prize with no value leaves nothing to read rightly: only a refusal will do.
      if (this.chance(0.1)) rows[0][1] = this.pick(GOODS);
      else rows.push([this.pick(DEDUCTIONS), money(300)]);
      const { head, body } = this.lay(rows, ['Place', 'Prize']);
      return { amounts, ...this.frame(head, body, money(pool)) };
    }
    const { head, body } = this.layColumns(
      [
        [1, this.pick(['Place', 'Posição', 'Rank']), placesOf],
        [0.15, 'Player', () => this.pick(NAMES.slice(0, 12))],
        [1, this.pick(['Prize', 'Prêmio', 'Payout']), (at) => money(tiers[at].prize) + note(at)],
        [hasShares ? 0 : 0.2, '%', share],
      ],
      tiers.length,
    );
    return { amounts, ...this.frame(head, body, money(pool)) };
  }
}
