// What the page holds: its filters and settings, as the text of its link. The hands are in the store.
import { useCallback } from 'react';
import type { Phrase } from '../../../src/i18n/locale.js';
import { pick, type Inputs } from '../../app/address.js';
import { Store, type Texts } from '../../page/store.js';
import type { Form } from '../../play/form.js';
import { revisionHook, useReply, type Reply } from '../../play/reply.js';
import { PLAN_LABELS } from '../../play/settings.js';
import { Timeline, type Revert } from '../../play/timeline.js';
import { hands } from '../../store/hands/client.js';
import { MONEY_INPUTS } from '../../store/hands/money-inputs.js';
import { handsStore } from '../../store/hands/schema.js';

export const FILTERS = [
  'from',
  'to',
  'site',
  'game',
  'stake',
  'position',
  'hand',
  'tournament',
] as const;
const READING = ['hero', 'tripsBeatStraight'] as const;
const PLAN = ['bankroll', 'currency', 'risk', 'buffer'] as const;
const LIMITS = ['maxStack', 'maxSpots'] as const;
/** `list` is which hands the Hands tab shows, and `replay` the key of the one that is open. */
const OTHERS = ['encoding', 'all', 'judge', 'list', 'replay'] as const;
const OWN = [...FILTERS, ...READING, ...PLAN, ...LIMITS, ...OTHERS];
const HELD = [...new Set([...OWN, ...MONEY_INPUTS])];

/** Released links may say that they were made with `paths` of the user's own. */
export const INPUTS = ['paths', ...HELD];

export type HandsKey = (typeof OWN)[number];
export type HandsForm = Form<HandsKey>;

export interface HandsState {
  texts: Texts<HandsKey> & Inputs;
}

export const LABELS = {
  ...PLAN_LABELS,
  from: ['From', 'De'],
  to: ['To', 'Até'],
  site: ['Site', 'Site'],
  game: ['Game', 'Jogo'],
  stake: ['Stakes', 'Limites'],
  position: ['Position', 'Posição'],
  hand: ['Starting hands', 'Mãos iniciais'],
  tournament: ['Tournament', 'Torneio'],
  hero: ['Screen name', 'Nick'],
  encoding: ['Encoding', 'Codificação'],
  tripsBeatStraight: ['Short deck: trips beat a straight', 'Short deck: trinca ganha de sequência'],
  all: ['Whole lists in copied text', 'Listas inteiras no texto copiado'],
  maxStack: ['Deepest stack', 'Maior stack'],
  maxSpots: ['Most decisions', 'Máximo de decisões'],
  judge: ['Mistakes', 'Erros'],
  list: ['Show', 'Mostrar'],
  replay: ['Hand', 'Mão'],
} satisfies Record<HandsKey, Phrase>;

export const store = new Store<HandsState>({
  key: 'review',
  example: { currency: undefined },
  fromInputs: (inputs) => ({ texts: pick(inputs, HELD) }),
  toInputs: ({ texts }) => texts,
});

export const timeline = new Timeline(store, 'import-gone');
export const useRevision = revisionHook(handsStore);

/** What each kind of question depends on, so that other changes ask nothing again. */
const ASKED = {
  hands: [...FILTERS, ...READING],
  figures: [...FILTERS, ...READING, ...PLAN],
  judging: [...FILTERS, ...READING, ...LIMITS, ...MONEY_INPUTS],
};

export const inputsFor = (about: keyof typeof ASKED, texts: Inputs): Inputs =>
  pick(texts, ASKED[about]);

/** Asks the store again whenever it, or the question, changes. */
export function useAsked<Question extends unknown[], Result extends object>(
  ask: (...question: Question) => Promise<Result>,
  ...question: Question
): Reply<Result> {
  const revision = useRevision();
  return useReply(
    useCallback(() => ask(...question), [JSON.stringify(question), revision]),
    LABELS,
  );
}

/** Removes an import or puts it back. */
export async function setRemoved(id: string, isRemoved: boolean): Promise<Revert> {
  await hands().setRemoved(id, isRemoved);
  return () => setRemoved(id, !isRemoved);
}
