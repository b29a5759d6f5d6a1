// What the money pages hold, and which of it is in force.
import type { Phrase } from '../../src/i18n/locale.js';
import type { Texts } from '../page/store.js';

export const LABELS = {
  winRate: ['Win rate', 'Win rate'],
  per: ['Win rate is', 'O win rate é'],
  bigBlind: ['Big blind', 'Big blind'],
  buyInBb: ['Buy-in size', 'Tamanho do buy-in'],
  buyIn: ['Buy-in', 'Buy-in'],
  roi: ['ROI', 'ROI'],
  swings: ['Swings from', 'Base da variância'],
  sd: ['Standard deviation', 'Desvio padrão'],
  preset: ['Typical game', 'Jogo típico'],
  field: ['Field size', 'Inscritos'],
  prizes: ['Payouts', 'Premiação'],
  bankroll: ['Your bankroll', 'Sua banca'],
  risk: ['Risk you accept', 'Risco aceito'],
  buffer: ['Buffer', 'Folga'],
  cautious: ['Plan with caution', 'Planejar com cautela'],
  sample: ['Sample', 'Amostra'],
  rake: ['Rake paid', 'Rake pago'],
  rakeback: ['Rakeback', 'Rakeback'],
  withdrawal: ['Monthly withdrawal', 'Saque mensal'],
  volume: ['Monthly volume', 'Volume mensal'],
  hands: ['Hands to play', 'Mãos a jogar'],
  tournaments: ['Tournaments to play', 'Torneios a jogar'],
  schedule: ['Times a week', 'Vezes por semana'],
  perWeek: ['Times a week', 'Vezes por semana'],
  weeks: ['Weeks', 'Semanas'],
  sold: ['Action sold', 'Cotas vendidas'],
  markup: ['Markup', 'Markup'],
  moveDownAt: ['Move down at', 'Descer com'],
  lowerStake: ['Lower stake', 'Limite de baixo'],
  runs: ['Simulations', 'Simulações'],
  futures: ['Futures drawn', 'Futuros desenhados'],
  seed: ['Shuffle number', 'Número do sorteio'],
} satisfies Record<string, Phrase>;

export type Labelled = keyof typeof LABELS;

/** What cash and tournaments each have their own of, and where the other kind's waits. */
export const KEPT_ASIDE = [
  ['swings', 'otherSwings'],
  ['sd', 'otherSd'],
  ['preset', 'otherPreset'],
  ['rakeback', 'otherRakeback'],
  ['withdrawal', 'otherWithdrawal'],
  ['volume', 'otherVolume'],
] as const;

export type Name = Labelled | (typeof KEPT_ASIDE)[number][1] | 'kind' | 'currency' | 'from' | 'was';
export type MoneyTexts = Texts<Name>;
export type Kind = 'cash' | 'tournament';

export const CASH_STAKE = ['winRate', 'bigBlind', 'buyInBb', 'rake'] as const;
export const ENTRY = ['buyIn', 'roi', 'field'] as const;
export const SWINGS = ['swings', 'sd', 'preset'] as const;
export const CASH_FLOW = ['rakeback', 'withdrawal', 'volume'] as const;
export const TERMS = ['bankroll', 'risk', 'currency'] as const;

export const isGiven = (text?: string): boolean => Boolean(text?.trim());

export function without(texts: MoneyTexts, names: readonly Name[]): MoneyTexts {
  const rest = { ...texts };
  for (const name of names) rest[name] = undefined;
  return rest;
}

export type Swings = 'sd' | 'preset' | 'field';

/** Which input gives the size of the swings. A link that does not say is read as the command reads it. */
export function swingsOf(texts: MoneyTexts, kind: Kind): Swings {
  const { swings } = texts;
  if (kind === 'cash' && isGiven(texts.per)) return 'sd';
  if (swings === 'sd' || swings === 'preset') return swings;
  if (kind === 'tournament' && (swings || isGiven(texts.prizes))) return 'field';
  if (isGiven(texts.preset)) return 'preset';
  return kind === 'cash' || isGiven(texts.sd) ? 'sd' : 'field';
}

const OUT_OF_FORCE = {
  sd: ['preset', 'field', 'prizes'],
  preset: ['sd', 'field', 'prizes'],
  field: ['sd', 'preset'],
} as const;

/** Leaves out the swings that are only being kept. */
export function inForce(texts: MoneyTexts, kind: Kind): MoneyTexts {
  const swings = swingsOf(texts, kind);
  const used = without(texts, [...OUT_OF_FORCE[swings], 'swings', 'from', 'was']);
  // A link may give a field beside a deviation, which the engine then checks against it.
  return kind === 'tournament' && !texts.swings ? { ...used, field: texts.field } : used;
}

/** What to ask for, if the input that is in force is empty. */
export function swingsPrompt(texts: MoneyTexts, kind: Kind): Phrase | undefined {
  const swings = swingsOf(texts, kind);
  if (isGiven(texts[swings])) return undefined;
  if (swings === 'preset') return ['Choose a typical game.', 'Escolha um jogo típico.'];
  return swings === 'sd'
    ? ['Enter your standard deviation.', 'Informe seu desvio padrão.']
    : ['Enter the size of the field.', 'Informe o número de inscritos.'];
}
