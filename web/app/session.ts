// What lasts as long as the tab: through Back and reload, and no further.
import { createContext, useContext, useState } from 'react';

export function recall<Value>(key: string): Value | undefined {
  try {
    const parse: (text: string) => Value | null = JSON.parse;
    return parse(sessionStorage.getItem(`ficha.${key}`) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    // What does not fit must not leave an older value in its place.
    sessionStorage.removeItem(`ficha.${key}`);
    sessionStorage.setItem(`ficha.${key}`, JSON.stringify(value));
  } catch {
    // With storage blocked or full, the address still holds the inputs.
  }
}

/** Each entry of the history gets a name, under which what it showed is remembered. */
export function entryName(): string {
  const state: unknown = history.state;
  if (typeof state === 'string') return state;
  const name = `entry ${Date.now()} ${history.length}`;
  history.replaceState(name, '');
  return name;
}

/** As `useState`, for how a page is being looked at: its tab, its sort, a chosen row. */
export function useRemembered<Value>(name: string, first: Value): [Value, (value: Value) => void] {
  const key = `${useContext(PathContext)} ${name}`;
  const [value, setValue] = useState(() => recall<Value>(key) ?? first);
  return [
    value,
    (next) => {
      remember(key, next);
      setValue(next);
    },
  ];
}

/** The page and mode that are being drawn. */
export const PathContext = createContext('');
