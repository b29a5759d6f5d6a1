import { useMemo, useRef, type ReactElement } from 'react';
import { formatAddress, type Address } from '../app/address.js';
import { Boundary } from '../app/Boundary.js';
import { useLocale } from '../app/language.js';
import { moneyIn } from '../controls/currency.js';
import { Notice } from '../views/Notice.js';
import { AnswerCard } from './AnswerCard.js';
import { Details } from './Details.js';
import { Form } from './Form.js';
import type { Calculator, Mode } from './types.js';
import { useAnswer } from './useAnswer.js';
import { useInputs } from './useInputs.js';

interface Props {
  calculator: Calculator;
  mode: Mode;
  address: Address;
}

export function CalculatorPage({ calculator, mode, address }: Props): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const state = useInputs(calculator, mode, address);
  const asked = useAnswer(mode, state.inputs, state.files, locale);
  const { shown, problem, busy, progress } = asked;
  const view = useMemo(
    () =>
      shown && {
        result: shown.answer.result,
        inputs: shown.inputs,
        locale,
        money: moneyIn(shown.inputs.currency, locale),
      },
    [shown, locale],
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
        <Form mode={mode} state={state} problem={problem} result={view?.result} />
      </section>
      <div ref={details} className={stale ? 'details stale' : 'details'} inert={Boolean(problem)}>
        {shown && view && (
          <Boundary attempt={view} fallback={<Notice>{undrawn}</Notice>}>
            <Details
              mode={mode}
              page={address.page}
              answer={shown.answer}
              view={view}
              change={state.change}
            />
          </Boundary>
        )}
      </div>
    </div>
  );
}
