// Stacks and prizes pasted from a lobby, a spreadsheet or a chat. Every line is read, refused with
// its number, or reported as skipped.
import { checkNumber, checkOptions, checkSwitch, checkText } from '../../base/checks.js';
import type { Warning } from '../../base/error.js';
import { currencyWarnings } from '../../base/lists.js';
import {
  checkPrizes,
  expandTiers,
  type Prizes,
  type Tier,
} from '../../tournament/prizes/prizes.js';
import { checkNames, checkStacks, stacksInChips } from '../../tournament/table/stacks.js';
import { inputError, warning } from './problems.js';
import { readPrizeRows } from './prize-rows.js';
import { readRows, type Row } from './rows.js';
import { sectionsOf, splitSections, type Section } from './sections.js';
import { readStackRows } from './stack-rows.js';
import { readSaved } from './structure-file.js';

export interface ReadPrizesOptions {
  /** The prize pool, for percentages. */
  pool?: number;
  /** The column of prizes, by its heading or its number from 1. */
  prizeColumn?: string;
  /** One of the structures in an HRC file, by its name or its number from 1. */
  pick?: string;
}

export interface ReadStacksOptions extends Omit<ReadPrizesOptions, 'pick'> {
  /** The column of stacks, by its heading or its number from 1. */
  column?: string;
  /** Turns stacks given in big blinds into chips. */
  bigBlind?: number;
  /** Leaves any prizes in the text unread. */
  ignorePrizes?: boolean;
}

export interface PastedStacks {
  names: string[];
  stacks: number[];
  /** Present if the text also has prizes, under a heading that says so. */
  prizes?: number[];
  warnings: Warning[];
}

const LINES_LISTED = 5;

const isJson = (text: string): boolean => /^\s*\{\s*"/.test(text);

function checkPaste(text: string, options: ReadPrizesOptions & ReadStacksOptions): void {
  for (const field of ['column', 'prizeColumn', 'pick'] as const) {
    checkText(field, options[field] ?? '');
  }
  if (text.includes('\0')) throw inputError('table-not-text', {});
}

function prizesOf(tiers: Tier[], pool: number | undefined): Prizes {
  if (tiers.length === 0) throw inputError('table-missing', { kind: 'prizes' });
  // Rows that name their places may come in any order, as when a lobby lists the last one first.
  const ordered = tiers.every(({ from }) => from !== undefined)
    ? [...tiers].sort((a, b) => (a.from ?? 0) - (b.from ?? 0))
    : tiers;
  const { prizes, warnings } = expandTiers(ordered, pool);
  return { prizes: checkPrizes(prizes), warnings };
}

/** The warnings of reading, each once, with one for the lines that gave no amount. */
function summary(
  warnings: Warning[],
  rows: Row[],
  used: Section[],
  read: { line?: number }[],
): Warning[] {
  const lines = new Set([
    ...read.map(({ line }) => line),
    ...used.map(({ header }) => header?.line),
  ]);
  const skipped = rows.filter(({ line }) => !lines.has(line));
  const distinct = [...new Map(warnings.map((item) => [JSON.stringify(item), item])).values()];
  if (skipped.length === 0) return distinct;
  const listed = skipped.slice(0, LINES_LISTED).map(({ line }) => line);
  const details = { lines: listed, count: skipped.length, token: skipped[0].text };
  return [...distinct, warning('table-lines-skipped', details)];
}

export function readPrizes(text: string, options: ReadPrizesOptions = {}): Prizes {
  checkOptions(options, ['pool', 'prizeColumn', 'pick']);
  checkPaste(text, options);
  if (isJson(text)) {
    const saved = readSaved(text.trim(), options.pick);
    const { prizes, warnings } = prizesOf(saved.tiers, options.pool);
    return { prizes, warnings: [...saved.warnings, ...warnings] };
  }
  const rows = readRows(text);
  const used = sectionsOf(splitSections(rows), 'prizes', true);
  const notes: Warning[] = [];
  const tiers = used.flatMap((section) => readPrizeRows(section, options.prizeColumn, notes));
  const { prizes, warnings } = prizesOf(tiers, options.pool);
  return { prizes, warnings: summary([...notes, ...warnings], rows, used, tiers) };
}

function savedStacks(text: string): PastedStacks {
  const { players, tiers } = readSaved(text.trim(), '1');
  if (players.length === 0) throw inputError('table-missing', { kind: 'stacks' });
  const stacks = checkStacks(players.map(({ stack }) => stack as number));
  const names = players.map(({ name }) => (name ?? '') as string);
  return { names: checkNames(names, stacks.length), stacks, ...prizesOf(tiers, undefined) };
}

export function readStacks(text: string, options: ReadStacksOptions = {}): PastedStacks {
  checkOptions(options, ['column', 'bigBlind', 'ignorePrizes', 'pool', 'prizeColumn']);
  checkPaste(text, options);
  const ignorePrizes = checkSwitch('ignorePrizes', options.ignorePrizes);
  if (options.bigBlind !== undefined) checkNumber('bigBlind', options.bigBlind, { above: 0 });
  if (isJson(text)) {
    const saved = savedStacks(text);
    if (!ignorePrizes) return saved;
    return { ...saved, prizes: undefined, warnings: [warning('table-prizes-replaced', {})] };
  }

  const rows = readRows(text);
  const sections = splitSections(rows);
  const stackSections = sectionsOf(sections, 'stacks', true);
  const warnings: Warning[] = [];
  const players = stackSections.flatMap((section) =>
    readStackRows(section, options.column, warnings),
  );
  if (players.length === 0) throw inputError('table-missing', { kind: 'stacks' });
  const out = players.find(({ amount }) => amount.value <= 0);
  if (out) throw inputError('table-row-without-chips', { line: out.line, token: out.token });
  const stacks = checkStacks(stacksInChips(players, options.bigBlind));
  const names = checkNames(
    players.map(({ name }) => name),
    stacks.length,
  );
  warnings.push(
    ...currencyWarnings(
      players.map(({ amount }) => amount),
      'stacks',
    ),
  );

  let prizeSections = sectionsOf(sections, 'prizes', false);
  if (prizeSections.length === 0 && options.prizeColumn !== undefined)
    prizeSections = stackSections;
  if (ignorePrizes && prizeSections.length > 0) {
    warnings.push(warning('table-prizes-replaced', {}));
    prizeSections = [];
  }
  const tiers = prizeSections.flatMap((section) =>
    readPrizeRows(section, options.prizeColumn, warnings),
  );
  const paid = tiers.length > 0 ? prizesOf(tiers, options.pool) : undefined;
  warnings.push(...(paid?.warnings ?? []));
  const used = [...stackSections, ...prizeSections];
  return {
    names,
    stacks,
    ...(paid && { prizes: paid.prizes }),
    warnings: summary(warnings, rows, used, [...players, ...tiers]),
  };
}
