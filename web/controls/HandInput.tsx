import { lazy, Suspense, useState, type ReactElement, type ReactNode } from 'react';
import type { Inputs } from '../app/address.js';
import { useLocale } from '../app/language.js';
import { Cards } from '../views/Cards.js';
import { Icon } from '../views/Icon.js';
import { CardSheet } from './CardSheet.js';
import { AS_TYPED, Labelled } from './Labelled.js';
import { cardsIn, cardsInUse } from './typed-cards.js';

const RangeEditor = lazy(() => import('./RangeEditor.js'));

export interface HandKind {
  /** The most cards that can be picked. By default, a hand of the page's game. */
  most?: number;
  /** Whether it may also be a range. */
  range?: boolean;
}

interface Props extends HandKind {
  label: string;
  hint?: string;
  error?: string;
  placeholder?: string;
  value: string;
  inputs: Inputs;
  onChange: (text: string) => void;
  /** More buttons for its row. */
  children?: ReactNode;
}

/** Cards or a range: typed, picked from the deck, or painted on the grid. */
export function HandInput(props: Props): ReactElement {
  const { label, hint, error, placeholder, value, inputs, onChange, children } = props;
  const { say } = useLocale();
  const [open, setOpen] = useState<'sheet' | 'grid'>();
  const omaha = inputs.game?.startsWith('omaha') ?? false;
  const shortDeck = inputs.game === 'shortdeck';
  const { most = omaha ? 6 : 2 } = props;
  const range = props.range && !omaha;
  const cards = cardsIn(value) ?? [];
  const opener = (what: 'sheet' | 'grid', name: string): ReactElement => (
    <button
      className="square"
      title={name}
      aria-label={`${name}: ${label}`}
      aria-expanded={open === what}
      onClick={() => setOpen(open === what ? undefined : what)}
    >
      <Icon name={what === 'sheet' ? 'cards' : 'grid'} />
    </button>
  );

  return (
    <>
      <Labelled label={label} hint={hint} error={error}>
        {(links) => (
          <div className="row">
            <div className="with-unit">
              <input
                {...links}
                {...AS_TYPED}
                value={value}
                placeholder={placeholder}
                onChange={({ target }) => onChange(target.value)}
              />
              {cards.length > 0 && cards.length <= (range ? 2 : children ? 0 : 5) && (
                <Cards cards={cards} />
              )}
            </div>
            {opener('sheet', say('Pick cards', 'Escolher cartas'))}
            {range && opener('grid', say('Paint a range', 'Pintar um range'))}
            {children}
          </div>
        )}
      </Labelled>
      {open && (
        <div className="drawer" onKeyDown={({ key }) => key === 'Escape' && setOpen(undefined)}>
          {open === 'grid' && range ? (
            <Suspense>
              <RangeEditor text={value} shortDeck={shortDeck} onChange={onChange} />
            </Suspense>
          ) : (
            <>
              <CardSheet
                chosen={cards}
                taken={cardsInUse(inputs)}
                most={most}
                shortDeck={shortDeck}
                onChange={(picked) => onChange(picked.join(''))}
              />
              <div className="row spread">
                <button className="quiet" onClick={() => onChange('')}>
                  {say('Clear', 'Limpar')}
                </button>
                <button onClick={() => setOpen(undefined)}>{say('Done', 'Pronto')}</button>
              </div>
            </>
          )}
        </div>
      )}
    </>
  );
}
