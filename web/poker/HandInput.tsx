import { useMemo, type ReactElement } from 'react';
import { Button as AriaButton } from 'react-aria-components';
import { CLASS_COMBOS } from '../../src/cards/combos.js';
import type { Range } from '../../src/cards/range.js';
import { showHand } from '../../src/i18n/hands.js';
import { useLocale } from '../app/language.js';
import { TextField } from '../ui/fields.js';
import { Editor } from '../ui/Overlay.js';
import { usePhone } from '../ui/usePhone.js';
import { cardName, PlayingCard } from './Cards.js';
import { HandEditor, RANGE_EDITOR_WIDTH, type HandEditorProps } from './HandEditor.js';
import { cardsIn, gameNamed, handSizeIn } from './typed-cards.js';
import { rangeIn } from './typed-range.js';
import './spot.css';

function RangeThumbnail({ weights }: { weights: Range }): ReactElement {
  const squares = CLASS_COMBOS.map((combos, at) =>
    combos.some((combo) => weights[combo] > 0)
      ? `M${at % 13} ${Math.floor(at / 13)}h.86v.8h-.86z`
      : '',
  );
  return (
    <svg
      className="range-thumbnail"
      viewBox="-.5 -.8 13.86 14.4"
      preserveAspectRatio="none"
      aria-hidden
    >
      <path d={squares.join('')} />
    </svg>
  );
}

/** Cards or a range, which a tap opens for editing. On a desk a text field stands beside them. */
export function HandInput(props: HandEditorProps): ReactElement {
  const { label, value = '', onChange, invalid, allow } = props;
  const locale = useLocale();
  const { say } = locale;
  const game = gameNamed(props.game);
  const takesRange = allow !== 'cards';
  const cards = cardsIn(value);
  const weights = useMemo(
    () => (allow === 'cards' || game.omaha || cardsIn(value) ? undefined : rangeIn(value, game)),
    [allow, value, game],
  );
  const named = cards?.map((card) => cardName(card, locale)).join(', ') ?? value;
  const places = Math.max(cards?.length ?? 0, props.handSize ?? handSizeIn(props.game));
  const example = game.omaha
    ? say('Cards or AA', 'Cartas ou AA')
    : say('AhKd or 77+', 'AhKd ou 77+');
  return (
    <>
      <Editor
        title={label}
        width={takesRange ? RANGE_EDITOR_WIDTH : 400}
        trigger={
          <AriaButton
            className="hand-button"
            aria-label={`${label}: ${named || say('no cards', 'sem cartas')}`}
            data-fault={invalid || undefined}
          >
            {weights ? (
              <RangeThumbnail weights={weights} />
            ) : takesRange && game.omaha && !cards ? (
              <span className="range-tile">
                <span>{showHand(value, locale)}</span>
              </span>
            ) : (
              <span className="cards" data-size={places > 2 ? 'small' : undefined}>
                {Array.from({ length: places }, (_, at) => (
                  <PlayingCard key={at} card={cards?.[at]} />
                ))}
              </span>
            )}
          </AriaButton>
        }
      >
        <HandEditor
          {...props}
          label={takesRange ? say('Hand or range', 'Mão ou range') : say('Cards', 'Cartas')}
        />
      </Editor>
      {!usePhone() && (
        <TextField
          hideLabel
          {...{ label, value, onChange, invalid }}
          placeholder={takesRange ? example : say('Cards', 'Cartas')}
        />
      )}
    </>
  );
}
