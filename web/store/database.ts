// What the stores of hands and sessions share: a versioned IndexedDB database that several tabs use.
import { openDB, type IDBPDatabase, type IDBPTransaction, type StoreNames } from 'idb';
import { inputError } from '../../src/review/problems.js';

/** Takes a database from one version of its schema to the next. The first one creates it. */
export type Migration<Schema> = (
  database: IDBPDatabase<Schema>,
  upgrade: IDBPTransaction<Schema, StoreNames<Schema>[], 'versionchange'>,
) => void | Promise<void>;

export interface OpenStore<Schema> {
  /** Runs work on the database. The browser's refusals become errors that have a sentence. */
  use: <Result>(work: (database: IDBPDatabase<Schema>) => Promise<Result>) => Promise<Result>;
  /** Tells every tab and worker, this one too, that the store has changed. */
  announce: () => void;
  /** Returns what ends the listening. */
  onChange: (listener: () => void) => () => void;
}

const REFUSALS: Record<string, `store-${'full' | 'newer' | 'blocked'}` | undefined> = {
  QuotaExceededError: 'store-full',
  VersionError: 'store-newer',
  SecurityError: 'store-blocked',
  InvalidStateError: 'store-blocked',
  UnknownError: 'store-blocked',
};

/** The schema's version is the number of migrations, so a released one is never changed or removed. */
export function openStore<Schema>(
  name: string,
  migrations: Migration<Schema>[],
): OpenStore<Schema> {
  let opened: Promise<IDBPDatabase<Schema>> | undefined;
  function close(): void {
    opened?.then((database) => database.close(), noop);
    opened = undefined;
  }
  const open = (): Promise<IDBPDatabase<Schema>> =>
    openDB<Schema>(name, migrations.length, {
      upgrade(database, from, _, upgrade) {
        const migrate = async (): Promise<void> => {
          for (const migration of migrations.slice(from)) await migration(database, upgrade);
        };
        // A failed migration leaves the database as it was, and the opening rejects.
        upgrade.done.catch(noop);
        migrate().catch(() => upgrade.abort());
      },
      // A newer version in another tab waits for this one to let go.
      blocking: close,
      terminated: close,
    });

  return {
    async use(work) {
      try {
        return await work(await (opened ??= open()));
      } catch (error) {
        if (!(error instanceof DOMException)) throw error;
        close();
        const code = REFUSALS[error.name];
        throw code ? inputError(code, {}) : error;
      }
    },
    announce() {
      const channel = new BroadcastChannel(name);
      channel.postMessage('changed');
      channel.close();
    },
    onChange(listener) {
      const channel = new BroadcastChannel(name);
      channel.addEventListener('message', listener);
      return () => channel.close();
    },
  };
}

function noop(): void {}

/** Asks the browser never to clear the stores to make room. False if it will not promise that. */
export const askToPersist = async (): Promise<boolean> =>
  'storage' in navigator && navigator.storage.persist();

/** Waits for a transaction's work to be on disk. Work that fails, for whatever cause, changes nothing. */
export async function inOne<Result>(
  transaction: { done: Promise<void>; abort: () => void },
  work: Promise<Result>,
): Promise<Result> {
  const [worked, ended] = await Promise.allSettled([
    work.catch((error: unknown) => {
      if (!(error instanceof DOMException && error.name === 'AbortError')) transaction.abort();
      throw error;
    }),
    transaction.done,
  ]);
  // A request that is cut short says only that, and the transaction says why.
  if (ended.status === 'rejected' && (ended.reason as Error).name !== 'AbortError')
    await transaction.done;
  if (worked.status === 'rejected') throw worked.reason;
  await transaction.done;
  return worked.value;
}
