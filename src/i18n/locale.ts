// Numbers are formatted here and not by Intl, whose first call takes as long as starting Node.

export const LANGUAGES = ['en', 'pt-BR'] as const;
export type Language = (typeof LANGUAGES)[number];

/** A fixed text in both languages. */
export type Phrase = readonly [english: string, portuguese: string];

/** All that a message needs to be written in one language. */
export interface Locale {
  language: Language;
  /** Picks the language. Texts are written side by side, so that neither can be left out. */
  say: (english: string, portuguese: string) => string;
  /** With thousands marks and exactly so many decimals: "1,234.50" or "1.234,50". */
  number: (value: number, decimals?: number) => string;
  /** With only the decimals that it needs, up to so many. For echoing input. */
  brief: (value: number, decimals?: number) => string;
  /** As `number`, with a plus sign on gains. */
  signed: (value: number, decimals?: number) => string;
  /** A fraction as "46.21%". What is not certain never rounds to 100%, nor what is possible to 0%. */
  percent: (fraction: number, decimals?: number) => string;
  /** "1 hand" or "1,200 hands", for a noun whose plural adds an s. */
  counted: (count: number, english: string, portuguese?: string) => string;
  /** "2024-03-31" or "2024-03", which Portuguese writes from the other end. */
  date: (iso: string) => string;
  /** "A, B and C". */
  list: (items: readonly string[]) => string;
  /** An option's name as the user knows it: a flag in the command, a key in the library. */
  field: (name: string) => string;
  /** The reader has a page's controls before them, and types no option or value by its name. */
  onPage?: boolean;
}

export function createLocale(language: Language, field = (name: string): string => name): Locale {
  const say: Locale['say'] = (english, portuguese) => (language === 'en' ? english : portuguese);

  const number: Locale['number'] = (value, decimals = 0) => {
    const size = Math.abs(value);
    const digits = size < 1e21 ? size.toFixed(decimals) : BigInt(size).toString();
    const [whole, fraction] = digits.split('.');
    const sign = value < 0 && Number(digits) > 0 ? '-' : '';
    const grouped = whole.replace(/\B(?=(\d{3})+$)/g, say(',', '.'));
    return sign + grouped + (fraction ? say('.', ',') + fraction : '');
  };

  return {
    language,
    say,
    number,
    field,
    brief(value, decimals = 2) {
      if (Math.abs(value) >= 1e21) return String(value);
      const needed = (value.toFixed(decimals).split('.')[1] ?? '').replace(/0+$/, '').length;
      // 53.125 would read back as thousands.
      return number(value, needed === 3 && decimals > 3 && Math.abs(value) >= 1 ? 4 : needed);
    },
    signed(value, decimals = 0) {
      return (Number(value.toFixed(decimals)) > 0 ? '+' : '') + number(value, decimals);
    },
    percent(fraction, decimals = 2) {
      const points = fraction * 100;
      const step = 10 ** -decimals;
      const shown = Number(points.toFixed(decimals));
      if (shown === 0 && fraction > 0) return `<${number(step, decimals)}%`;
      if (shown === 100 && fraction < 1) return `>${number(100 - step, decimals)}%`;
      return `${number(points, decimals)}%`;
    },
    counted: (count, english, portuguese = english) =>
      `${number(count)} ${say(english, portuguese)}${count === 1 ? '' : 's'}`,
    date: (iso) => say(iso, iso.split('-').reverse().join('/')),
    list(items) {
      if (items.length < 2) return items.join('');
      return `${items.slice(0, -1).join(', ')} ${say('and', 'e')} ${items[items.length - 1]}`;
    },
  };
}
