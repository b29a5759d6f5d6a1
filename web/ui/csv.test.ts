import { expect, test } from 'vitest';
import { formatCsv } from './csv.js';

test('names stay text, and signed numbers stay numbers', () => {
  const row = ['=1+1', '@A1', '-2+cmd', '+x\ny', '-116,07', '+27,5%', 'a;b'];
  expect(formatCsv([row], 'pt-BR')).toBe(
    `\ufeff"'=1+1";"'@A1";"'-2+cmd";"'+x\ny";-116,07;+27,5%;"a;b"\r\n`,
  );
});
