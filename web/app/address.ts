// The address holds a page's inputs, as they were typed: #/bankroll/cash?winRate=5&sd=80&v=1
// The format's version comes last, so a link that was cut short is known to be.

export type Inputs = Readonly<Record<string, string | undefined>>;

export interface Address {
  page: string;
  mode?: string;
  /** Without them a page opens on what it last held, or on its example. */
  inputs?: Inputs;
  /** The inputs are only changes, such as a figure from another page, to what the page holds. */
  carry?: boolean;
  /** Why the inputs of a link could not be read. */
  fault?: 'damaged' | 'newer';
}

export const pick = (inputs: Inputs, names: readonly string[]): Inputs =>
  Object.fromEntries(names.flatMap((name) => (inputs[name] ? [[name, inputs[name]]] : [])));

const VERSION = 1;

/** Commas and the like stay as they are, so that a link can be read. Half an emoji has no encoding. */
const encode = (text: string): string =>
  encodeURIComponent(text.replace(/\p{Surrogate}/gu, '\ufffd')).replace(
    /%(2C|3A|2F|2B|40|24)/g,
    decodeURIComponent,
  );

export function formatAddress({ page, mode, inputs, carry }: Address): string {
  const path = `#/${page}${mode ? `/${mode}` : ''}`;
  if (!inputs) return path;
  const pairs = Object.entries(carry ? { ...inputs, carry: '1' } : inputs).flatMap(
    ([name, text = '']) => (text || carry ? `${name}=${encode(text)}&` : []),
  );
  return `${path}?${pairs.join('')}v=${VERSION}`;
}

export function parseAddress(hash: string): Address {
  const [, page, mode, query] = /^#?\/?([^/?]*)(?:\/([^?]*))?(?:\?(.*))?$/s.exec(hash) ?? [];
  const path = { page, mode: mode || undefined };
  if (query === undefined) return path;
  const [, pairs, version] = /^((?:\w+=[^&]*&)*)v=([1-9]\d*)$/.exec(query) ?? [];
  if (Number(version) > VERSION) return { ...path, fault: 'newer' };
  if (version === undefined) return { ...path, fault: 'damaged' };
  try {
    const entries = [...pairs.matchAll(/(\w+)=([^&]*)&/g)];
    const inputs = entries.map(([, name, text]) => [name, decodeURIComponent(text)] as const);
    const { carry, ...typed } = Object.fromEntries(inputs);
    return { ...path, inputs: typed, ...(carry && { carry: true }) };
  } catch {
    return { ...path, fault: 'damaged' };
  }
}
