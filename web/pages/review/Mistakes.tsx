// Every short-stack push, call and fold, against the equilibrium. They are solved while this tab is open.
import { useEffect, useState, type ReactElement } from 'react';
import { handCount } from '../../../src/calculators/review/parts.js';
import type { Locale } from '../../../src/i18n/locale.js';
import type { TournamentOutcome } from '../../../src/review/hands/tournaments.js';
import type { Inputs } from '../../app/address.js';
import { useLocale } from '../../app/language.js';
import { CalculatorWorker } from '../../calculator/client.js';
import { blames } from '../../page/answer.js';
import { tableOf, type ListColumn } from '../../play/columns.js';
import { NONE } from '../../play/words.js';
import { hands } from '../../store/hands/client.js';
import type { Mistakes as Findings } from '../../store/hands/judging.js';
import type { Play } from '../../store/hands/question.js';
import { Button } from '../../ui/Button.js';
import { Notice } from '../../ui/Notice.js';
import type { ListProps } from './HandList.js';
import { cardsColumn, dateColumn, HandTable } from './HandTable.js';
import { JudgingSettings } from './JudgingSettings.js';
import { inputsFor, useAsked, useRevision, type HandsForm } from './model.js';
import { isForChips, NOTES, showCost, showCosts } from './verdicts.js';
import type { Drill } from './views.js';

/** A round's verdicts are kept and shown together. The first is small, so that some show at once. */
const [FIRST_ROUND, LARGEST_ROUND] = [4, 32];

const solver = new CalculatorWorker('replaceable');

/** Judges what is waiting, and counts the rounds. */
function useJudging(inputs: Inputs, play: Play, onFault: (error: unknown) => void): number {
  const [rounds, setRounds] = useState(0);
  const revision = useRevision();
  useEffect(() => {
    const replaced = new AbortController();
    const { signal } = replaced;
    async function judge(): Promise<void> {
      for (let size = FIRST_ROUND; ; size = Math.min(2 * size, LARGEST_ROUND)) {
        // A fault in the question is the findings' to show.
        const tickets = await hands()
          .tickets(inputs, play, size)
          .catch(() => []);
        if (tickets.length === 0) return;
        const options = tickets.map(({ question }) => question);
        await hands().keepVerdicts(
          tickets,
          await solver.run({ name: 'spots', options, files: [] }, { signal }),
        );
        setRounds((count) => count + 1);
      }
    }
    judge().catch((error: unknown) => signal.aborted || onFault(error));
    return () => replaced.abort();
  }, [JSON.stringify([inputs, play]), revision]);
  return rounds;
}

function columnsOf(locale: Locale): ListColumn<Findings['lines'][number]>[] {
  const { say, number } = locale;
  const costOf = ({ verdict, money }: Findings['lines'][number]): string =>
    verdict ? showCost(verdict.cost, money.inputs, locale) : NONE;
  return [
    cardsColumn(say('Hand', 'Mão'), 'cards'),
    { head: say('You', 'Você'), text: ({ action }) => action, words: true },
    {
      head: say('Best', 'Melhor'),
      text: ({ verdict }) => (verdict ? verdict.best + (verdict.deep ? '*' : '') : NONE),
      words: true,
    },
    {
      head: say('Cost', 'Custo'),
      text: costOf,
      draw: (line) => <span className={line.verdict?.cost ? 'loss' : 'muted'}>{costOf(line)}</span>,
    },
    {
      head: say('By', 'Por'),
      text: ({ money }) => (isForChips(money.inputs) ? say('chips', 'fichas') : 'ICM'),
      words: true,
    },
    { head: 'Stack, bb', text: ({ stackBb }) => number(stackBb, 1) },
    { head: say('Position', 'Posição'), text: ({ position }) => position, words: true },
    dateColumn(locale),
  ];
}

