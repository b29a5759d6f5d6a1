// Stacks and prizes pasted from a lobby, a spreadsheet or a chat. Every line is read, refused with
// its number, or reported as skipped.
import { checkNumber, checkOptions, checkSwitch, checkText } from '../../base/checks.js';
import type { Warning } from '../../base/error.js';
import { currencyWarnings } from '../../base/lists.js';
import { checkPrizes, expandTiers, type Prizes } from '../../tournament/prizes/prizes.js';
import type { Tier } from '../../tournament/prizes/tiers.js';
import { checkNames, checkStacks, stacksInChips } from '../../tournament/table/stacks.js';
import { Ledger } from './ledger.js';
import { checkWords, readLines } from './lines.js';
import { readPlayers } from './players.js';
import { checkGoods } from './prize-figure.js';
import { inputError, warning, type TableKind } from './problems.js';
import { sectionsOf, splitSections, type Section } from './sections.js';
import type { Player } from './stack-figure.js';
import { readSaved } from './structure-file.js';
import { readTables, type Table } from './table.js';
import { readTiers } from './tiers.js';
import { checkTotal } from './total.js';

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

const isJson = (text: string): boolean => /^\s*\{\s*"/.test(text);

function checkPaste(text: string, options: ReadPrizesOptions & ReadStacksOptions): void {
  for (const field of ['column', 'prizeColumn', 'pick'] as const) {
    checkText(field, options[field] ?? '');
  }
  if (text.includes('\0')) throw inputError('table-not-text', {});
  if (isJson(text)) checkWords(text, /[[{,]/);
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

function tablesOf(sections: Section[], kind: TableKind, ledger: Ledger): Table[] {
  for (const { headLines } of sections) for (const line of headLines) ledger.claim({ line });
  return readTables(sections, kind);
}

function prizesIn(
  sections: Section[],
  options: ReadPrizesOptions,
  ledger: Ledger,
): number[] | undefined {
  const tables = tablesOf(sections, 'prizes', ledger);
  const tiers = tables.flatMap((table) => readTiers(table, options.prizeColumn, ledger));
  if (tiers.length === 0) return undefined;
  checkGoods(tiers);
  const { prizes, warnings } = prizesOf(tiers, options.pool);
  ledger.warn(...warnings);
  if (tiers.every(({ prize }) => !prize.unit)) checkTotal(tables, 'prizes', prizes, ledger);
  return prizes;
}

/** Those who still have chips. */
function playersIn(sections: Section[], column: string | undefined, ledger: Ledger): Player[] {
  const tables = tablesOf(sections, 'stacks', ledger);
  const listed = tables.flatMap((table) => readPlayers(table, column, ledger));
  const names = new Set<string>();
  for (const { name, amount, row } of listed) {
    const { line, text: token } = row;
    if (amount.value < 0) throw inputError('table-row-without-chips', { line, token });
    ledger.claim(row);
    if (amount.value === 0) ledger.mention('table-players-out', line, name || token);
    if (name && names.has(name)) ledger.mention('table-name-repeated', line, name);
    names.add(name);
  }
  const players = listed.filter(({ amount }) => amount.value > 0);
  // "1st $500" is a prize, unless a heading says that it is a stack.
  const isPayout = ({ name, amount, row }: Player): boolean =>
    !name &&
    (amount.currency !== undefined || amount.unit === '%') &&
    /^1(?:st|º|°)/.test(row.text);
  if (players.length === 0 || (isPayout(players[0]) && sections[0].kinds.length === 0)) {
    throw inputError('table-missing', { kind: 'stacks' });
  }
  const amounts = players.map(({ amount }) => amount);
  const values = amounts.map(({ value }) => value);
  checkTotal(tables, 'stacks', values, ledger);
  ledger.warn(...currencyWarnings(amounts, 'stacks'));
  return players;
}

export function readPrizes(text: string, options: ReadPrizesOptions = {}): Prizes {
  checkOptions(options, ['pool', 'prizeColumn', 'pick']);
  checkPaste(text, options);
  if (isJson(text)) {
    const saved = readSaved(text.trim(), options.pick);
    const { prizes, warnings } = prizesOf(saved.tiers, options.pool);
    return { prizes, warnings: [...saved.warnings, ...warnings] };
  }
  const lines = readLines(text);
  const ledger = new Ledger(lines);
  const prizes = prizesIn(sectionsOf(splitSections(lines), 'prizes', true), options, ledger);
  if (!prizes) throw inputError('table-missing', { kind: 'prizes' });
  return { prizes, warnings: ledger.close() };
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

  const lines = readLines(text);
  const ledger = new Ledger(lines);
  const sections = splitSections(lines);
  const stackSections = sectionsOf(sections, 'stacks', true);
  const players = playersIn(stackSections, options.column, ledger);
  const stacks = checkStacks(stacksInChips(players, options.bigBlind));
  const names = checkNames(
    players.map(({ name }) => name),
    stacks.length,
  );

  let prizeSections = sectionsOf(sections, 'prizes', false);
  if (prizeSections.length === 0 && options.prizeColumn !== undefined) {
    prizeSections = stackSections;
  }
  if (ignorePrizes && prizeSections.length > 0) ledger.warn(warning('table-prizes-replaced', {}));
  const prizes = ignorePrizes ? undefined : prizesIn(prizeSections, options, ledger);
  return { names, stacks, ...(prizes && { prizes }), warnings: ledger.close() };
}
