import { useEffect, useState, type ReactElement } from 'react';
import type { Inputs } from '../app/address.js';
import { useLocale } from '../app/language.js';
import type { Problem } from '../calculator/problem.js';
import { fieldsInUse, namesOf } from './question.js';
import type { Field } from './types.js';
import type { InputState } from './useInputs.js';

interface Props<Result> {
  fields: Field<Result>[];
  state: InputState;
  problem?: Problem;
  result?: Result;
}

const emptied = ({ replaces = [] }: Pick<Field, 'replaces'>): Inputs =>
  Object.fromEntries(replaces.map((name) => [name, '']));

export function Form<Result>({ fields: all, state, problem, result }: Props<Result>): ReactElement {
  const { say } = useLocale();
  const { inputs, change, files, setFiles, reset } = state;
  const fields = fieldsInUse(all, inputs);
  const folded = fields.filter((field) => field.folded);
  const atFault = (field: Field<Result>): boolean => namesOf(field).includes(problem?.field ?? '');
  const filled = folded.filter(({ name }) => inputs[name] && name !== 'currency').length;
  const [open, setOpen] = useState(false);
  const faultIsFolded = folded.some(atFault);
  useEffect(() => {
    if (faultIsFolded) setOpen(true);
  }, [faultIsFolded]);

  const controls = (some: Field<Result>[]): ReactElement => (
    <div className="fields">
      {some.map((field) => (
        <div key={field.name} className={field.half ? 'half' : undefined}>
          <field.Control
            field={field}
            value={inputs[field.name] ?? ''}
            inputs={inputs}
            change={(changes) => change({ ...emptied(field), ...changes })}
            files={files?.[field.name] ?? []}
            setFiles={(chosen) => setFiles(field.name, chosen)}
            problem={atFault(field) ? problem : undefined}
            result={result}
          />
        </div>
      ))}
    </div>
  );

  return (
    <>
      {controls(fields.filter((field) => !field.folded))}
      {folded.length > 0 && (
        <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
          <summary>
            {say('More options', 'Mais opções')}
            {filled > 0 && (
              <span className="badge">{say(`${filled} in use`, `${filled} em uso`)}</span>
            )}
          </summary>
          {controls(folded)}
        </details>
      )}
      <button className="quiet reset" onClick={reset}>
        {say('Back to the example', 'Voltar ao exemplo')}
      </button>
    </>
  );
}
