// The currencies, and the signs and words that stand for them. A currency is known by its code.

/** ISO 4217's codes, with those withdrawn lately, which old results still hold, and USDT. */
const CODES = new Set(
  `AED AFN ALL AMD ANG AOA ARS AUD AWG AZN BAM BBD BDT BGN BHD BIF BMD BND BOB BOV BRL BSD BTN BWP
  BYN BZD CAD CDF CHE CHF CHW CLF CLP CNY COP COU CRC CUC CUP CVE CZK DJF DKK DOP DZD EGP ERN ETB
  EUR FJD FKP GBP GEL GHS GIP GMD GNF GTQ GYD HKD HNL HRK HTG HUF IDR ILS INR IQD IRR ISK JMD JOD
  JPY KES KGS KHR KMF KPW KRW KWD KYD KZT LAK LBP LKR LRD LSL LYD MAD MDL MGA MKD MMK MNT MOP MRU
  MUR MVR MWK MXN MXV MYR MZN NAD NGN NIO NOK NPR NZD OMR PAB PEN PGK PHP PKR PLN PYG QAR RON RSD
  RUB RWF SAR SBD SCR SDG SEK SGD SHP SLE SLL SOS SRD SSP STN SVC SYP SZL THB TJS TMT TND TOP TRY
  TTD TWD TZS UAH UGX USD USN UYI UYU UYW UZS VED VES VND VUV WST XAD XAF XAG XAU XBA XBB XBC XBD
  XCD XCG XDR XOF XPD XPF XPT XSU XUA YER ZAR ZMW ZWG ZWL USDT`.split(/\s+/),
);

export const ALL_CURRENCIES: ReadonlySet<string> = CODES;

/** Codes that are also a word, a name or a seat. Running text is never searched for them. */
const WORDS = new Set(
  'ALL AMD BAM BOB BTN CHE COP CUP GEL MAD MOP PEN PKR RON RUB SOS TOP TRY'.split(' '),
);

/** Each currency's signs, the usual one first. Poker rooms write Tether with the tugrik's sign. */
const SIGNS: Record<string, string> = {
  USD: '$ US$ U$ U$S',
  BRL: 'R$',
  EUR: '€',
  GBP: '£',
  CAD: 'C$ CA$ CAN$',
  AUD: 'A$ AU$',
  ARS: 'AR$',
  CLP: 'CL$',
  COP: 'COL$',
  HKD: 'HK$',
  MXN: 'MX$ Mex$',
  NZD: 'NZ$',
  SGD: 'S$ SG$',
  TWD: 'NT$',
  JPY: '¥ JP¥ ￥ 円',
  CNY: 'CN¥ 元',
  CZK: 'Kč',
  ILS: '₪',
  INR: '₹',
  KRW: '₩',
  KZT: '₸',
  NGN: '₦',
  PHP: '₱',
  PLN: 'zł',
  PYG: '₲',
  RUB: '₽',
  THB: '฿',
  TRY: '₺',
  UAH: '₴',
  USDT: '₮',
  VND: '₫',
};

/** What players write in either case beside an amount. Other codes count only in capitals. */
const NAMES: Record<string, string> = {
  USD: 'usd dollar dollars dólar dólares dolar dolares',
  BRL: 'brl real reais',
  EUR: 'eur euro euros',
  GBP: 'gbp',
  CAD: 'cad',
  AUD: 'aud',
  CNY: 'rmb',
  USDT: 'usdt',
};

const byMark = (table: Record<string, string>): Map<string, string> =>
  new Map(
    Object.entries(table).flatMap(([code, marks]) =>
      marks.split(' ').map((mark) => [mark.toLowerCase(), code]),
    ),
  );
const BY_SIGN = byMark(SIGNS);
const BY_NAME = byMark(NAMES);

/** Signs that several currencies go by at home. Alone, they are the US dollar and the yen. */
const SHARED_SIGNS: Record<string, RegExp> = {
  $: /^(?:AUD|BBD|BMD|BND|BSD|BZD|CAD|FJD|GYD|HKD|JMD|KYD|NAD|NZD|SGD|SRD|TTD|TWD|XCD|ARS|BRL|CLP|COP|DOP|MXN|UYU|USDT)$/,
  '¥': /^CNY$/,
  '￥': /^CNY$/,
};

/** The currency of a mark that stands beside an amount: "R$", "reais" or "BRL", but not "Bob". */
export function currencyOfMark(mark: string): string | undefined {
  if (CODES.has(mark)) return mark;
  const lower = mark.toLowerCase();
  return BY_SIGN.get(lower) ?? BY_NAME.get(lower);
}

/** The same for a text that can only be a currency, where "sek" is one too. */
export function readCurrency(text: string): string | undefined {
  return currencyOfMark(text.trim()) ?? currencyOfMark(text.trim().toUpperCase());
}

/** Whether an amount with this mark may be in that currency: "$" may be CAD, and "R$" may not. */
export function markFits(mark: string, currency: string): boolean {
  return currencyOfMark(mark) === currency || (SHARED_SIGNS[mark]?.test(currency) ?? false);
}

/** A word, a sign, or letters that end in one, as in "HK$". */
const MARK = /[A-Za-zÀ-ž]*[$£¥€￥฿₠-₿円元]|[A-Za-zÀ-ž]+/g;

/** The first currency's mark in running text, such as a heading: "R$" in "Buy-in (R$)". */
export function findCurrencyMark(text: string): string | undefined {
  for (const [word] of text.matchAll(MARK)) {
    // "Real" is also an adjective, and in "NL$" only the sign is a mark.
    if (WORDS.has(word) || word.toLowerCase() === 'real') continue;
    const mark = [word, word.slice(-1)].find(currencyOfMark);
    if (mark) return mark;
  }
  return undefined;
}

/** The code of the first currency that running text names. */
export function findCurrency(text: string): string | undefined {
  return currencyOfMark(findCurrencyMark(text) ?? '');
}

/** A currency's usual sign, or else its code. Every reader takes it back. */
export const currencySign = (code: string): string => SIGNS[code]?.split(' ')[0] ?? code;
