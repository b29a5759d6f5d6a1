// Reads back the text that public-types.ts writes.

/** One member of a union. A `name` is also a literal or a primitive, and `text` is all of it. */
export type Member = { text: string } & (
  | { form: 'name'; name: string; items: Union[] }
  | { form: 'tuple'; items: Union[] }
  | { form: 'object'; fields: Map<string, Field> }
  | { form: 'function'; overloads: Signature[] }
);
export type Union = Member[];

export interface Field {
  optional: boolean;
  type: Union;
}

export interface Signature {
  parameters: { name: string; type: Union }[];
  result: Union;
}

export interface TypeRecord {
  /** By entry and name: "ficha/node equity", or "ficha type IcmOptions". */
  exports: Map<string, Union>;
  /** By name. Two modules can each have a shape of the same name. */
  shapes: Map<string, Union>;
}

const WORD = /"(?:[^"\\]|\\.)*"|`[^`]*`|[\w$.@-]+/y;

class Reader {
  private at = 0;

  constructor(private readonly text: string) {}

  /** Reads all of the text as one type. */
  whole(): Union {
    const type = this.union();
    return this.at === this.text.length ? type : this.fail();
  }

  private fail(): never {
    throw new SyntaxError(`Cannot read a type at "${this.text.slice(this.at)}" in ${this.text}`);
  }

  private skip(mark: string): boolean {
    if (!this.text.startsWith(mark, this.at)) return false;
    this.at += mark.length;
    return true;
  }

  private expect(mark: string): void {
    if (!this.skip(mark)) this.fail();
  }

  private word(): string {
    WORD.lastIndex = this.at;
    const [word] = WORD.exec(this.text) ?? this.fail();
    this.at += word.length;
    return word;
  }

  private list<Item>(item: () => Item, separator: string, end = ''): Item[] {
    if (end && this.skip(end)) return [];
    const items = [item()];
    while (this.skip(separator)) items.push(item());
    this.expect(end);
    return items;
  }

  private union(): Union {
    return this.list(() => this.member(), ' | ');
  }

  private member(): Member {
    const from = this.at;
    const read = (): string => this.text.slice(from, this.at);
    const types = (end: string): Union[] => this.list(() => this.union(), ', ', end);
    if (this.skip('{ ')) {
      const fields = new Map(this.list(() => this.field(), '; ', ' }'));
      return { form: 'object', fields, text: read() };
    }
    if (this.skip('[')) return { form: 'tuple', items: types(']'), text: read() };
    if (this.text[from] === '(') {
      return {
        form: 'function',
        overloads: this.list(() => this.signature(), ' & '),
        text: read(),
      };
    }
    return {
      form: 'name',
      name: this.word(),
      items: this.skip('<') ? types('>') : [],
      text: read(),
    };
  }

  private field(): [string, Field] {
    const isIndex = this.skip('[');
    const name = isIndex ? `[${this.word()}]` : this.word();
    if (isIndex) this.expect(']');
    const optional = this.skip('?');
    this.expect(': ');
    return [name, { optional, type: this.union() }];
  }

  private signature(): Signature {
    this.expect('(');
    const parameters = this.list(() => this.field(), ', ', ') => ');
    return {
      parameters: parameters.map(([name, { type }]) => ({ name, type })),
      result: this.union(),
    };
  }
}

export function parseTypeRecord(text: string): TypeRecord {
  const record: TypeRecord = { exports: new Map(), shapes: new Map() };
  let section = '';
  for (const block of text.trim().split(/\n+(?! )/)) {
    if (block.startsWith('# ')) section = block.slice(2);
    else if (section === 'Shapes') {
      const [name, ...fields] = block.split('\n  ');
      const shape = new Reader(`{ ${fields.join('; ')} }`).whole();
      record.shapes.set(name, [...(record.shapes.get(name) ?? []), ...shape]);
    } else {
      const [, name, type] = /^((?:type )?[\w$]*)(?:: | = )?(.*)/.exec(block) as string[];
      record.exports.set(
        `${section} ${name}`,
        new Reader(type || name.slice('type '.length)).whole(),
      );
    }
  }
  return record;
}
