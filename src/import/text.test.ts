import { expect, test } from 'vitest';
import { decodeText } from './text.js';

const SAVED = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with its mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'Windows-1252': (text) => Buffer.from(text.replaceAll('€', '\x80'), 'latin1'),
};
const TEXTS = {
  'one accent': 'André da Costa 5000\nBia 3000',
  'no-break spaces': 'R$\u00a0350,00;R$\u00a01.240,00',
  'a euro sign': '1st €700',
  'an accent in the last of many lines': `${'03/04/2026;Clube;100\n'.repeat(30_000)}São Paulo`,
};

for (const [encoding, save] of Object.entries(SAVED)) {
  test.each(Object.entries(TEXTS))(`%s, saved as ${encoding}`, (_, text) => {
    expect(decodeText(save(text)).slice(-40)).toBe(text.slice(-40));
  });
}
