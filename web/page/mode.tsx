import { useMemo, useRef, type ReactElement } from 'react';
import type { CalculatorName } from '../../src/calculators/registry.js';
import type { Report } from '../../src/report/report.js';
import { formatAddress, type Address } from '../app/address.js';
import { Boundary } from '../app/Boundary.js';
import { useLocale } from '../app/language.js';
import { moneyIn } from '../controls/currency.js';
import { Notice } from '../views/Notice.js';
import { AnswerCard } from './AnswerCard.js';
import { Details } from './Details.js';
import { Form } from './Form.js';
import type { CalculatorPage, Mode, ModeDefinition } from './types.js';
import { useAnswer, type Memory } from './useAnswer.js';
import { useInputs } from './useInputs.js';

interface Props<Name extends CalculatorName, Shown extends Report> {
  calculator: CalculatorPage;
  mode: ModeDefinition<Name, Shown>;
  memory: Memory<Name>;
  address: Address;
}

function ModePage<Name extends CalculatorName, Shown extends Report>({
  calculator,
  mode,
  memory,
  address,
}: Props<Name, Shown>): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const state = useInputs(calculator, mode, address);
  const asked = useAnswer(mode, memory, state.inputs, state.files);
  const { shown, problem, busy, progress } = asked;
  const view = useMemo(
    () =>
      shown && {
        result: shown.result,
        inputs: shown.inputs,
        locale,
        money: moneyIn(shown.inputs.currency, locale),
      },
    [shown, locale],
  );
  const { change } = state;
  const drawn = useMemo(
    () =>
      shown &&
      view && (
        <Details mode={mode} page={address.page} answer={shown} view={view} change={change} />
      ),
    [mode, address.page, shown, view, change],
  );
  const stale = Boolean(problem) || (busy && !progress?.interim);
  const details = useRef<HTMLDivElement>(null);
  const undrawn = say(
    'A fault in Ficha kept the details from being drawn. Change an input to try again.',
    'Uma falha do Ficha impediu a exibição dos detalhes. Mude um dado para tentar de novo.',
  );

  return (
    <div className="calculator" aria-busy={busy}>
      <AnswerCard
        state={asked}
        stale={stale}
        headline={view && mode.headline(view)}
        details={details}
      />
      <section className="inputs panel" aria-label={say('Inputs', 'Dados')}>
        {calculator.modes.length > 1 && (
          <nav className="segments" aria-label={say('Kind of question', 'Tipo de pergunta')}>
            {calculator.modes.map(({ id, label }) => (
              <a
                key={id}
                href={formatAddress({ page: address.page, mode: id })}
                aria-current={id === mode.id || undefined}
              >
                {label && say(...label)}
              </a>
            ))}
          </nav>
        )}
        <Form fields={mode.fields} state={state} problem={problem} result={view?.result} />
      </section>
      <div ref={details} className={stale ? 'details stale' : 'details'} inert={Boolean(problem)}>
        {shown && view && (
          <Boundary attempt={view} fallback={<Notice>{undrawn}</Notice>}>
            {drawn}
          </Boundary>
        )}
      </div>
    </div>
  );
}

/** A mode keeps its types inside its own page, so that modes of any calculators can stand in one list. */
export function mode<Name extends CalculatorName, Shown extends Report>(
  definition: ModeDefinition<Name, Shown>,
): Mode {
  const memory: Memory<Name> = {};
  return {
    ...definition,
    Page: ({ page, address }) => (
      <ModePage calculator={page} mode={definition} memory={memory} address={address} />
    ),
  };
}
