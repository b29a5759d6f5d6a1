import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import chardet from 'chardet';

/** The text of a file that a spreadsheet or an editor saved, in whatever encoding it chose. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, chardet.detect(bytes) ?? 'utf-8');
}
