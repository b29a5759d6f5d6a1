// The settings that the pages of cards share.
import type { ReactElement } from 'react';
import type { GameChoice } from '../../src/cards/game.js';
import { showCards } from '../../src/i18n/hands.js';
import type { Phrase } from '../../src/i18n/locale.js';
import { useLocale } from '../app/language.js';
import { blames, type Status } from '../page/answer.js';
import type { Texts } from '../page/store.js';
import { Select, Toggle } from '../ui/fields.js';
import { Setting } from '../ui/Overlay.js';
import { HandEditor, type HandEditorProps } from './HandEditor.js';
import { cardsIn, gameChoice, gameNamed, handSizeIn, looseCardsIn } from './typed-cards.js';

export const SPOT_LABELS = {
  board: ['Board', 'Mesa'],
  dead: ['Dead cards', 'Cartas mortas'],
  game: ['Game', 'Jogo'],
  tripsBeatStraight: ['Trips beat a straight', 'Trinca ganha de sequência'],
} satisfies Record<string, Phrase>;

const GAME_TITLES = new Map<GameChoice, string>([
  ['holdem', "Hold'em"],
  ['omaha', 'Omaha'],
  ['plo5', 'Omaha 5'],
  ['plo6', 'Omaha 6'],
  ['omaha-hilo', 'Omaha hi-lo'],
  ['plo5-hilo', 'Omaha 5 hi-lo'],
  ['plo6-hilo', 'Omaha 6 hi-lo'],
  ['shortdeck', 'Short deck'],
]);

type Rules = Texts<'game' | 'tripsBeatStraight'>;

/** The rule of trips is kept while another game is chosen, and is then not in force. */
export const rulesInForce = ({ game, tripsBeatStraight }: Rules): Rules => ({
  game,
  tripsBeatStraight: gameNamed(game).name === 'shortdeck' ? tripsBeatStraight : undefined,
});

/** Whether a hand has yet to get all its cards, which is no error. */
export const isUnfinished = (hand: string | undefined, game?: string): boolean =>
  (cardsIn(hand)?.length ?? Infinity) < handSizeIn(game);

/** The same, where a range may stand. Up to three Omaha cards are one: the hands that hold them. */
export function isUnfinishedPlayer(hand: string | undefined, game?: string): boolean {
  const isRange = gameNamed(game).omaha && [1, 2, 3].includes(cardsIn(hand)?.length ?? 0);
  return !isRange && isUnfinished(hand, game);
}

export const boardSize = (board?: string): number | undefined => looseCardsIn(board)?.length;

/** How a fault in one of these options shows on its input. */
export function faultIn(
  status: Status,
  field: string,
): Pick<HandEditorProps, 'invalid' | 'message'> {
  const invalid = blames(status, field);
  return { invalid, message: invalid && status.problem?.message };
}

interface GameProps {
  rules: Rules;
  status: Status;
  onChange: (changes: Rules) => void;
  /** For a question in which the order of hands plays no part. */
  deckOnly?: boolean;
  /** For a question about the grid of two-card hands. */
  twoCardsOnly?: boolean;
}

export function GameSetting({
  rules,
  status,
  onChange,
  deckOnly,
  twoCardsOnly,
}: GameProps): ReactElement {
  const { say } = useLocale();
  const choice = gameChoice(rules.game);
  const name = GAME_TITLES.has(choice) ? choice : gameNamed(choice).name;
  const fault = blames(status, 'game');
  const trips = say(...SPOT_LABELS.tripsBeatStraight);
  const title = say(...SPOT_LABELS.game);
  return (
    <Setting
      title={title}
      value={
        (GAME_TITLES.get(name) ?? name) +
        (rulesInForce(rules).tripsBeatStraight ? `: ${trips.toLowerCase()}` : '')
      }
      fault={fault}
    >
      <Select
        hideLabel
        label={title}
        choices={[...GAME_TITLES].filter(([game]) => !twoCardsOnly || !gameNamed(game).omaha)}
        value={fault ? rules.game : name}
        onChange={(game) => onChange({ game: game === 'holdem' ? '' : game })}
      />
      {!deckOnly && (
        <fieldset className="bare" disabled={name !== 'shortdeck'}>
          <Toggle
            label={`Short deck: ${trips.toLowerCase()}`}
            value={Boolean(rules.tripsBeatStraight)}
            onChange={(on) => onChange({ tripsBeatStraight: on ? '1' : '' })}
          />
        </fieldset>
      )}
    </Setting>
  );
}

export function DeadSetting(props: Omit<HandEditorProps, 'label' | 'allow'>): ReactElement {
  const { value = '', invalid } = props;
  const { say } = useLocale();
  const cards = looseCardsIn(value);
  return (
    <Setting
      title={say(...SPOT_LABELS.dead)}
      value={value.trim() && `${say('Dead', 'Mortas')} ${cards ? showCards(cards) : value}`}
      fault={invalid}
      width={400}
    >
      <HandEditor {...props} label={say('Cards', 'Cartas')} allow="cards" most={52} />
    </Setting>
  );
}
