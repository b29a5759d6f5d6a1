export const STAT_NAMES = [
  'vpip',
  'pfr',
  'raiseFirstIn',
  'steal',
  'foldToSteal',
  'threeBet',
  'foldToThreeBet',
  'cbet',
  'foldToCbet',
  'wentToShowdown',
  'wonAtShowdown',
] as const;
export type StatName = (typeof STAT_NAMES)[number];

export const STAT_BITS = Object.fromEntries(
  STAT_NAMES.map((name, at) => [name, 1 << at]),
) as Record<StatName, number>;
