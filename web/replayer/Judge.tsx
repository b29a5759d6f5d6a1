import { useMemo, useState, type ReactElement } from 'react';
import {
  actionName,
  capitalised,
  showRules,
  situation,
} from '../../src/calculators/preflop/words.js';
import type { PreflopResult } from '../../src/tournament/preflop/types.js';
import type { PlayedHand } from '../../src/review/hands/played-hand.js';
import type { Inputs } from '../app/address.js';
import { useLocale } from '../app/language.js';
import { CalculatorWorker } from '../calculator/client.js';
import { answerHook } from '../page/answer.js';
import { Warnings } from '../page/Verdict.js';
import { HandValues } from '../pages/preflop/HandValues.js';
import { rulesOf } from '../pages/preflop/tree.js';
import { inBigBlinds, worthIn } from '../tournament/hand/worth.js';
import { LABELS } from '../tournament/inputs.js';
import { handOf } from '../tournament/options.js';
import { orPrompt } from '../tournament/unfinished.js';
import { Button } from '../ui/Button.js';
import { Notice } from '../ui/Notice.js';
import { caseOf, judge, type Case, type Judged } from './judgement.js';
import { positionIn } from './words.js';

/** In big blinds. A smaller loss is within the error of the model. */
const NEGLIGIBLE = 0.02;

/** It has a worker of its own, so that the equities of each step do not wait for it. */
const useSolution = answerHook({
  calculator: 'preflop',
  labels: LABELS,
  worker: new CalculatorWorker('replaceable'),
  ask: ({ table, line }: Case) =>
    orPrompt(() => {
      const { options, warnings } = handOf(table);
      return { options: { ...options, ...rulesOf(table.tree), line: line.round.line }, warnings };
    }),
});

interface Solved {
  hand: PlayedHand;
  spot: Case;
  result: PreflopResult;
}

function Decision({ hand, spot, result, judged }: Solved & { judged: Judged }): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const { table, held, seat } = spot;
  const { decision, moves, action, cost, isOffRange } = judged;
  const blinds = cost / result.bigBlindValue;
  const lost =
    inBigBlinds(locale)(blinds) +
    (result.unit === 'prizes' ? ` (${worthIn(table, locale)(cost)})` : '');
  const verdict =
    cost === 0
      ? say('the best choice.', 'a melhor escolha.')
      : blinds < NEGLIGIBLE
        ? say('as good as the best.', 'tão bom quanto a melhor escolha.')
        : say(`it cost ${lost}.`, `custou ${lost}.`);
  return (
    <div className="stack judged">
      <h3>
        {held}, {situation(moves, seat, (other) => positionIn(hand, other - 1), locale)}
      </h3>
      <p className={blinds < NEGLIGIBLE ? 'gain' : 'loss'}>
        {capitalised(actionName(action, decision.line, locale))}: {verdict}
      </p>
      <HandValues table={table} result={result} decision={decision} hand={held} />
      {isOffRange && (
        <p className="hint">
          {say(
            'The solver does not get here with this hand, so opponents are not playing against it.',
            'O solver não chega aqui com esta mão, então os adversários não contam com ela.',
          )}
        </p>
      )}
    </div>
  );
}

function Limits({ hand, spot: { table }, result }: Solved): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const lacksBounties = hand.table.bounties && table.bounties.kind === 'none';
  return (
    <p className="hint">
      {table.prizes.chips
        ? say('Solved for chips, with no rake.', 'Resolvido por fichas, sem rake.')
        : say('Solved by ICM, with the prizes.', 'Resolvido por ICM, com os prêmios.')}{' '}
      {lacksBounties && say('Bounties are left out. ', 'Os bounties ficam de fora. ')}
      {say(
        'Opponents play the equilibrium, which yours may not. Raises have the sizes that were used, so the size itself is not judged. Play after the flop is simplified.',
        'Os adversários jogam o equilíbrio, e os seus podem não jogar. Os raises têm os tamanhos usados, então o tamanho em si não é avaliado. O jogo pós-flop é simplificado.',
      )}{' '}
      {table.tree.raises !== undefined && showRules(result.sizes, locale)}
    </p>
  );
}

function Solving({
  hand,
  spot,
  onCancel,
}: Omit<Solved, 'result'> & { onCancel: () => void }): ReactElement {
  const { say } = useLocale();
  const answer = useSolution(spot);
  const { shown, stale, progress, problem, prompt } = answer;
  if (problem ?? prompt) return <Notice alert>{problem?.message ?? prompt}</Notice>;
  if (!shown || stale) {
    return (
      <div className="row" aria-busy>
        <progress value={progress?.done} aria-label={say('Progress', 'Progresso')} />
        <Button label={say('Cancel', 'Cancelar')} onPress={onCancel} />
      </div>
    );
  }
  const { result } = shown;
  return (
    <>
      {judge(spot, result).map((judged) => (
        <Decision key={judged.decision.line} {...{ hand, spot, result, judged }} />
      ))}
      <Warnings status={answer} />
      <Limits hand={hand} spot={spot} result={result} />
    </>
  );
}

/** The hero's play before the flop, solved on request. */
export function Judge({ hand, money }: { hand: PlayedHand; money: Inputs }): ReactElement | null {
  const { say } = useLocale();
  const spot = useMemo(() => caseOf(hand, money), [hand, JSON.stringify(money)]);
  const [isAsked, setAsked] = useState(false);
  if (!spot) return null;
  if (!('table' in spot)) return <p className="hint">{say(...spot)}</p>;
  return (
    <div className="stack replay-judge" aria-live="polite">
      {isAsked ? (
        <Solving hand={hand} spot={spot} onCancel={() => setAsked(false)} />
      ) : (
        <Button
          label={say('Judge my preflop play', 'Avaliar meu pré-flop')}
          onPress={() => setAsked(true)}
        />
      )}
    </div>
  );
}
