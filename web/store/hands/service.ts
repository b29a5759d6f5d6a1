// All that the pages can ask of the stored hands. It runs in a worker, and keeps the library in memory.
import type { ReadingTerms } from '../../../src/import/hands/backup.js';
import type { SpotAnswer } from '../../../src/tournament/pushfold/spot-solutions.js';
import type { Inputs } from '../../app/address.js';
import type { Added, Watch } from './add-files.js';
import type { Restored } from './backup.js';
import { commit, erase, exclusively, setRemoved } from './changes.js';
import type { Mistakes, OpenedHand, Ticket } from './judging.js';
import { listOf, rowsIn, type HandList, type ListName, type Order } from './lists.js';
import { loadStock, type Stock } from './load.js';
import { overviewOf, type Overview } from './overview.js';
import { choose, rowsOf, type Chosen, type Play } from './question.js';
import { readSettings } from './schema.js';
import { basisOf, termsOf } from './terms.js';

export interface Progress {
  task: 'reading' | 'adding' | 'backing-up' | 'restoring';
  done: number;
  hands: number;
}

/** The least time between two reports of progress, each of which redraws the page. */
const PROGRESS_MS = 100;

const judging = (): Promise<typeof import('./judging.js')> => import('./judging.js');

export class HandsService {
  private held?: { key: string; stock: Promise<Stock> };
  private running = new AbortController();
  private listener: (progress?: Progress) => void = () => {};
  private reportedAt = 0;

  /** The listener is called with nothing when a long task ends. */
  watch(listener: HandsService['listener']): void {
    this.listener = listener;
  }

  async overview(inputs: Inputs): Promise<Overview> {
    const { library, imports } = await this.stock(inputs);
    return overviewOf(await choose(library, inputs), imports, inputs);
  }

  async list(
    inputs: Inputs,
    play: Play,
    name: ListName,
    order: Order,
    most: number,
  ): Promise<HandList> {
    const { library, selection } = await this.chosen(inputs);
    const rows = rowsIn(library.columns, rowsOf(selection, play), name);
    return listOf(library, rows, order, play.kind === 'tournament', most);
  }

  async open(inputs: Inputs, key: string): Promise<OpenedHand> {
    const [{ library }, { openHand }] = await Promise.all([this.stock(inputs), judging()]);
    return openHand(library, key, inputs);
  }

  async mistakes(inputs: Inputs, play: Play): Promise<Mistakes> {
    const { library, selection } = await this.chosen(inputs);
    return (await judging()).mistakesIn(library, rowsOf(selection, play), inputs);
  }

  async tickets(inputs: Inputs, play: Play, most: number): Promise<Ticket[]> {
    const { library, selection } = await this.chosen(inputs);
    return (await judging()).ticketsIn(library, rowsOf(selection, play), inputs, most);
  }

  async keepVerdicts(tickets: Ticket[], answers: SpotAnswer[]): Promise<void> {
    return (await judging()).keepVerdicts(tickets, answers);
  }

  async prizesOf(inputs: Inputs, key: string): Promise<Inputs | undefined> {
    return (await judging()).prizesOf((await this.stock(inputs)).library, key);
  }

  async rememberPrizes(
    inputs: Inputs,
    keys: string[],
    prizes: Inputs | undefined,
    where: 'all' | 'unknown',
  ): Promise<string[]> {
    return (await judging()).rememberPrizes(
      (await this.stock(inputs)).library,
      keys,
      prizes,
      where,
    );
  }

  async add(files: File[], inputs: Inputs): Promise<Added> {
    const [{ reading }, { addFiles }] = await Promise.all([
      readSettings(),
      import('./add-files.js'),
    ]);
    const terms = termsOf(inputs, reading);
    return this.run('adding', (watch) =>
      addFiles(files, inputs.encoding || undefined, terms, watch),
    );
  }

  setRemoved(id: string, isRemoved: boolean): Promise<void> {
    return setRemoved(id, isRemoved);
  }

  setReading(terms: ReadingTerms): Promise<void> {
    return commit(() => Promise.resolve(), terms);
  }

  backUp(saved: string | null): Promise<Blob> {
    return this.run('backing-up', async (watch) =>
      (await import('./backup.js')).writeBackup(saved, watch),
    );
  }

  restore(file: File): Promise<Restored> {
    return this.run('restoring', async (watch) =>
      (await import('./backup.js')).restoreBackup(file, watch),
    );
  }

  /** Stops every long task. What it had done counts for nothing. */
  cancel(): void {
    this.running.abort();
    this.running = new AbortController();
  }

  /** Frees the room of what was removed long ago, or was never finished. */
  tidy(): Promise<void> {
    return exclusively(() => erase());
  }

  private async chosen(inputs: Inputs): Promise<Chosen> {
    return choose((await this.stock(inputs)).library, inputs);
  }

  private async stock(inputs: Inputs): Promise<Stock> {
    const { revision, reading } = await readSettings();
    const terms = termsOf(inputs, reading);
    const key = `${revision} ${basisOf(terms)}`;
    if (this.held?.key !== key) {
      const stock = this.load(terms);
      this.held = { key, stock };
      stock.catch(() => (this.held = undefined));
    }
    return this.held.stock;
  }

  private async load(terms: ReadingTerms): Promise<Stock> {
    let hasReported = false;
    const stock = await loadStock(terms, (done) => {
      hasReported = true;
      this.report({ task: 'reading', done, hands: 0 });
    }).finally(() => hasReported && this.listener());
    if (stock.imports.some(({ removed }) => !removed)) return stock;
    return { ...stock, library: await (await import('./sample.js')).sampleLibrary(terms) };
  }

  private async run<Result>(
    task: Progress['task'],
    work: (watch: Watch) => Promise<Result>,
  ): Promise<Result> {
    const { signal } = this.running;
    this.listener({ task, done: 0, hands: 0 });
    try {
      return await work({ signal, report: (done, hands) => this.report({ task, done, hands }) });
    } finally {
      this.listener();
    }
  }

  private report(progress: Progress): void {
    if (performance.now() - this.reportedAt < PROGRESS_MS) return;
    this.reportedAt = performance.now();
    this.listener(progress);
  }
}
