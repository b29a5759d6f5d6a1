// A range's grid, suits and slider. The text is the only lasting state, so they stay in step with it.
import { useMemo, useRef, useState, type ReactElement } from 'react';
import { formatCard, rankOf } from '../../src/cards/card.js';
import { cardsOf, CLASS_COMBOS, COMBOS, formatClass, LOW_CARD } from '../../src/cards/combos.js';
import type { Game } from '../../src/cards/game.js';
import { formatRange, rangeSize } from '../../src/cards/range.js';
import { useLocale } from '../app/language.js';
import { SavedPicker } from '../saved/SavedPicker.js';
import { Button, Segments } from '../ui/Button.js';
import { Cards } from './Cards.js';
import { RangeGrid } from './RangeGrid.js';
import { rangeIn } from './typed-range.js';

interface Props {
  text: string;
  game: Game;
  onChange: (text: string) => void;
}

const NO_HANDS = new Float64Array(COMBOS);

export default function RangeEditor({ text, game, onChange }: Props): ReactElement {
  const { say, brief, percent } = useLocale();
  const [tool, setTool] = useState<'paint' | 'suits'>('paint');
  const [brush, setBrush] = useState(100);
  const [selected, setSelected] = useState(0);
  // The slider's range is handed over when it is let go, so that a drag is undone as one.
  const [slid, setSlid] = useState<string>();
  const isSliding = useRef(false);
  const shown = slid ?? text;
  const readable = useMemo(() => rangeIn(shown, game), [shown, game]);
  const weights = readable ?? NO_HANDS;
  const combos = rangeSize(weights);
  const deck = 52 - 4 * game.lowestRank;
  const share = combos / ((deck * (deck - 1)) / 2);
  const top = /^\d+%$/.test(shown) ? parseInt(shown) : Math.round(100 * share);

  function paint(some: number[], weight: number): void {
    const next = weights.slice();
    for (const combo of some) next[combo] = weight;
    onChange(formatRange(next, game));
  }

  function letGo({ type }: { type: string }): void {
    if (slid !== undefined && type === 'pointerup') onChange(slid);
    isSliding.current = false;
    setSlid(undefined);
  }

  const sliders = (
    <>
      <label className="slider">
        {say('Best hands', 'Melhores mãos')}
        <input
          type="range"
          min={1}
          max={100}
          value={top}
          onPointerDown={() => (isSliding.current = true)}
          onPointerUp={letGo}
          onPointerCancel={letGo}
          onChange={({ target }) => (isSliding.current ? setSlid : onChange)(`${target.value}%`)}
        />
        <span aria-hidden>{top}%</span>
      </label>
      <label className="slider">
        {say('Brush weight', 'Peso do pincel')}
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
    </>
  );

  const suits = (
    <div
      className="combos"
      role="group"
      aria-label={`${say('Suits of', 'Naipes de')} ${formatClass(selected)}`}
    >
      {CLASS_COMBOS[selected].map((combo) => (
        <button
          key={combo}
          aria-pressed={weights[combo] > 0}
          onClick={() => paint([combo], weights[combo] > 0 ? 0 : brush / 100)}
        >
          <Cards cards={cardsOf(combo).map(formatCard)} size="small" />
        </button>
      ))}
    </div>
  );

  return (
    <div className="range-editor">
      <RangeGrid
        weights={weights}
        brush={tool === 'paint' ? brush / 100 : undefined}
        selected={tool === 'suits' ? selected : undefined}
        isUsable={(handClass) =>
          readable !== undefined && rankOf(LOW_CARD[CLASS_COMBOS[handClass][0]]) >= game.lowestRank
        }
        onPaint={(handClasses, weight) =>
          paint(
            handClasses.flatMap((handClass) => CLASS_COMBOS[handClass]),
            weight,
          )
        }
        onSelect={setSelected}
      />
      <div className="range-tools">
        <div className="row spread">
          <Segments
            label={say('What a tap does', 'O que um toque faz')}
            choices={[
              ['paint', say('Paint', 'Pintar')],
              ['suits', say('Suits', 'Naipes')],
            ]}
            value={tool}
            onChange={setTool}
          />
          <p className="hint numeric">
            {brief(combos)} {combos === 1 ? 'combo' : 'combos'} · {percent(share, 1)}
          </p>
          <Button look="quiet" label={say('Clear', 'Limpar')} onPress={() => onChange('')} />
        </div>
        <fieldset disabled={!readable}>{tool === 'paint' ? sliders : suits}</fieldset>
        <SavedPicker kind="ranges" text={text} onPick={onChange} />
      </div>
    </div>
  );
}
