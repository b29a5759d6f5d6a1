import type { ReactElement } from 'react';
import { countedDraws, drawName } from '../../../src/calculators/outs/draws.js';
import type { Locale } from '../../../src/i18n/locale.js';
import type { CardOuts } from '../../../src/odds/outs-cards.js';
import type { DrawOuts } from '../../../src/odds/outs-draws.js';
import { useLocale } from '../../app/language.js';
import { CardGroup } from '../../poker/CardGroup.js';
import type { CardSize } from '../../poker/Cards.js';
import { usePhone } from '../../ui/usePhone.js';
import { Chances, drawOf } from './chances.js';

function groupsOf(result: DrawOuts | CardOuts, locale: Locale): [string, string[]][] {
  const { say } = locale;
  if ('draws' in result)
    return result.draws.map(({ category, cards }) => [drawName(category, locale), cards]);
  return [
    [say('Put you ahead', 'Põem você na frente'), result.cards],
    [say('Tie', 'Empatam'), result.tyingCards],
    [say('Improve you, but still lose', 'Melhoram, mas ainda perdem'), result.falseOuts],
    [say('Put you behind', 'Põem você atrás'), result.dangerCards],
  ];
}

/** The next cards that matter, by what they do. */
export function OutCards({ result }: { result: DrawOuts | CardOuts }): ReactElement {
  const locale = useLocale();
  const phone = usePhone();
  const draw = drawOf(result);
  const groups = groupsOf(result, locale).filter(([, cards]) => cards.length > 0);
  const isMany = groups.flatMap(([, cards]) => cards).length > 15;
  const size: CardSize = phone ? 'small' : isMany ? 'medium' : 'large';
  return (
    <>
      <div className="out-cards">
        {groups.map(([title, cards]) => (
          <CardGroup key={title} counted {...{ title, cards, size }} />
        ))}
        {groups.length === 0 && (
          <p className="muted">
            {locale.say('No next card counts.', 'Nenhuma próxima carta conta.')}
          </p>
        )}
      </div>
      {draw && <Chances draw={draw} />}
      {'draws' in result && <p className="hint">{countedDraws(result, locale)}</p>}
    </>
  );
}
