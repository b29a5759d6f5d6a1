import { Plus, X } from 'lucide-react';
import { useRef, type MouseEvent, type ReactElement } from 'react';
import { holdingName } from '../../../src/calculators/equity/holding.js';
import { showMargin } from '../../../src/calculators/equity/report.js';
import { showHand } from '../../../src/i18n/hands.js';
import type { Locale } from '../../../src/i18n/locale.js';
import type { EquityResult, PlayerEquity } from '../../../src/odds/equity-types.js';
import { useLocale } from '../../app/language.js';
import type { Answer } from '../../page/answer.js';
import { HandInput } from '../../poker/HandInput.js';
import { cardsInUse, handSizeIn } from '../../poker/typed-cards.js';
import { Button } from '../../ui/Button.js';
import { classes, variables } from '../../ui/classes.js';
import { Meter } from '../../ui/figures.js';
import { usePhone } from '../../ui/usePhone.js';
import type { Spot } from './model.js';
import { playerColour } from './names.js';

const MOST_PLAYERS = 10;
const DOUBLE_CLICK_MS = 350;

/** One decimal, and none for what is certain. */
const share = (chance: number, { percent }: Locale): string => percent(chance, chance % 1 ? 1 : 0);

function outcomes({ win, tie, margin, hiLo }: PlayerEquity, locale: Locale): string {
  const { say } = locale;
  if (margin > 0) return showMargin(margin, locale);
  if (tie === 0) return '';
  return hiLo
    ? `scoop ${share(win, locale)}`
    : `${say('wins', 'ganha')} ${share(win, locale)} · ${say('ties', 'empata')} ${share(tie, locale)}`;
}

function Standing({ result, at }: { result?: EquityResult; at: number }): ReactElement {
  const locale = useLocale();
  const phone = usePhone();
  const player = result?.players[at];
  const holding =
    player &&
    (holdingName(result, player.hand, locale) ??
      (phone && !result.handSize
        ? showHand(player.hand, locale).replaceAll(',', ', ')
        : `${locale.brief(player.combos)} ${player.combos === 1 ? 'combo' : 'combos'}`));
  return (
    <>
      <div className="holding">
        <p>{holding}</p>
        <Meter value={player?.equity ?? 0} />
      </div>
      <p className="equity numeric">
        <strong>{player && share(player.equity, locale)}</strong>
        {player && !result.winners && (!phone || player.margin > 0) && (
          <small>{outcomes(player, locale)}</small>
        )}
      </p>
    </>
  );
}

interface Props {
  spot: Spot;
  answer: Answer<'equity', Spot>;
  /** `edit` names the player being edited. */
  onChange: (players: string[], edit?: string) => void;
  onRemove: (at: number) => void;
}

export function Players({ spot, answer, onChange, onRemove }: Props): ReactElement {
  const { say } = useLocale();
  const { players, board, dead, game } = spot;
  const { shown, stale, problem, prompt } = answer;
  const fits = !problem && !prompt && shown?.result.players.length === players.length;
  const removedAt = useRef(-Infinity);

  function remove(at: number, { detail, timeStamp }: MouseEvent): void {
    // The next row has moved under the pointer by the second click of a double click.
    if (detail > 1 || timeStamp - removedAt.current < DOUBLE_CLICK_MS) return;
    removedAt.current = timeStamp;
    onRemove(at);
  }

  return (
    <div className={classes('card equity-players', stale && 'outdated')} data-picture>
      {players.map((hand, at) => {
        const label = `${say('Player', 'Jogador')} ${at + 1}`;
        const invalid = problem?.seat === at + 1;
        return (
          <div key={at} className="row player" style={variables({ '--colour': playerColour(at) })}>
            <HandInput
              {...{ label, game, invalid }}
              allow="both"
              value={hand}
              handSize={handSizeIn(game, ...players.toSpliced(at, 1))}
              taken={cardsInUse(board, dead, ...players.toSpliced(at, 1))}
              message={invalid && problem.message}
              onChange={(text) => onChange(players.with(at, text), label)}
            />
            <Standing result={fits ? shown.result : undefined} at={at} />
            {players.length > 2 && (
              <button
                className="button quiet icon"
                aria-label={`${say('Remove', 'Remover')} ${label.toLowerCase()}`}
                onClick={(event) => remove(at, event)}
              >
                <X aria-hidden />
              </button>
            )}
          </div>
        );
      })}
      <Button
        look="quiet"
        icon={Plus}
        label={say('Add a player', 'Adicionar jogador')}
        isDisabled={players.length >= MOST_PLAYERS}
        onPress={() => onChange([...players, 'random'])}
      />
    </div>
  );
}
