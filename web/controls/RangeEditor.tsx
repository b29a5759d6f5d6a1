// A range's grid, suits and slider. The text is the only state, so they are always in step with it.
import { useMemo, useState, type ReactElement } from 'react';
import { formatCard, rankOf } from '../../src/cards/card.js';
import { cardsOf, CLASS_COMBOS, COMBOS, formatClass, LOW_CARD } from '../../src/cards/combos.js';
import { checkGame, type Game } from '../../src/cards/game.js';
import { formatRange, parseRange, rangeSize, type Range } from '../../src/cards/range.js';
import { showCards } from '../../src/i18n/hands.js';
import { useLocale } from '../app/language.js';
import { SavedPicker } from '../saved/SavedPicker.js';
import { withSuits } from '../views/Cards.js';
import { RangeGrid } from './RangeGrid.js';

interface Props {
  text: string;
  shortDeck: boolean;
  onChange: (text: string) => void;
}

/** A text that cannot be read shows as an empty grid. Its field says why. */
function weightsOf(text: string, game: Game): Range {
  try {
    return parseRange(text, { field: 'range' }, game).weights;
  } catch {
    return new Float64Array(COMBOS);
  }
}

export default function RangeEditor({ text, shortDeck, onChange }: Props): ReactElement {
  const { say, brief, percent } = useLocale();
  const game = checkGame({ game: shortDeck ? 'shortdeck' : 'holdem' });
  const weights = useMemo(() => weightsOf(text, game), [text, game]);
  const [brush, setBrush] = useState(100);
  const [selected, setSelected] = useState(0);
  const combos = rangeSize(weights);
  const share = combos / rangeSize(useMemo(() => weightsOf('random', game), [game]));
  const top = /^\d+%$/.test(text) ? parseInt(text) : Math.round(100 * share);
  const inDeck = (combo: number): boolean => rankOf(LOW_CARD[combo]) >= game.lowestRank;

  function paint(some: number[], weight: number): void {
    // Changed in place, because a fast drag paints again before the text has come back.
    for (const combo of some.filter(inDeck)) weights[combo] = weight;
    onChange(formatRange(weights, game));
  }

  return (
    <div className="range-editor">
      <RangeGrid
        weights={weights}
        brush={brush / 100}
        inDeck={(handClass) => inDeck(CLASS_COMBOS[handClass][0])}
        paint={(handClass, weight) => paint(CLASS_COMBOS[handClass], weight)}
        onSelect={setSelected}
      />
      <div className="row spread">
        <p className="hint">
          {brief(combos)} combos · {percent(share, 1)}
        </p>
        <button className="quiet" onClick={() => onChange('')}>
          {say('Clear', 'Limpar')}
        </button>
      </div>
      <label className="slider">
        {say('Best hands', 'Melhores mãos')}
        <input
          type="range"
          min={1}
          max={100}
          value={top}
          onChange={({ target }) => onChange(`${target.value}%`)}
        />
        <span aria-hidden>{top}%</span>
      </label>
      <label className="slider">
        {say('Paint with weight', 'Pintar com peso')}
        <input
          type="range"
          min={5}
          max={100}
          step={5}
          value={brush}
          onChange={({ target }) => setBrush(Number(target.value))}
        />
        <span aria-hidden>{brush}%</span>
      </label>
      <fieldset className="combos">
        <legend>
          {say(`Suits of ${formatClass(selected)}`, `Naipes de ${formatClass(selected)}`)}
        </legend>
        {CLASS_COMBOS[selected].map((combo) => (
          <button
            key={combo}
            aria-pressed={weights[combo] > 0}
            onClick={() => paint([combo], weights[combo] > 0 ? 0 : brush / 100)}
          >
            {withSuits(showCards(cardsOf(combo).map(formatCard)).replace(' ', ''))}
          </button>
        ))}
      </fieldset>
      <SavedPicker kind="ranges" text={text} onPick={onChange} />
    </div>
  );
}
