import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';

/** The encoding of a file with no byte order mark. Editors and spreadsheets save in one of these. */
export function detectEncoding(bytes: Uint8Array): string {
  const options = { includeEncodings: ['utf-8', 'windows-1252'], maxBytes: bytes.length + 1 };
  return chardet.detect(bytes, options).encoding ?? 'utf-8';
}

/** The text of a file that a spreadsheet or an editor saved. Pasted text is text already. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, detectEncoding(bytes));
}
