// The controls for one term of an Omaha range.
import { useRef, useState, type ReactElement } from 'react';
import { selectorWords } from '../../../src/calculators/range/omaha-words.js';
import { ACE, RANKS } from '../../../src/cards/card.js';
import {
  ANY_HAND,
  formatSelector,
  type OmahaTerm,
  type Selector,
  type Suitedness,
} from '../../../src/cards/omaha-notation.js';
import { useLocale } from '../../app/language.js';
import { Segments } from '../../ui/Button.js';
import { Select } from '../../ui/fields.js';
import { HeldCards } from './HeldCards.js';

interface Props {
  term: OmahaTerm;
  handSize: number;
  onChange: (term: OmahaTerm) => void;
}

const TOP_DOWN = [...RANKS].map((_, at) => ACE - at);
const FIRST_CHOICES: Record<Selector['kind'], Selector> = {
  holds: ANY_HAND,
  pairs: { kind: 'pairs', low: RANKS.indexOf('Q'), high: ACE },
  top: { kind: 'top', from: 0, to: 15 },
};
const EXCLUSIONS: Selector[] = [
  { kind: 'pairs', low: 0, high: ACE },
  ...[1, 2, 3].flatMap((count) =>
    TOP_DOWN.map((rank) => ({ ...ANY_HAND, ranks: Array<number>(count).fill(rank) })),
  ),
];
const WEIGHTS = [1, 0.9, 0.8, 0.75, 0.7, 0.6, 0.5, 0.4, 0.3, 0.25, 0.2, 0.1];

interface SliderProps {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange: (value: number) => void;
}

/** In percent. A drag is handed over when it is let go, so that it is undone as one. */
function Slider({ label, value, min, max, onChange }: SliderProps): ReactElement {
  const { brief } = useLocale();
  const [slid, setSlid] = useState<number>();
  const isSliding = useRef(false);
  function letGo({ type }: { type: string }): void {
    if (slid !== undefined && type === 'pointerup') onChange(slid);
    isSliding.current = false;
    setSlid(undefined);
  }
  return (
    <label className="slider">
      {label}
      <input
        type="range"
        min={0}
        max={100}
        value={slid ?? value}
        onPointerDown={() => (isSliding.current = true)}
        onPointerUp={letGo}
        onPointerCancel={letGo}
        onChange={({ target }) =>
          (isSliding.current ? setSlid : onChange)(
            Math.max(min, Math.min(max, Number(target.value))),
          )
        }
      />
      <span aria-hidden>{brief(slid ?? value)}%</span>
    </label>
  );
}

function SelectorTools({ term, handSize, onChange }: Props): ReactElement {
  const { say } = useLocale();
  const { selector } = term;
  const select = (next: Selector): void => onChange({ ...term, selector: next });
  if (selector.kind === 'holds')
    return <HeldCards holds={selector} handSize={handSize} onChange={select} />;
  if (selector.kind === 'top') {
    const { from, to } = selector;
    return (
      <>
        <Slider
          label={say('The best', 'As melhores')}
          value={to}
          min={Math.floor(from) + 1}
          max={100}
          onChange={(value) => select({ ...selector, to: value })}
        />
        <Slider
          label={say('Less the best', 'Menos as melhores')}
          value={from}
          min={0}
          max={Math.ceil(to) - 1}
          onChange={(value) => select({ ...selector, from: value })}
        />
        <p className="hint">
          {say(
            'Best means the most equity against one random hand. That favours pairs and high cards over rundowns.',
            'Melhor é a mão com mais equity contra uma mão aleatória. Isso favorece pares e cartas altas, e não rundowns.',
          )}
        </p>
      </>
    );
  }
  const { low, high } = selector;
  const choices = TOP_DOWN.map((rank): [string, string] => [`${rank}`, RANKS[rank].repeat(2)]);
  return (
    <div className="fields">
      <Select
        label={say('Lowest pair', 'Menor par')}
        choices={choices}
        value={`${low}`}
        onChange={(rank) => select({ ...selector, low: +rank, high: Math.max(high, +rank) })}
      />
      <Select
        label={say('Highest pair', 'Maior par')}
        choices={choices}
        value={`${high}`}
        onChange={(rank) => select({ ...selector, low: Math.min(low, +rank), high: +rank })}
      />
    </div>
  );
}

export function TermEditor({ term, handSize, onChange }: Props): ReactElement {
  const locale = useLocale();
  const { say, brief } = locale;
  const { selector, suits, excluded, weight } = term;
  /** What each kind held when another replaced it, to come back with the switch. */
  const kept = useRef({ ...FIRST_CHOICES });

  function switchTo(kind: Selector['kind']): void {
    kept.current[selector.kind] = selector;
    onChange({ ...term, selector: kept.current[kind] });
  }

  // What was typed stays among the choices, though the list would not offer it.
  const keyOf = (selectors: Selector[]): string => selectors.map(formatSelector).join('!');
  const exclusions = new Map(
    [[], ...EXCLUSIONS.map((one) => [one]), excluded].map((some) => [keyOf(some), some]),
  );
  const suitChoices: [Suitedness | undefined, string][] = [
    [undefined, say('Any suits', 'Qualquer naipe')],
    ['ds', 'Double-suited'],
    ['ss', 'Single-suited'],
    ['r', 'Rainbow'],
  ];
  return (
    <>
      <Segments
        label={say('Hands by', 'Mãos por')}
        choices={[
          ['holds', say('Cards held', 'Cartas na mão')],
          ['pairs', say('Pairs', 'Pares')],
          ['top', say('Best hands', 'Melhores mãos')],
        ]}
        value={selector.kind}
        onChange={switchTo}
      />
      <div className="selector-tools">
        <SelectorTools {...{ term, handSize, onChange }} />
      </div>
      <Segments
        label={say('Suits', 'Naipes')}
        // Five cards always repeat a suit.
        choices={suitChoices.filter(([choice]) => choice !== 'r' || handSize === 4)}
        value={suits}
        onChange={(chosen) => onChange({ ...term, suits: chosen })}
      />
      <div className="fields">
        <Select
          hideLabel
          label={say('Leave out', 'Deixar de fora')}
          choices={[...exclusions].map(([key, some]) => [
            key,
            some.length === 0
              ? say('Leave none out', 'Não tirar nada')
              : `${say('Without', 'Sem')} ${some.map((one) => selectorWords(one, locale)).join('; ')}`,
          ])}
          value={keyOf(excluded)}
          onChange={(key) => onChange({ ...term, excluded: exclusions.get(key) ?? [] })}
        />
        <Select
          hideLabel
          label={say('How often', 'Com que frequência')}
          choices={[...new Set([...WEIGHTS, weight])].map((often) => [
            `${often}`,
            often === 1
              ? say('Always', 'Sempre')
              : `${brief(100 * often)}% ${say('of the time', 'das vezes')}`,
          ])}
          value={`${weight}`}
          onChange={(often) => onChange({ ...term, weight: Number(often) })}
        />
      </div>
    </>
  );
}
