// Builds an Omaha range by tapping. The text is the only lasting state, so typing stays in step.
import { Plus, X } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { termWords } from '../../../src/calculators/range/omaha-words.js';
import type { Game, GameChoice } from '../../../src/cards/game.js';
import { ANY_HAND, formatOmahaTerms, type OmahaTerm } from '../../../src/cards/omaha-notation.js';
import { useLocale } from '../../app/language.js';
import { CalculatorWorker } from '../../calculator/client.js';
import { answerHook } from '../../page/answer.js';
import { SavedPicker } from '../../saved/SavedPicker.js';
import { Button } from '../../ui/Button.js';
import { classes } from '../../ui/classes.js';
import { Meter } from '../../ui/figures.js';
import { omahaTermsIn } from '../typed-range.js';
import { TermEditor } from './TermEditor.js';
import './builder.css';

interface Props {
  text: string;
  game: Game;
  handSize: number;
  onChange: (text: string) => void;
}

const EVERY_HAND: OmahaTerm = { selector: ANY_HAND, excluded: [], weight: 1 };
/** A longer list was pasted, and is edited as text. */
const MOST_TERMS = 60;

/** Counting six-card hands takes a while, so it has its own worker and never holds the answer up. */
const useSize = answerHook({
  calculator: 'range',
  labels: { range: ['Range', 'Range'] },
  worker: new CalculatorWorker('replaceable'),
  ask: (options: { range: string; game: GameChoice }) => ({ options }),
});

function Size({ text, game, handSize }: Omit<Props, 'onChange'>): ReactElement {
  const { say, brief, percent } = useLocale();
  const name = `plo${handSize > 4 ? handSize : ''}${game.splitsLow ? '-hilo' : ''}` as GameChoice;
  const { shown, stale, problem } = useSize(
    useMemo(() => ({ range: text.trim() || 'random', game: name }), [text, name]),
  );
  const result = problem ? undefined : shown?.result;
  return (
    <div className={classes('omaha-size', stale && 'stale')}>
      <p className="numeric" role="status">
        {result && (
          <>
            <strong>{percent(result.share, result.share < 0.01 ? 2 : 1)}</strong>{' '}
            {say('of all hands', 'de todas as mãos')}
            <span className="muted">
              {` · ${brief(result.combos, 1)} ${result.combos === 1 ? 'combo' : 'combos'}`}
            </span>
          </>
        )}
      </p>
      {result?.warnings.some(({ code }) => code === 'weight-replaced') && (
        <p className="hint">
          {say(
            'Groups overlap: the later one sets how often.',
            'Grupos se cruzam: vale a frequência do último.',
          )}
        </p>
      )}
      <Meter value={result?.share ?? 0} />
    </div>
  );
}

export default function OmahaBuilder({ text, game, handSize, onChange }: Props): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const readable = useMemo(() => omahaTermsIn(text, handSize), [text, handSize]);
  const isEditable = readable !== undefined && readable.length <= MOST_TERMS;
  const terms: OmahaTerm[] = isEditable ? readable : [];
  const [chosen, choose] = useState(0);
  // One past the last term is a new one, which joins the range with its first change.
  const open = Math.min(chosen, terms.length);
  const isNew = open === terms.length;

  function write(next: OmahaTerm[]): void {
    const written = formatOmahaTerms(next, handSize);
    onChange(/^x*$/.test(written) ? 'random' : written);
  }

  function remove(at: number): void {
    choose(Math.max(0, Math.min(open - Number(at < open), terms.length - 2)));
    write(terms.toSpliced(at, 1));
  }

  const placeholder = isEditable
    ? say('New group: say what its hands hold.', 'Novo grupo: diga o que as mãos têm.')
    : readable &&
      say('This list is too long to edit here.', 'Esta lista é longa demais para editar aqui.');
  return (
    <div className="omaha-builder">
      <div className="omaha-range">
        <div className="row">
          <Size {...{ text, game, handSize }} />
          <Button
            icon={Plus}
            label={say('Or…', 'Ou…')}
            aria-label={say('Or another group of hands', 'Ou outro grupo de mãos')}
            isDisabled={isNew || terms.length >= MOST_TERMS}
            onPress={() => choose(terms.length)}
          />
        </div>
        <ul className="omaha-terms" aria-label={say('Groups of hands', 'Grupos de mãos')}>
          {terms.map((term, at) => (
            <li key={at} className="row">
              <button
                aria-pressed={at === open}
                ref={at === open ? showInList : undefined}
                onClick={() => choose(at)}
              >
                {termWords(term, locale)}
              </button>
              <Button
                iconOnly
                look="quiet"
                icon={X}
                label={`${say('Remove group', 'Remover grupo')} ${at + 1}`}
                onPress={() => remove(at)}
              />
            </li>
          ))}
          {isNew && (
            <li className="new muted" ref={showInList}>
              {placeholder}
            </li>
          )}
        </ul>
      </div>
      <fieldset className="bare omaha-term" disabled={!isEditable}>
        <TermEditor
          key={open}
          term={terms[open] ?? EVERY_HAND}
          handSize={handSize}
          onChange={(term) => write(terms.toSpliced(open, 1, term))}
        />
      </fieldset>
      <SavedPicker kind="ranges" text={text} onPick={onChange} />
    </div>
  );
}

function showInList(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
