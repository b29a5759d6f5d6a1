import { useEffect, useEffectEvent } from 'react';
import { useLocale } from '../app/language.js';
import { toast } from '../ui/Toast.js';

/** What operating systems leave in folders. */
export const isHidden = (name: string): boolean =>
  /^(?:\.|__MACOSX$|Thumbs\.db$|desktop\.ini$)/i.test(name);

const isFile = (entry: FileSystemEntry): entry is FileSystemFileEntry => entry.isFile;
const isFolder = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory;

async function filesUnder(entry: FileSystemEntry): Promise<File[]> {
  if (isFile(entry)) return [await new Promise((resolve, reject) => entry.file(resolve, reject))];
  if (!isFolder(entry)) return [];
  const reader = entry.createReader();
  const files: File[][] = [];
  // A folder gives its entries in batches, and then an empty one.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return files.flat();
    files.push(...(await Promise.all(batch.filter(({ name }) => !isHidden(name)).map(filesUnder))));
  }
}

async function filesIn({ items }: DataTransfer): Promise<File[]> {
  const found = [...items].map(async (item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesUnder(entry) : (item.getAsFile() ?? []);
  });
  return (await Promise.all(found)).flat();
}

/** Takes files and folders that are dropped anywhere on the page. */
export function useDroppedFiles(onFiles: (files: File[]) => void): void {
  const { say } = useLocale();
  const take = useEffectEvent(async (dropped: DataTransfer) => {
    const files = await filesIn(dropped).catch(() => []);
    if (files.length > 0) onFiles(files);
    else toast(say('That folder could not be read', 'Não foi possível ler essa pasta'));
  });
  useEffect(() => {
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') void take(event.dataTransfer);
    }
    const done = new AbortController();
    addEventListener('dragover', onDrag, { signal: done.signal });
    addEventListener('drop', onDrag, { signal: done.signal });
    return () => done.abort();
  }, []);
}
