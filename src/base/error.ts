/** The facts behind an error or a warning. `field` names the option that it concerns. */
export type Details = Readonly<Record<string, unknown>>;

/** Something that the user should know about a result. `explain` puts it in words. */
export interface Warning {
  code: string;
  details: Details;
}

/** Bad input. Programs branch on `code`; `explain` gives the cause and a way out in either language. */
export class FichaError extends Error {
  override name = 'FichaError';

  constructor(
    readonly code: string,
    readonly details: Details = {},
  ) {
    super(code);
  }
}

/** Makers of errors and warnings, held to one area's map from code to details. */
export interface ProblemMakers<Problems> {
  inputError: <Code extends keyof Problems & string>(
    code: Code,
    details: Problems[Code],
  ) => FichaError;
  warning: <Code extends keyof Problems & string>(code: Code, details: Problems[Code]) => Warning;
}

/** `fields` gives the option at fault, for the errors that always concern the same one. */
export function problemMakers<Problems>(
  fields: Partial<Record<keyof Problems, string>> = {},
): ProblemMakers<Problems> {
  return {
    inputError: (code, details) =>
      new FichaError(code, { ...(fields[code] && { field: fields[code] }), ...details }),
    warning: (code, details) => ({ code, details: details as Details }),
  };
}
