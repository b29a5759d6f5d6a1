// Rows of numbers, kept as one typed array for each column, so that a million take little room.

type ColumnType =
  | Float64ArrayConstructor
  | Float32ArrayConstructor
  | Uint32ArrayConstructor
  | Uint16ArrayConstructor
  | Uint8ArrayConstructor;

export type Layout = Record<string, ColumnType>;
export type Row<Of extends Layout> = Record<keyof Of, number>;
export type Columns<Of extends Layout> = { [Name in keyof Of]: InstanceType<Of[Name]> };

export class ColumnTable<Of extends Layout> {
  length = 0;
  /** Each may be longer than `length`, and is replaced when the table grows. */
  columns: Columns<Of>;
  private readonly names: (keyof Of & string)[];
  private arrays: InstanceType<ColumnType>[] = [];

  constructor(
    private readonly layout: Of,
    room = 1024,
  ) {
    this.names = Object.keys(layout);
    this.columns = this.withRoom(room);
  }

  /** Adds one row, given in parts. A column that no part names is 0. */
  add(...parts: Partial<Row<Of>>[]): void {
    if (this.length === this.arrays[0].length) this.grow(1);
    const { columns, length } = this;
    for (const part of parts) for (const name in part) columns[name][length] = part[name] ?? 0;
    this.length++;
  }

  /** The columns, one after another. */
  pack(): Uint8Array {
    const parts = this.arrays.map((array) => bytesOf(array.subarray(0, this.length)));
    const packed = new Uint8Array(parts.reduce((size, { length }) => size + length, 0));
    parts.reduce((at, part) => (packed.set(part, at), at + part.length), 0);
    return packed;
  }

  /** Adds the rows that a table of the same layout packed. */
  unpack(packed: Uint8Array, rows: number): void {
    if (this.length + rows > this.arrays[0].length) this.grow(rows);
    let at = 0;
    for (const array of this.arrays) {
      const target = bytesOf(array.subarray(this.length, this.length + rows));
      target.set(packed.subarray(at, (at += target.length)));
    }
    this.length += rows;
  }

  private grow(rows: number): void {
    this.columns = this.withRoom(Math.ceil(1.5 * this.length) + rows);
  }

  private withRoom(rows: number): Columns<Of> {
    this.arrays = this.names.map((name, at) => {
      const array = new this.layout[name](rows);
      if (this.length > 0) array.set(this.arrays[at]);
      return array;
    });
    return Object.fromEntries(this.names.map((name, at) => [name, this.arrays[at]])) as Columns<Of>;
  }
}

const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array =>
  new Uint8Array(buffer, byteOffset, byteLength);
