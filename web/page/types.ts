// A calculator page is data: its fields, the command that answers, and how to picture the answer.
import type { ComponentType, ReactNode } from 'react';
import type { Locale, Phrase } from '../../src/i18n/locale.js';
import type { Report } from '../../src/i18n/report.js';
import type { Address, Inputs } from '../app/address.js';
import type { Problem } from '../calculator/protocol.js';

export type Files = Readonly<Record<string, File[] | undefined>>;

export interface ControlProps {
  field: Field;
  value: string;
  /** All of the page's inputs, for a control that depends on others or edits several. */
  inputs: Inputs;
  change: (changes: Inputs) => void;
  files: File[];
  setFiles: (files: File[]) => void;
  /** What is wrong with this field. */
  problem?: Problem;
  /** The last result, which may be out of date, for a control that shows how a file was read. */
  result?: unknown;
}

export interface Field {
  /** The command's option, and the input's name in links: it can never change. */
  name: string;
  label: Phrase;
  hint?: Phrase;
  placeholder?: Phrase;
  Control: ComponentType<ControlProps>;
  /** Other inputs that the control edits or answers for, with what messages call them. */
  also?: Record<string, Phrase>;
  /** The codes of problems that are this field's although they name none. */
  faults?: RegExp;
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

export interface PictureProps<Result> extends View<Result> {
  report: Report;
  change: (changes: Inputs) => void;
}

export interface Mode<Result = unknown> {
  /** Its part of the address, and its tab's label. A page with one mode has neither. */
  id?: string;
  label?: Phrase;
  command: string;
  /** The input or file field that gives the command its words. */
  words?: string;
  fields: Field[];
  example: Inputs;
  exampleFiles?: () => Promise<Files>;
  /** Turns the inputs that apply into the command's options. A line break separates list items. */
  ask?(inputs: Inputs): Inputs;
  /** The one large figure, and what it is. The report's sentence follows it. */
  headline(view: View<Result>): {
    figure: ReactNode;
    caption: string;
    /** The figure comes from example files, which no input shows. */
    example?: boolean;
  };
  /** Drawn above the tables. It may change inputs, which asks again. */
  Picture?: ComponentType<PictureProps<Result>>;
  /** The report's blocks to show, if not all: the picture may stand in for some. */
  blocks?(report: Report, view: View<Result>): Report['blocks'];
  /** The blocks that "Copy as text" takes, if not the report's. */
  copied?(report: Report, view: View<Result>): Report['blocks'];
  /** Formulas with the user's numbers filled in, and the model's limits. */
  working(view: View<Result>): { formulas: string[]; notes: string[] };
  /** Other pages, opened with figures from this one. */
  links?(view: View<Result>): { label: string; to: Address }[];
  /** A file of the manual, without ".md". */
  manual: string;
}

export interface Calculator {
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
  load: () => Promise<{ calculator: Calculator } | { Page: ComponentType<{ mode?: string }> }>;
}

/** Lets modes with different results stand in one list. Each is only ever given its own command's. */
export const mode = <Result>(definition: Mode<Result>): Mode => definition as unknown as Mode;
