// A page's inputs: where they come from when it opens, and where they are kept.
import { useCallback, useEffect, useState } from 'react';
import { formatAddress, type Address, type Inputs } from '../app/address.js';
import { readSetting, writeSetting } from '../saved/settings.js';
import { pick } from './inputs.js';
import { namesOf } from './question.js';
import type { CalculatorPage, Files, Mode } from './types.js';

type Holder = Omit<Mode, 'Page'>;

/** Browsers refuse to change the address too often. */
const ADDRESS_DELAY_MS = 350;

// What each mode last held, and what pages share, for as long as the app is open.
const lastInputs = new Map<Holder, Inputs>();
const lastFiles = new Map<Holder, Files>();
const shared = new Map<string, Inputs>();

/** The inputs of a link that the mode has no field for. */
export function unknownInputs(mode: Holder, inputs: Inputs = {}): string[] {
  const names = mode.fields.flatMap(namesOf);
  return Object.keys(inputs).filter((name) => !names.includes(name));
}

function firstInputs(
  { shares }: CalculatorPage,
  mode: Holder,
  { inputs, carry }: Partial<Address>,
): Inputs {
  const held = {
    ...(lastInputs.get(mode) ?? mode.example),
    ...(shares && shared.get(shares.key)),
    currency: readSetting('currency'),
  };
  return pick(inputs && !carry ? inputs : { ...held, ...inputs }, mode.fields.flatMap(namesOf));
}

export interface InputState {
  inputs: Inputs;
  change: (changes: Inputs) => void;
  /** Undefined while the example's files load. */
  files: Files | undefined;
  setFiles: (name: string, files: File[]) => void;
  reset: () => void;
}

export function useInputs(calculator: CalculatorPage, mode: Holder, address: Address): InputState {
  const [inputs, setInputs] = useState(() => firstInputs(calculator, mode, address));
  const [files, setAllFiles] = useState(
    lastFiles.get(mode) ?? (mode.exampleFiles ? undefined : {}),
  );
  const [edited, setEdited] = useState(false);

  useEffect(() => {
    if (files) lastFiles.set(mode, files);
    else void mode.exampleFiles?.().then((example) => setAllFiles((chosen) => chosen ?? example));
  }, [mode, files]);

  useEffect(() => {
    lastInputs.set(mode, inputs);
    const { shares } = calculator;
    const names = mode.fields.flatMap(namesOf).filter((name) => shares?.names.includes(name));
    const changed = names.some((name) => (inputs[name] ?? '') !== (mode.example[name] ?? ''));
    if (shares && (changed || shared.has(shares.key))) {
      shared.set(shares.key, { ...shared.get(shares.key), ...pick(inputs, names) });
    }

    // A faulty link stays in the address until the user types, so that it can still be mended.
    if (address.fault && !edited) return undefined;
    const link = formatAddress({ page: address.page, mode: mode.id, inputs });
    const before = location.hash;
    const write = (): void => {
      if (location.hash === before) history.replaceState(null, '', link);
    };
    const timer = setTimeout(write, edited ? ADDRESS_DELAY_MS : 0);
    // Before a click can leave the page, so that Back finds the last thing typed.
    addEventListener('click', write, { capture: true, once: true });
    return () => {
      clearTimeout(timer);
      removeEventListener('click', write, { capture: true });
    };
  }, [calculator, mode, address, inputs, edited]);

  const change = useCallback((changes: Inputs) => {
    if (changes.currency !== undefined) writeSetting('currency', changes.currency);
    setEdited(true);
    setInputs((before) => ({ ...before, ...changes }));
  }, []);

  return {
    inputs,
    change,
    files,
    setFiles: (name, chosen) => setAllFiles((before) => ({ ...before, [name]: chosen })),
    reset() {
      shared.delete(calculator.shares?.key ?? '');
      setEdited(true);
      setInputs(
        firstInputs(calculator, mode, { inputs: { ...mode.example, currency: inputs.currency } }),
      );
      setAllFiles(mode.exampleFiles ? undefined : {});
    },
  };
}
