// Preflop's part of a link. Lines, edits and locks are written as the command takes them. One that does
// not fit the table names its players instead: "btn.R2 bb." is the big blind, facing the button's raise.
import { parseSizes, splitActions } from '../../../src/calculators/preflop/sizes.js';
import type { Inputs } from '../../app/address.js';
import { linesOf } from '../../page/typed.js';
import { AMOUNT, attempt, FRACTION, isUnreadable, writeNumber, type Notation } from '../amount.js';
import { idOf, oneLine, tokenOf } from '../link-seats.js';
import type { Decision, LineLock, Sizes, Tournament, TreeEdit } from '../model.js';
import { NOBODY } from './leavers.js';
import { decisionOf, exactWalkTo, walkOf } from './walk.js';

type Part = Pick<Tournament, 'line' | 'step' | 'tree'>;

export const PLAIN_TREE: Tournament['tree'] = { limps: '', edits: [], locks: [] };

export const SIZES: Notation<Sizes> = {
  read: (text) => attempt(text, (token, field) => parseSizes([token], field)),
  write: (sizes = [], style) =>
    isUnreadable(sizes)
      ? sizes.unreadable
      : sizes.map((size) => writeNumber(size, { locale: style?.locale })).join(' '),
};

function readDecision(table: Tournament, text: string): Decision {
  const named = text.split(' ').map((token) => /^([a-z]+|\d+|\?)\.([A-Z][\d.]*)?$/.exec(token));
  if (named.every((match) => match !== null)) {
    const all = named.map(([, seat, action]) => ({
      player: idOf(table.players, seat) ?? NOBODY,
      action,
    }));
    const last = all[all.length - 1];
    const turns = last.action ? all : all.slice(0, -1);
    if (turns.every(({ action }) => action))
      return { turns, player: last.action ? undefined : last.player };
  }
  const walk = walkOf(table, text);
  return walk ? decisionOf(table, walk) : { unreadable: text };
}

function writeDecision(table: Tournament, decision: Decision): string {
  if (isUnreadable(decision)) return decision.unreadable;
  const { turns, player } = decision;
  return (
    exactWalkTo(table, decision)?.round.line ??
    [...turns, ...(player === undefined ? [] : [{ player, action: '' }])]
      .map((turn) => `${tokenOf(table.players, turn.player) || '?'}.${turn.action}`)
      .join(' ')
  );
}

function readEdit(table: Tournament, text: string): TreeEdit {
  const [line, ...actions] = text.split('=');
  return { at: readDecision(table, line), actions: splitActions(actions.join('=')) };
}

function readLock(table: Tournament, text: string): LineLock {
  const [, line = '', action, range = ''] = /^(?:([^:=]*):)?([^=]*)=?(.*)$/s.exec(text) ?? [];
  return { at: readDecision(table, line), action: action.trim().toUpperCase(), range };
}

/** `table` has all else that the link holds. */
export function treeFromInputs(table: Tournament, inputs: Inputs): Part {
  const { line, step = '', open = '', reraise = '', raises = '', commit = '', limps = '' } = inputs;
  const entries = (text?: string): string[] => linesOf(text).filter(Boolean);
  return {
    line: line ? readDecision(table, line) : undefined,
    step: /^\d+$/.test(step) ? Number(step) : undefined,
    tree: {
      open: SIZES.read(open),
      reraise: SIZES.read(reraise),
      raises: AMOUNT.read(raises),
      commit: FRACTION.read(commit),
      limps,
      callers: AMOUNT.read(inputs.callers ?? ''),
      tolerance: AMOUNT.read(inputs.tolerance ?? ''),
      edits: entries(inputs.actions).map((text) => readEdit(table, text)),
      locks: entries(inputs.lineLocks).map((text) => readLock(table, text)),
    },
  };
}

export function treeToInputs(table: Tournament): Inputs {
  const { line, step, tree } = table;
  const written = (decision: Decision): string => writeDecision(table, decision);
  return {
    line: line ? written(line) : '',
    step: `${step ?? ''}`,
    open: SIZES.write(tree.open),
    reraise: SIZES.write(tree.reraise),
    raises: AMOUNT.write(tree.raises),
    commit: FRACTION.write(tree.commit),
    limps: tree.limps,
    callers: AMOUNT.write(tree.callers),
    tolerance: AMOUNT.write(tree.tolerance),
    actions: tree.edits.map(({ at, actions }) => `${written(at)}=${actions.join()}`).join('\n'),
    lineLocks: tree.locks
      .map(({ at, action, range }) => `${written(at)}:${action}=${oneLine(range)}`)
      .join('\n'),
  };
}
