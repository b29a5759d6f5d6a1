import type { Locale } from '../../../src/i18n/locale.js';
import { blames, type Status } from '../../page/answer.js';
import { isInBigBlinds, isUnreadable, type Chips } from '../amount.js';

/** What the chip of one part of the table takes. With `status`, it marks and explains its own faults. */
export interface SettingProps<Value> {
  value: Value;
  onChange: (value: Value) => void;
  status?: Status;
}

/** The cause of a fault, if it lies in one of these options. */
export const faultIn = (status: Status | undefined, ...options: string[]): string | undefined =>
  status && blames(status, ...options) ? status.problem?.message : undefined;

/** Short enough for a seat: "2,500", "4.25M" or "12.5 bb". `thousands` is the least that takes a k. */
export function showChips(chips: Chips, { brief }: Locale, thousands = Infinity): string {
  if (chips === undefined) return '?';
  if (isUnreadable(chips)) return chips.unreadable;
  if (isInBigBlinds(chips)) return `${brief(chips.bb)}\u00a0bb`;
  if (chips >= 1e6) return `${brief(chips / 1e6)}M`;
  return chips >= thousands ? `${brief(chips / 1e3)}k` : brief(chips);
}
