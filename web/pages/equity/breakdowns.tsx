// The pictures in the tabs. Each draws a result that was asked for with its option.
import type { ReactElement } from 'react';
import { showMargin } from '../../../src/calculators/equity/report.js';
import { HIT_NAMES } from '../../../src/calculators/range/report.js';
import { RANKS } from '../../../src/cards/card.js';
import { checkGame } from '../../../src/cards/game.js';
import { CATEGORY_NAMES, showCards } from '../../../src/i18n/hands.js';
import type { Locale } from '../../../src/i18n/locale.js';
import type { EquityResult } from '../../../src/odds/equity-types.js';
import { useLocale } from '../../app/language.js';
import { useRemembered } from '../../app/session.js';
import { SUITS } from '../../poker/Cards.js';
import { HAND_NAMES, HandGrid } from '../../poker/HandGrid.js';
import { shade, variables } from '../../ui/classes.js';
import { playerColour } from './names.js';
import { Shares } from './Shares.js';

export interface PictureProps {
  result: EquityResult;
  /** Whose breakdown it is, from 0. */
  player: number;
}

const points = (equity: number, { percent }: Locale): string => percent(equity, 0).replace('%', '');

/** Green above the player's equity now and red below it, each on the scale that is left on its side. */
const against = (equity: number, now: number): string =>
  shade((equity - now) / ((equity > now ? 1 - now : now) || 1));

export function NextCards({ result, player }: PictureProps): ReactElement {
  const locale = useLocale();
  const { say, percent } = locale;
  const ranks = [...RANKS.slice(checkGame(result).lowestRank)].reverse();
  const street = result.board.length === 3 ? 'turn' : 'river';
  return (
    <>
      <p className="muted">
        {say(
          `Equity in % after each ${street}. Green cards help.`,
          `Equity em % após cada ${street}. As cartas verdes ajudam.`,
        )}
      </p>
      <ul className="next-cards numeric">
        {ranks.flatMap((rank) =>
          Object.keys(SUITS).map((suit) => {
            const next = result.nextCards?.find(({ card }) => card === rank + suit);
            if (!next) return <li key={rank + suit} aria-hidden />;
            const [equity, margin] = [next.equities[player], next.margins[player]];
            return (
              <li
                key={next.card}
                style={{ background: against(equity, result.players[player].equity) }}
                title={`${percent(equity)} ${margin > 0 ? showMargin(margin, locale) : ''}`}
              >
                <b>{showCards([next.card])}</b> {points(equity, locale)}
              </li>
            );
          }),
        )}
      </ul>
    </>
  );
}

export function ByHand({ result, player }: PictureProps): ReactElement {
  const locale = useLocale();
  const { say, percent } = locale;
  const { hands = {} } = result.players[player];
  const [chosen, choose] = useRemembered('hand', '');
  const selected = [chosen, ...HAND_NAMES].find((hand) => hand in hands) ?? '';
  return (
    <div className="halves">
      <HandGrid
        label={say('Equity in % by hand', 'Equity em % por mão')}
        selected={selected}
        onSelect={(hand) => hand in hands && choose(hand)}
        cell={(hand) =>
          hand in hands
            ? {
                strong: true,
                background: shade(2 * hands[hand].equity - 1),
                text: points(hands[hand].equity, locale),
                meaning: percent(hands[hand].equity),
              }
            : {}
        }
      />
      <Shares
        title={say(`Equity of ${selected}, by suit`, `Equity de ${selected}, por naipe`)}
        shares={Object.entries(hands[selected]?.combos ?? {}).map(
          ([combo, { equity, margin }]) => ({
            name: showCards([combo.slice(0, 2), combo.slice(2)]),
            share: equity,
            note: margin > 0 ? showMargin(margin, locale) : undefined,
          }),
        )}
      />
    </div>
  );
}

export function Hits({ result, player }: PictureProps): ReactElement {
  const { say, brief } = useLocale();
  const { made = [], draws = [] } = result.players[player].hits ?? {};
  const [madeShares, drawShares] = [made, draws].map((hits) =>
    hits.map(({ kind, share, combos }) => ({
      name: say(...HIT_NAMES[kind]),
      share,
      note: `${brief(combos)}\u00a0${combos === 1 ? 'combo' : 'combos'}`,
    })),
  );
  return (
    <div className="halves">
      <Shares title={say('Made hands', 'Jogos feitos')} shares={madeShares} />
      <Shares
        title={say('Draws, which may overlap', 'Draws, que podem se somar')}
        shares={drawShares}
      />
    </div>
  );
}

export function FinalHands({
  result,
  names,
}: {
  result: EquityResult;
  names: string[];
}): ReactElement {
  const { say } = useLocale();
  const order = checkGame(result).order.toReversed();
  return (
    <>
      <p className="muted">
        {say(
          'How often each player ends with each hand.',
          'Com que frequência cada jogador termina com cada jogo.',
        )}
      </p>
      <div className="halves">
        {result.players.map(({ categories }, at) => (
          <div key={at} style={variables({ '--colour': playerColour(at) })}>
            <Shares
              title={names[at]}
              shares={order
                .map((category) => ({
                  name: say(...CATEGORY_NAMES[category]),
                  share: categories?.[category] ?? 0,
                }))
                .filter(({ share }) => share > 0)}
            />
          </div>
        ))}
      </div>
    </>
  );
}
