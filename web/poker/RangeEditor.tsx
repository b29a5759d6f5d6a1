// A range's grid, suits, slider and ready-made ranges. The text is the only lasting state, so they stay in step with it.
import { Eraser } from 'lucide-react';
import { useMemo, useRef, useState, type ReactElement } from 'react';
import { formatCard, rankOf } from '../../src/cards/card.js';
import { cardsOf, CLASS_COMBOS, COMBOS, formatClass, LOW_CARD } from '../../src/cards/combos.js';
import type { Game } from '../../src/cards/game.js';
import { presetNamed, type PresetOrder } from '../../src/cards/preset-names.js';
import { formatRange, rangeSize } from '../../src/cards/range.js';
import { useLocale } from '../app/language.js';
import { SavedPicker } from '../saved/SavedPicker.js';
import { Button, Segments } from '../ui/Button.js';
import { Select } from '../ui/fields.js';
import { Cards } from './Cards.js';
import { PresetPicker } from './PresetPicker.js';
import { RangeGrid } from './RangeGrid.js';
import { rangeIn } from './typed-range.js';

interface Props {
  text: string;
  game: Game;
  onChange: (text: string) => void;
}

type Tool = 'paint' | 'suits' | 'presets';
/** What a percentage is of. Empty for the order by equity. */
type Order = PresetOrder | '';

const NO_HANDS = new Float64Array(COMBOS);
const TOP = /^(open|shove|)(\d+)%$/;

export default function RangeEditor({ text, game, onChange }: Props): ReactElement {
  const { say, brief, percent } = useLocale();
  const isSolved = game.name === 'holdem';
  const [tool, setTool] = useState<Tool>(isSolved && presetNamed(text) ? 'presets' : 'paint');
  const [lastOrder, setOrder] = useState<Order>('');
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
  const typedTop = TOP.exec(shown);
  const top = typedTop ? Number(typedTop[2]) : Math.round(100 * share);
  const order = (typedTop?.[1] as Order | undefined) ?? lastOrder;

  function reorder(next: Order): void {
    setOrder(next);
    if (typedTop) onChange(`${next}${top}%`);
  }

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
      <div className="slider">
        {isSolved ? (
          <Select<Order>
            hideLabel
            label={say('Order of hands', 'Ordem das mãos')}
            choices={[
              ['', say('By equity', 'Por equity')],
              ['open', say('To open', 'Para abrir')],
              ['shove', say('To shove', 'Para push')],
            ]}
            value={order}
            onChange={reorder}
          />
        ) : (
          say('Best hands', 'Melhores mãos')
        )}
        <input
          aria-label={say('Best hands', 'Melhores mãos')}
          type="range"
          min={1}
          max={100}
          value={top}
          onPointerDown={() => (isSliding.current = true)}
          onPointerUp={letGo}
          onPointerCancel={letGo}
          onChange={({ target }) =>
            (isSliding.current ? setSlid : onChange)(`${order}${target.value}%`)
          }
        />
        <span aria-hidden>{top}%</span>
      </div>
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
        brush={tool === 'suits' ? undefined : brush / 100}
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
          <Segments<Tool>
            label={say('Tool', 'Ferramenta')}
            choices={[
              ['paint', say('Paint', 'Pintar')],
              ['suits', say('Suits', 'Naipes')],
              ...(isSolved ? [['presets', say('Solved', 'Prontos')] as [Tool, string]] : []),
            ]}
            value={tool}
            onChange={setTool}
          />
          <p className="hint numeric">
            {brief(combos)} {combos === 1 ? 'combo' : 'combos'}
            <br />
            {percent(share, 1)}
          </p>
          <Button
            iconOnly
            icon={Eraser}
            look="quiet"
            label={say('Clear', 'Limpar')}
            onPress={() => onChange('')}
          />
        </div>
        <fieldset disabled={!readable}>
          {{ paint: sliders, suits, presets: <PresetPicker text={text} onPick={onChange} /> }[tool]}
        </fieldset>
        <SavedPicker kind="ranges" text={text} onPick={onChange} />
      </div>
    </div>
  );
}
