// A workbook's cell as the text that it would have in a CSV, with what its format says of it.
import { SSF } from '@e965/xlsx';
import { findCurrency, markFits, readCurrency } from '../../base/currencies.js';
import type { Uncalculated } from './problems.js';
import type { XmlCell } from './workbook-xml.js';

interface DateCode {
  y: number;
  m: number;
  d: number;
  H: number;
  M: number;
  S: number;
}

const formats = SSF as {
  is_date: (format: string) => boolean;
  parse_date_code: (days: number, options: { date1904: boolean }) => DateCode | null;
};

/** Fewer days than this from the workbook's epoch are a time of day or a length of time. */
const FIRST_REAL_DATE = 3654;
/** A longer text is a note, whose start is enough to tell what it is. */
const LONGEST_TEXT = 200;
/** The currency of each Windows locale whose sign is shared, by number and by region: [$$-1009]. */
const LOCAL_CURRENCIES = new Map(
  `CAD 1009 c0c ca, AUD c09 au, NZD 1409 nz, MXN 80a mx, ARS 2c0a ar, CLP 340a cl, COP 240a co,
  UYU 380a uy, SGD 1004 4809 sg, HKD c04 3c09 hk, TWD 404 tw, CNY 804 cn, NOK 414 814 no,
  SEK 41d se, DKK 406 dk, ISK 40f is, HUF 40e hu, ZAR 1c09 za, PEN 280a pe, RON 418 ro, RUB 419 ru`
    .split(/,\s+/)
    .map((entry) => entry.split(' '))
    .flatMap(([code, ...locales]) => locales.map((locale) => [locale, code])),
);

/** The currency that a number format shows. [$-416] is a language with no sign, and _€ a gap. */
export function formatCurrency(format: string): string | undefined {
  const [, sign = '', locale = ''] = /\[\$([^\]-]+)(?:[^\]]*-0*(\w+))?\]/.exec(format) ?? [];
  const local = LOCAL_CURRENCIES.get(locale.toLowerCase());
  if (local && (markFits(sign, local) || !readCurrency(sign))) return local;
  const shown = format.split(';')[0].replace(/\[[^\]]*\]|[_*].|["\\]/g, '');
  const literal = shown.replace(/[#0?.,()\s+-]/g, '');
  return (
    readCurrency(sign) ?? (/^[A-Z]{3}$/.test(literal) ? readCurrency(literal) : findCurrency(shown))
  );
}

/** A fourth decimal keeps 1.125 from being read as a thousand and more. */
function numberText(value: number): string {
  if (Number.isSafeInteger(value)) return String(value);
  return String(Number(value.toPrecision(15))).replace(/\.\d{3}$/, '$&0');
}

function timeText(days: number, date1904: boolean): string {
  if (days >= 0 && days < FIRST_REAL_DATE) {
    const minutes = Math.round(days * 1440);
    return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}`;
  }
  // Half a second on, a time stored just short of midnight is on the right day.
  const code = formats.parse_date_code(days + 0.49 / 86_400, { date1904 });
  if (!code) return '#';
  const { y, m, d, H, M, S } = code;
  return new Date(Date.UTC(y, m - 1, d, H, M, S)).toISOString().slice(0, 19);
}

function numberWriter(format: string, date1904: boolean): (value: number) => string {
  const currency = formatCurrency(format);
  if (currency) return (value) => `${currency} ${numberText(value)}`;
  if (formats.is_date(format)) return (days) => timeText(days, date1904);
  if (/"\s*bbs?\s*"/i.test(format)) return (value) => `${numberText(value)}bb`;
  if (/^[^"]*%/.test(format)) return (value) => `${numberText(100 * value)}%`;
  return numberText;
}

export const shortened = (text: string): string => text.trim().slice(0, LONGEST_TEXT);

/**
 * `texts` are the shared ones, and `formats` go by style. An error, or a formula that was never
 * calculated, stays visible: as a blank it would be a zero.
 */
export function cellWriter(
  texts: readonly string[],
  formats: readonly string[],
  date1904: boolean,
): (cell: XmlCell) => string {
  const writers: ((value: number) => string)[] = [];
  return ({ type, style, value, hasFormula }) => {
    if (value === undefined || (value === '' && type === 'n'))
      return hasFormula ? ('=?' satisfies Uncalculated) : '';
    if (type === 's') return texts[Number(value)] ?? '#';
    if (type === 'b') return String(value === '1' || value === 'true');
    if (type === 'd') return value.replace(/(:\d\d)(?:\.\d+)?Z?$/, '$1');
    if (type !== 'n') return shortened(value);
    const number = Number(value);
    if (!Number.isFinite(number)) return '#';
    return (writers[style] ??= numberWriter(formats[style] ?? '', date1904))(number);
  };
}
