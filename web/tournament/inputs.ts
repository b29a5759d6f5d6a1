// The names that each tournament page's link may hold, and what messages call them.
import type { Phrase } from '../../src/i18n/locale.js';
import { PRIZE_INPUTS } from './prizes-link.js';

const TABLE = ['stacks', 'names', ...PRIZE_INPUTS, 'currency', 'blinds'];
const ANTES = ['ante', 'anteEach', 'bbAnte', 'anteFirst'];
const FIELD = ['fieldKind', 'others', 'playersLeft', 'averageStack', 'spread'];
const BOUNTIES = [
  'bountyKind',
  'bounties',
  'bountyEach',
  'progressive',
  'averageBounty',
  'mystery',
];
const HAND = [...TABLE, ...ANTES, ...FIELD, ...BOUNTIES, 'chips'];
const CALL = [...HAND, 'posted', 'hero', 'villain', 'behind'];

export const ICM_INPUTS = [...TABLE, ...ANTES, 'fgs', 'finish'];
export const DEAL_INPUTS = [...TABLE, 'method', 'leave', 'round'];
export const CALL_CARDS_INPUTS = [...CALL, 'hand', 'range', 'ranges', 'trials', 'seed'];
export const CALL_CHANCES_INPUTS = [...CALL, 'win', 'tie'];
export const BUBBLE_INPUTS = [...TABLE, ...FIELD, ...BOUNTIES];
export const PUSH_FOLD_INPUTS = [
  ...HAND,
  'fgs',
  'seat',
  'facing',
  'hand',
  'locks',
  'gains',
  'iterations',
];
export const PREFLOP_INPUTS = [
  ...HAND,
  ...['line', 'step', 'hand', 'open', 'reraise', 'raises', 'commit', 'limps', 'callers'],
  ...['actions', 'lineLocks', 'tolerance', 'iterations'],
];

export const PRIZE_LABELS = {
  prizes: ['Prizes', 'Prêmios'],
  structure: ['Kind of prizes', 'Tipo de premiação'],
  pool: ['Prize pool', 'Premiação total'],
  field: ['Entries', 'Inscritos'],
  seats: ['Seats to win', 'Vagas'],
  seatValue: ['Value of a seat', 'Valor da vaga'],
} satisfies Record<string, Phrase>;

/** By the engines' names for their options. */
export const LABELS = {
  ...PRIZE_LABELS,
  stacks: ['Stacks', 'Stacks'],
  names: ['Names', 'Nomes'],
  blinds: ['Blinds', 'Blinds'],
  ante: ['Ante from each', 'Ante de cada um'],
  bbAnte: ['Big blind ante', 'Ante do big blind'],
  anteFirst: ['A short big blind pays the ante first', 'Big blind curto paga o ante primeiro'],
  posted: ['Chips already bet', 'Fichas já apostadas'],
  others: ['Stacks at other tables', 'Stacks das outras mesas'],
  playersLeft: ['Players left', 'Jogadores restantes'],
  averageStack: ['Average stack', 'Stack médio'],
  spread: ['Spread of the other stacks', 'Dispersão dos outros stacks'],
  bounties: ['Bounties', 'Bounties'],
  progressive: ['Progressive share', 'Parte progressiva'],
  averageBounty: ['Average bounty at other tables', 'Bounty médio nas outras mesas'],
  mystery: ['Mystery envelopes left', 'Envelopes mystery restantes'],
  fgs: ['Future hands', 'Mãos futuras'],
  finish: ['Chance of each place', 'Chance de cada lugar'],
  leave: ['Left for the winner', 'Fica para o campeão'],
  round: ['Rounding', 'Arredondamento'],
  hero: ['Your seat', 'Seu assento'],
  villain: ['Who is all in', 'Quem está all-in'],
  behind: ['Players still to act', 'Quem falta falar'],
  hand: ['Your hand', 'Sua mão'],
  range: ['Their range', 'Range do adversário'],
  win: ['You win', 'Você ganha'],
  tie: ['You tie', 'Você empata'],
  trials: ['Trials', 'Rodadas'],
  seed: ['Seed', 'Semente'],
  locks: ['Locked ranges', 'Ranges travados'],
  open: ['Open', 'Open'],
  reraise: ['Re-raise', 'Re-raise'],
  raises: ['Most raises', 'Máximo de raises'],
  commit: ['All in from', 'All-in a partir de'],
  limps: ['Limps', 'Limps'],
  callers: ['Cold calls', 'Cold calls'],
  actions: ['Edited actions', 'Ações editadas'],
  tolerance: ['Solve to', 'Resolver até'],
  iterations: ['Most iterations', 'Máximo de iterações'],
} satisfies Record<string, Phrase>;
