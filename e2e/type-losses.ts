// What a program written against one record of the public types would miss in another. Types are
// compared by structure, so a shape that is not exported may change its name.
import {
  parseTypeRecord,
  type Field,
  type Member,
  type Signature,
  type TypeRecord,
  type Union,
} from './type-record.js';

/** Whether a program gives a value or gets it. An exported type does not say; its functions do. */
type Flow = 'given' | 'got' | 'either';
const REVERSED = { given: 'got', got: 'given', either: 'either' } as const;

const named = (name: string): Member => ({ form: 'name', name, items: [], text: name });

/** The members of a union, with shapes written out and `boolean` as its two values. */
function expand(union: Union, { shapes }: TypeRecord): Union {
  return union.flatMap((member) =>
    member.text === 'boolean' ? ['false', 'true'].map(named) : (shapes.get(member.text) ?? member),
  );
}

/** What a program can tell a member by. It is ready for a new member only of a sort that it knows. */
function sortOf(member: Member): string {
  if (member.form !== 'name') return member.form;
  if (/^["`]/.test(member.name)) return 'string';
  if (/^-?\d/.test(member.name)) return 'number';
  return member.name.replace(/^(true|false)$/, 'boolean').replace('ReadonlyArray', 'Array');
}

/** The losses against the nearest candidate, if there is any. */
function fewest(losses: string[][]): string[] | undefined {
  return losses.toSorted((a, b) => a.length - b.length)[0];
}

class Comparison {
  /** The pairs being compared, which a recursive type meets again. */
  private readonly open = new Set<string>();

  constructor(
    private readonly released: TypeRecord,
    private readonly built: TypeRecord,
  ) {}

  unions(path: string, before: Union, after: Union, flow: Flow): string[] {
    const [old, now] = [expand(before, this.released), expand(after, this.built)];
    if (flow !== 'got' && now.some(({ text }) => text === 'unknown')) return [];
    const lost = old.flatMap((member) => {
      const alike = now.filter((other) => sortOf(other) === sortOf(member));
      const losses = alike.map((other) => this.members(path, member, other, flow));
      return (
        fewest(losses) ??
        `${path} lost ${member.form === 'name' ? member.text : `its ${member.form}`}`
      );
    });
    const known = new Set(old.map(sortOf));
    const strange = flow === 'got' ? now.map(sortOf).filter((sort) => !known.has(sort)) : [];
    return [...lost, ...strange.map((sort) => `${path} may now be ${sort}`)];
  }

  private members(path: string, old: Member, now: Member, flow: Flow): string[] {
    if (old.form === 'object' && now.form === 'object') {
      const pair = `${flow} ${old.text} ${now.text}`;
      if (this.open.has(pair)) return [];
      this.open.add(pair);
      const losses = this.fields(path, old.fields, now.fields, flow);
      this.open.delete(pair);
      return losses;
    }
    if (old.form === 'function' && now.form === 'function') {
      return old.overloads.flatMap(
        (call) => fewest(now.overloads.map((other) => this.calls(path, call, other, flow))) ?? [],
      );
    }
    const gone = [`${path} lost ${old.text}`];
    if (old.form === 'name' && now.form === 'name' && old.name !== now.name) {
      const wider = ['string', 'number', 'ReadonlyArray'].includes(now.name);
      if (!(flow === 'got' ? now.name === 'Array' : wider)) return gone;
    }
    if (!('items' in old && 'items' in now) || old.items.length !== now.items.length) return gone;
    return old.items.flatMap((item, at) => this.unions(`${path}[]`, item, now.items[at], flow));
  }

  private fields(
    path: string,
    old: Map<string, Field>,
    now: Map<string, Field>,
    flow: Flow,
  ): string[] {
    const lost = [...old].flatMap(([name, { optional, type }]) => {
      const field = now.get(name);
      if (!field) return `${path}.${name} is gone`;
      if (flow === 'got' && field.optional && !optional) return `${path}.${name} may now be absent`;
      return this.unions(`${path}.${name}`, type, field.type, flow);
    });
    const demanded = [...now].filter(
      ([name, { optional }]) => flow === 'given' && !optional && old.get(name)?.optional !== false,
    );
    return [...lost, ...demanded.map(([name]) => `${path}.${name} is now required`)];
  }

  /** `flow` is that of the function, and so of its result: a callback's parameters are got. */
  private calls(path: string, old: Signature, now: Signature, flow: Flow): string[] {
    const lost = old.parameters.flatMap(({ name, type }, at) =>
      at < now.parameters.length
        ? this.unions(`${path}(${name})`, type, now.parameters[at].type, REVERSED[flow])
        : `${path}(${name}) is gone`,
    );
    const demanded = now.parameters
      .slice(old.parameters.length)
      .filter(({ type }) => flow === 'got' && !type.some(({ text }) => text === 'undefined'));
    return [
      ...lost,
      ...demanded.map(({ name }) => `${path}(${name}) is now required`),
      ...this.unions(`${path}()`, old.result, now.result, flow),
    ];
  }
}

export function typeLosses(releasedText: string, builtText: string): string[] {
  const [released, built] = [releasedText, builtText].map(parseTypeRecord);
  const comparison = new Comparison(released, built);
  const losses = [...released.exports].flatMap(([name, type]) => {
    const now = built.exports.get(name);
    if (!now) return `${name} is gone`;
    return comparison.unions(name, type, now, name.includes(' type ') ? 'either' : 'got');
  });
  return [...new Set(losses)];
}
