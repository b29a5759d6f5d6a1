// The ranges and orders of hands that ship with Ficha: their names, and the table they were solved at.

/** First to act at a table of nine, then on to the small blind. */
export const PRESET_POSITIONS = ['utg', 'utg+1', 'utg+2', 'lj', 'hj', 'co', 'btn', 'sb'] as const;

/** In big blinds. Every seat has this stack, before the blinds and the big blind's ante. */
export const PRESET_STACKS = { pushfold: [5, 8, 10, 12, 15], preflop: [20, 25, 30, 40] };
export type PresetSolver = keyof typeof PRESET_STACKS;

/** Each kind of range, with the solver behind it. "*" stands for the position that is first in. */
export const PRESET_KINDS = {
  '*-open': 'preflop',
  '*-raise': 'preflop',
  'bb-call-*-raise': 'preflop',
  'bb-3bet-*-raise': 'preflop',
  '*-shove': 'pushfold',
  'bb-call-*-shove': 'pushfold',
} as const satisfies Record<string, PresetSolver>;
export type PresetKind = keyof typeof PRESET_KINDS;

export const PRESET_ORDERS = { open: 'preflop', shove: 'pushfold' } as const;
export type PresetOrder = keyof typeof PRESET_ORDERS;

/** A frequency is stored as a whole number of these parts. */
export const WEIGHT_STEPS = 4;

export interface Preset {
  kind: PresetKind;
  position: (typeof PRESET_POSITIONS)[number];
  stack: number;
}

/** "btn-open-25bb". */
export const presetName = ({ kind, position, stack }: Preset): string =>
  `${kind.replace('*', position)}-${stack}bb`;

export const PRESETS: Preset[] = (Object.keys(PRESET_KINDS) as PresetKind[]).flatMap((kind) =>
  PRESET_POSITIONS.flatMap((position) =>
    PRESET_STACKS[PRESET_KINDS[kind]].map((stack) => ({ kind, position, stack })),
  ),
);

export function presetNamed(text: string): Preset | undefined {
  const name = text.trim().toLowerCase();
  return name.endsWith('bb') ? PRESETS.find((preset) => presetName(preset) === name) : undefined;
}

/** The options of either solver for the table of a preset, or for its last few seats. */
export const presetTable = (
  stack: number,
  seats = PRESET_POSITIONS.length + 1,
): { stacks: number[]; blinds: number[]; bbAnte: number } => ({
  stacks: new Array<number>(seats).fill(stack),
  blinds: [0.5, 1],
  bbAnte: 1,
});
