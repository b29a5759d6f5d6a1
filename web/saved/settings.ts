// Small choices that stay on the device. Where storage is blocked, they last for the visit alone.
type Setting = 'language' | 'currency' | 'sessions' | 'backedUp' | 'changedSinceBackup';

export function readSetting(name: Setting): string | undefined {
  try {
    return localStorage.getItem(`ficha.${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** The examples are in dollars until the user chooses a currency. */
export const exampleCurrency = (): string => readSetting('currency') ?? 'USD';

export function writeSetting(name: Setting, value: string): void {
  try {
    localStorage.setItem(`ficha.${name}`, value);
  } catch {
    // The choice still holds on screen.
  }
}
