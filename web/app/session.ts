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
    sessionStorage.setItem(`ficha.${key}`, JSON.stringify(value));
  } catch {
    // With storage blocked or full, the address still holds the inputs.
  }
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
