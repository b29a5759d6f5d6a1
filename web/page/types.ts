// A calculator page is data: its fields, the calculator that answers, and how to picture the answer.
import type { ComponentType, ReactNode } from 'react';
import type { Arguments } from '../../src/calculators/arguments.js';
import type {
  CalculatorName,
  EstimateOf,
  OptionsOf,
  ResultOf,
  ViewOf,
} from '../../src/calculators/registry.js';
import type { Locale, Phrase } from '../../src/i18n/locale.js';
import type { Report, Section } from '../../src/report/report.js';
import type { Address, Inputs } from '../app/address.js';
import type { CalculatorWorker } from '../calculator/client.js';
import type { Problem } from '../calculator/problem.js';

export type Files = Readonly<Record<string, File[] | undefined>>;

export interface ControlProps<Result = unknown> {
  field: Omit<Field, 'Control'>;
  value: string;
  /** All of the page's inputs, for a control that depends on others or edits several. */
  inputs: Inputs;
  change: (changes: Inputs) => void;
  files: File[];
  setFiles: (files: File[]) => void;
  /** What is wrong with this field. */
  problem?: Problem;
  /** The last result, which may be out of date, for a control that shows how a file was read. */
  result?: Result;
}

export interface Field<Result = unknown> {
  /** The key of the calculator's option, and the input's name in links: it can never change. */
  name: string;
  label: Phrase;
  hint?: Phrase;
  placeholder?: Phrase;
  Control: (props: ControlProps<Result>) => ReactNode;
  /** Other inputs that the control edits or answers for, with what messages call them. */
  also?: Record<string, Phrase>;
  /** Inputs that are emptied when this one changes, because they are the other way to say it. */
  replaces?: string[];
  /** Kept under "More options". */
  folded?: boolean;
  /** Shares a row with its neighbour. */
  half?: boolean;
  /** A field that does not apply is neither shown nor sent. */
  when?: (inputs: Inputs) => boolean;
}

/** What a result is shown with. */
export interface View<Result> {
  result: Result;
  /** The inputs that the result is for. */
  inputs: Inputs;
  locale: Locale;
  /** An amount in the chosen currency, with two decimals unless told otherwise. */
  money: (amount: number, decimals?: number) => string;
}

export interface PictureProps<Result, Shown = Report> extends View<Result> {
  report: Shown;
  change: (changes: Inputs) => void;
}

export interface ModeDefinition<Name extends CalculatorName, Shown extends Report> extends Pick<
  Mode,
  'id' | 'label' | 'example'
> {
  calculator: Name;
  read: (args: Arguments) => OptionsOf<Name> | Promise<OptionsOf<Name>>;
  readView?: (args: Arguments, options: OptionsOf<Name>) => ViewOf<Name>;
  report: (result: ResultOf<Name>, locale: Locale, view?: ViewOf<Name>) => Shown;
  /** By default, the one that pages share. */
  worker?: CalculatorWorker;
  /** A long run's estimate, in a few words or as a whole result. */
  showEstimate?: (estimate: EstimateOf<Name>, locale: Locale) => string;
  interim?: (estimate: EstimateOf<Name>) => ResultOf<Name>;
  fields: Field<ResultOf<Name>>[];
  exampleFiles?: () => Promise<Files>;
  /** The text of each option, from the inputs that apply. A line break separates list items. */
  ask?(inputs: Inputs): Inputs;
  /** The one large figure, and what it is. The report's sentence follows it. */
  headline(view: View<ResultOf<Name>>): Headline;
  /** Drawn above the tables. It may change inputs, which asks again. */
  Picture?: ComponentType<PictureProps<ResultOf<Name>, Shown>>;
  /** The report's blocks to show, by their keys, if not all: the picture may stand in for some. */
  blocks?(blocks: Shown['blocks'], view: View<ResultOf<Name>>): Section;
  /** The blocks that "Copy as text" takes, if not all. */
  copied?(blocks: Shown['blocks'], view: View<ResultOf<Name>>): Section;
  working(view: View<ResultOf<Name>>): Working;
  /** Other pages, opened with figures from this one. */
  links?(view: View<ResultOf<Name>>): { label: string; to: Address }[];
  /** A file of the manual, without ".md". */
  manual: string;
}

export interface Headline {
  figure: ReactNode;
  caption: string;
  /** The figure comes from example files, which no input shows. */
  example?: boolean;
}

/** Formulas with the user's numbers filled in, and the model's limits. */
export interface Working {
  formulas: string[];
  notes: string[];
}

/** What the app knows of a mode, whatever its calculator. */
export interface Mode {
  /** Its part of the address, and its tab's label. A page with one mode has neither. */
  id?: string;
  label?: Phrase;
  calculator: CalculatorName;
  fields: Omit<Field, 'Control'>[];
  example: Inputs;
  exampleFiles?: () => Promise<Files>;
  Page: ComponentType<{ page: CalculatorPage; address: Address }>;
}

export interface CalculatorPage {
  /** The question that the page answers, for a beginner. */
  about: Phrase;
  modes: Mode[];
  /** Inputs that pages and modes with the same key hand to each other, once the user has changed one. */
  shares?: { key: string; names: string[] };
}

export interface PageEntry {
  title: Phrase;
  /** For a phone's tabs, where the title is too long. */
  short?: Phrase;
  load: () => Promise<{ calculator: CalculatorPage } | { Page: ComponentType<{ mode?: string }> }>;
}