function headlineOf(findings: Findings, locale: Locale): string {
  const { say, number } = locale;
  const { spots, waiting, unsolved, mistakes } = findings;
  if (spots === 0)
    return say(
      'No hand here has you push, call an all-in or fold with a stack this short.',
      'Em nenhuma destas mãos você dá push, paga um all-in ou desiste com um stack tão curto.',
    );
  if (waiting === spots) return say('Judging…', 'Avaliando…');
  const [wrong, all, lost] = [
    number(mistakes),
    number(spots - waiting - unsolved),
    showCosts(findings, locale),
  ];
  return (
    say(`Mistakes: ${wrong} of ${all} judged.`, `Erros: ${wrong} de ${all} avaliadas.`) +
    (mistakes > 0 ? say(` They cost ${lost}.`, ` Custaram ${lost}.`) : '')
  );
}

interface Props extends ListProps {
  tournaments: TournamentOutcome[];
  drill: Drill;
  onFault: (error: unknown) => void;
}

export default function Mistakes({
  form,
  play,
  tournaments,
  drill,
  onTable,
  onFault,
}: Props): ReactElement {
  const locale = useLocale();
  const { say, number } = locale;
  const inputs = inputsFor('judging', form.texts);
  const rounds = useJudging(inputs, play, onFault);
  const reply = useAsked(
    (...[asked, of]: [Inputs, Play, number]) => hands().mistakes(asked, of),
    inputs,
    play,
    rounds,
  );
  const findings = reply.shown?.result;
  const fault: HandsForm['fault'] = (...names) =>
    blames(reply, ...names) ? reply.problem?.message : undefined;
  const list = {
    title: say('Push/fold decisions', 'Decisões de push/fold'),
    items: findings?.lines ?? [],
    columns: columnsOf(locale),
  };
  useEffect(() => {
    onTable(() => tableOf(list));
    return () => onTable();
  }, [findings]);

  const { spots = 0, waiting = 0, unsolved = 0, raised = 0, notes = {} } = findings ?? {};
  const remarks = [
    ...Object.entries(NOTES).flatMap(([note, phrase]) => {
      const count = new Map(Object.entries(notes)).get(note);
      return count ? `${number(count)} ${say('of', 'de')} ${number(spots)}: ${say(...phrase)}` : [];
    }),
    unsolved > 0 &&
      say(
        `Tables that could not be solved well enough: ${number(unsolved)}.`,
        `Mesas que não foi possível resolver bem: ${number(unsolved)}.`,
      ),
  ].filter(Boolean);
  return (
    <div className="stack" aria-busy={!findings || reply.busy}>
      <JudgingSettings
        form={{ ...form, fault }}
        tournaments={play.kind === 'cash' ? [] : tournaments}
        onFault={onFault}
      />
      <h2 className={reply.problem && 'fault loss'}>
        {reply.problem?.message ?? (findings && headlineOf(findings, locale))}
      </h2>
      {waiting > 0 && (
        <div className="task-progress row">
          <span className="muted small numeric">
            {say(
              `${number(waiting)} to go. Verdicts are kept if you leave.`,
              `Faltam ${number(waiting)}. Se você sair, os vereditos ficam guardados.`,
            )}
          </span>
          <progress value={1 - waiting / spots} aria-label={say('Progress', 'Progresso')} />
        </div>
      )}
      {list.items.length > 0 && (
        <HandTable {...list} name={JSON.stringify([inputs, play])} texts={form.texts} />
      )}
      {remarks.map((text, at) => (
        <Notice key={at}>{text}</Notice>
      ))}
      {spots > 0 && (
        <p className="hint">
          {say(
            'The costliest come first, each against opponents who play the equilibrium, with no rake. * marks a table where others were too deep for push or fold, so the verdict is rough.',
            'As mais caras vêm primeiro, cada uma contra adversários que jogam o equilíbrio, sem rake. O * marca uma mesa em que outros tinham fichas demais para push ou fold, e o veredito é aproximado.',
          )}
        </p>
      )}
      {raised > 0 && (
        <div className="row wrap">
          <p>
            {say(
              `With a limp or a smaller raise, up to 40 bb: ${handCount(raised, locale)}. Replay one to have the preflop solver judge it.`,
              `Com limp ou raise menor, até 40 bb: ${handCount(raised, locale)}. Reveja uma para o solver pré-flop avaliá-la.`,
            )}
          </p>
          <Button
            label={say('See these hands', 'Ver estas mãos')}
            onPress={() => drill('hands', { list: 'raised' })}
          />
        </div>
      )}
    </div>
  );
}
