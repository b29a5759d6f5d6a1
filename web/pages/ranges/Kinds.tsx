import { Ellipsis } from 'lucide-react';
import type { ReactElement } from 'react';
import { HIT_NAMES } from '../../../src/calculators/range/hits-report.js';
import type { Game } from '../../../src/cards/game.js';
import { DRAWS, madeHandsOf, type Hit, type HitKind, type Hits } from '../../../src/cards/hits.js';
import { useLocale } from '../../app/language.js';
import { Button } from '../../ui/Button.js';
import { Meter } from '../../ui/figures.js';
import { Menu } from '../../ui/Menu.js';
import { ticksIn, withTicks } from './ticks.js';

interface Props {
  /** Of what reaches the street, and of what is kept. */
  reaching: Hits;
  kept: Hits;
  game: Game;
  keep: string | undefined;
  onChange: (keep: string) => void;
  /** The kind under the mouse or the keyboard, whose combos the grid picks out. */
  onPoint: (kind?: HitKind) => void;
}

const PARTS = [1, 0.75, 0.5, 0.25];

/** Each kind of hit that reaches the street, with a tick to keep it. */
export function Kinds({ reaching, kept, game, keep, onChange, onPoint }: Props): ReactElement {
  const { say, brief, percent } = useLocale();
  const ticks = ticksIn(keep, game);
  const tick = (kinds: HitKind[], weight: number): void =>
    ticks && onChange(withTicks(ticks, kinds, weight, game));

  function keepDownTo(kind: HitKind, ladder: readonly HitKind[]): void {
    if (!ticks) return;
    const weights = new Map([...ticks.weights].filter(([other]) => !ladder.includes(other)));
    onChange(withTicks({ ...ticks, weights }, ladder.slice(0, ladder.indexOf(kind) + 1), 1, game));
  }

  const count = (combos: number): string => brief(combos, combos < 10 ? 1 : 0);

  function row({ kind, combos, share }: Hit<HitKind>, ladder: readonly HitKind[]): ReactElement {
    const name = say(...HIT_NAMES[kind]);
    const weight = ticks?.weights.get(kind) ?? 0;
    const left = [...kept.made, ...kept.draws].find((hit) => hit.kind === kind)?.combos ?? 0;
    return (
      <li
        key={kind}
        onMouseEnter={() => onPoint(kind)}
        onMouseLeave={() => onPoint()}
        onFocus={({ target }) => target.matches('input:focus-visible') && onPoint(kind)}
        onBlur={() => onPoint()}
      >
        <label className="toggle">
          <input
            type="checkbox"
            aria-label={name}
            checked={weight > 0}
            disabled={!ticks}
            onChange={({ target }) => tick([kind], Number(target.checked))}
          />
          <span className="name">{name}</span>
          <span className="muted numeric small">
            {weight > 0 && weight < 1 ? (
              <b>×{percent(weight, 0)}</b>
            ) : (
              left < combos && `${count(left)} /`
            )}{' '}
            {count(combos)}
          </span>
          <span className="bars">
            <Meter value={share} colour="var(--edge)" />
            <Meter value={(share * left) / combos} colour="var(--gain)" />
          </span>
          <span className="numeric">{percent(share, 1)}</span>
        </label>
        <Menu
          trigger={
            <Button
              iconOnly
              look="quiet"
              icon={Ellipsis}
              label={`${say('Ways to keep', 'Como manter')}: ${name}`}
              isDisabled={!ticks}
            />
          }
          entries={[
            {
              label: say('Keep this and better', 'Manter este e os melhores'),
              onAction: () => keepDownTo(kind, ladder),
            },
            ...PARTS.map((part) => ({
              label: `${say('Keep', 'Manter')} ${percent(part, 0)}`,
              onAction: () => tick([kind], part),
            })),
          ]}
        />
      </li>
    );
  }

  return (
    <div className="kinds">
      <ul aria-label={say('Made hands', 'Jogos feitos')}>
        {reaching.made.map((hit) => row(hit, madeHandsOf(game)))}
      </ul>
      {reaching.draws.length > 0 && (
        <ul aria-label={say('Draws, which may overlap', 'Draws, que podem se somar')}>
          {reaching.draws.map((hit) => row(hit, DRAWS))}
        </ul>
      )}
    </div>
  );
}
