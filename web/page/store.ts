// What a page holds, with its history. Pages that share a store show the same thing.
import { formatAddress, pick, type Address, type Inputs } from '../app/address.js';
import { recall, remember } from '../app/session.js';
import { readSetting } from '../saved/settings.js';

/** A page's state, and how it is written in a link. */
export interface Model<State> {
  /** What it is remembered under. */
  key: string;
  example: Inputs;
  fromInputs: (inputs: Inputs) => State;
  toInputs: (state: State) => Inputs;
  /** Where the example is long to erase by hand: a state with nothing entered. */
  emptied?: (state: State) => State;
  /** Where pages share a store: what makes two states the same thing, asked about in different ways. */
  subjectOf?: (state: State) => string;
}

const MOST_UNDOS = 200;
/** Edits of one thing with no longer pause between them are undone together. */
const PAUSE_MS = 1500;

interface Remembered {
  inputs: Inputs;
  /** What the address bar was last given, which may lag behind the inputs. */
  link: string;
  origin: string;
}

const pathOf = (link = ''): string => link.split('?')[0];

export class Store<State> {
  private present?: State;
  /** Names the last link that replaced the state, however it has been edited since. */
  private origin: string;
  private past: State[] = [];
  private future: State[] = [];
  private lastEdit = { of: '', at: 0 };
  private readonly listeners = new Set<() => void>();

  constructor(readonly model: Model<State>) {
    this.origin = this.remembered?.origin ?? '';
  }

  private get example(): Inputs {
    return { currency: readSetting('currency'), ...this.model.example };
  }

  private get remembered(): Remembered | undefined {
    return recall<Remembered>(this.model.key);
  }

  readonly get = (): State =>
    (this.present ??= this.model.fromInputs(this.remembered?.inputs ?? this.example));

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  private show(state: State): void {
    this.present = state;
    for (const listener of this.listeners) listener();
  }

  /** `edit` names what is being typed or painted, so that a word or a stroke is one step. */
  readonly set = (update: (state: State) => State, edit = ''): void => {
    const [before, at] = [this.get(), performance.now()];
    const next = update(before);
    if (next === before) return;
    const goesOn = edit !== '' && edit === this.lastEdit.of && at - this.lastEdit.at < PAUSE_MS;
    if (!goesOn) this.past = [...this.past.slice(1 - MOST_UNDOS), before];
    this.lastEdit = { of: edit, at };
    this.future = [];
    this.show(next);
  };

  private step(from: State[], to: State[]): void {
    const state = from.pop();
    if (state === undefined) return;
    to.push(this.get());
    this.lastEdit.of = '';
    this.show(state);
  }

  readonly undo = (): void => this.step(this.past, this.future);
  readonly redo = (): void => this.step(this.future, this.past);
  readonly reset = (): void => this.resetWith({});

  /** For a page whose example differs in some inputs from that of the others on its store. */
  resetWith(changes: Inputs): void {
    this.set(() => this.model.fromInputs({ ...this.example, ...changes }));
  }

  /** The same, unless another page has already shown something. */
  startWith(changes: Inputs): void {
    if (!this.remembered) this.present ??= this.model.fromInputs({ ...this.example, ...changes });
  }

  get clear(): (() => void) | undefined {
    const { emptied } = this.model;
    return emptied && (() => this.set(emptied));
  }

  /** Keeps the state for a reload. `link` is what the address bar holds, in that entry of the history. */
  save(link: string, entry?: string): void {
    const { origin, model } = this;
    remember(model.key, { inputs: model.toInputs(this.get()), link, origin });
    if (entry) remember(`${model.key} ${entry}`, origin);
  }

  /**
   * Opens an address of a page that holds `names`. A link is the whole question, and clears the rest
   * unless it is about the same subject. Back and reload keep the latest edits of what they return to.
   */
  open(address: Address, names: readonly string[], entry?: string): void {
    const { inputs, carry } = address;
    if (!inputs) return;
    const { key, fromInputs, toInputs, subjectOf } = this.model;
    const leftAs = entry ? recall<string>(`${key} ${entry}`) : undefined;
    if (leftAs === this.origin && (this.present ?? this.remembered)) return;
    const held = toInputs(this.get());
    const link = formatAddress({ ...address, inputs: pick(inputs, names) });
    if (carry) return this.set(() => fromInputs({ ...held, ...inputs }));
    if (link === formatAddress({ ...address, inputs: pick(held, names) })) return;

    const isSame = subjectOf && subjectOf(fromInputs(inputs)) === subjectOf(this.get());
    const others = isSame ? Object.keys(held).filter((name) => !names.includes(name)) : [];
    if (!isSame || pathOf(link) === pathOf(this.remembered?.link))
      this.origin = leftAs ?? `${Date.now()} ${this.past.length}`;
    this.set(() => fromInputs({ ...pick(held, others), ...inputs }));
  }
}

export type Texts<Key extends string> = Partial<Record<Key, string>>;

/** The store of a page of plain fields, which its calculator reads as it does a command line. */
export const textStore = <Key extends string>(
  key: string,
  names: readonly Key[],
  example: Texts<NoInfer<Key>>,
): Store<Texts<Key>> =>
  new Store<Texts<Key>>({
    key,
    example,
    fromInputs(inputs) {
      const texts: Texts<Key> = {};
      for (const name of names) texts[name] = inputs[name];
      return texts;
    },
    toInputs: (texts) => texts,
  });
