// The names of a table's seats. Seats count from 1 in preflop order, so the last is the big blind.

const FROM_BIG_BLIND = ['BB', 'SB', 'BTN', 'CO', 'HJ', 'LJ'];

/** Positions as statistics group them: MP is every seat between UTG and the hijack. */
export const POSITION_GROUPS = ['UTG', 'MP', 'HJ', 'CO', 'BTN', 'SB', 'BB'] as const;
export type PositionGroup = (typeof POSITION_GROUPS)[number];

const OTHER_NAMES = new Map(
  Object.entries({
    BB: 'BIGBLIND',
    SB: 'SMALLBLIND',
    BTN: 'BU BUTTON BOTAO BOTÃO DEALER',
    CO: 'CUTOFF',
    HJ: 'HIJACK',
    LJ: 'LOJACK',
  }).flatMap(([position, names]) => names.split(' ').map((name) => [name, position])),
);

/** The first to act at a table of six or more is under the gun. */
export function positionOf(seat: number, seats: number): string {
  if (seat === 1 && seats >= FROM_BIG_BLIND.length) return 'UTG';
  return FROM_BIG_BLIND[seats - seat] ?? `UTG+${seat - 1}`;
}

/** `blinds` is how many of the last seats posted one. Heads-up, the button is the small blind. */
export function positionGroupOf(seat: number, seats: number, blinds = 2): PositionGroup {
  const behind = seats - seat;
  if (behind < blinds) return behind === 0 ? 'BB' : 'SB';
  return (['BTN', 'CO', 'HJ'] as const)[behind - blinds] ?? (seat === 1 ? 'UTG' : 'MP');
}

/** The one seat that a position names, if this table has it. MP names one only at a table of seven. */
export function seatAt(position: string, seats: number): number | undefined {
  const typed = position.toUpperCase().replace(/[\s-]/g, '');
  const name = OTHER_NAMES.get(typed) ?? typed;
  if (name === 'MP') return seats === 7 ? 2 : undefined;
  if (name === 'BTN' && seats === 2) return 1;
  const early = /^UTG(?:\+?(\d+))?$/.exec(name);
  if (!early && !FROM_BIG_BLIND.includes(name)) return undefined;
  const seat = early ? 1 + Number(early[1] ?? 0) : seats - FROM_BIG_BLIND.indexOf(name);
  return seat >= 1 && seat <= seats ? seat : undefined;
}
