// saxen ships no types. These are the parts that Ficha calls.
declare module 'saxen' {
  export function decode(text: string): string;
  export class Parser {
    on(
      event: 'openTag',
      listener: (name: string, attributes: () => Record<string, string | undefined>) => void,
    ): this;
    on(event: 'closeTag' | 'text' | 'cdata', listener: (nameOrText: string) => void): this;
    write(xml: string): this;
    end(): void;
  }
}
