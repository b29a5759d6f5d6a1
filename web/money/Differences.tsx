// What differs from the page that a link came from. The link names the reasons in `from`.
import { Info, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Locale } from '../../src/i18n/locale.js';
import { useLocale } from '../app/language.js';
import { Button } from '../ui/Button.js';
import type { Form } from './fields.js';
import { LIVE_HANDS } from './links.js';

function sentenceFor(reason: string, was: number, { say, number }: Locale): string | undefined {
  const gave =
    was > 0
      ? say(
          `Your own finishes gave ${number(was)} buy-ins. `,
          `Seus próprios resultados deram ${number(was)} buy-ins. `,
        )
      : '';
  switch (reason) {
    case 'record':
      return (
        gave +
        say(
          'This page has only your ROI and deviation, so it starts on the normal formula, which asks more for large fields.',
          'Esta página só tem seu ROI e seu desvio, então começa pela fórmula normal, que pede mais em torneios grandes.',
        )
      );
    case 'no-field':
      return say(
        'Variance draws finishes from the payouts of a field. Your deviation is not used, so the risk will differ.',
        'A Variância sorteia posições na premiação de um torneio. Seu desvio não é usado, então o risco será outro.',
      );
    case 'cautious':
      return say(
        'Bankroll planned with caution. Here your rates are taken as they are, so the risk is lower.',
        'A Banca planejou com cautela. Aqui seu ganho vale como está, então o risco é menor.',
      );
    case 'sold':
      return say(
        'Bankroll leaves out the action that you sell: this is for playing all of it yourself.',
        'A Banca não conta as cotas vendidas: isto vale para quem joga tudo por conta própria.',
      );
    case 'no-blinds':
      return say(
        'Your sheet has no blinds, so the big blind was set to a hundredth of your usual buy-in or loss.',
        'Sua planilha não tem blinds, então o big blind ficou em um centésimo do seu buy-in ou prejuízo usual.',
      );
    case 'hour':
    case 'session':
      return say(
        `Variance counts hands, so each ${reason} was taken as ${LIVE_HANDS[reason]}. The risk of ruin for ever is the same.`,
        `A Variância conta mãos, então cada ${reason === 'hour' ? 'hora' : 'sessão'} virou ${LIVE_HANDS[reason]}. O risco de ruína para sempre é o mesmo.`,
      );
    default:
      return undefined;
  }
}

/** It stays until it is closed, so that typing moves nothing. */
export function Differences({ form: { state, change } }: { form: Form }): ReactElement | null {
  const locale = useLocale();
  const sentences = (state.from ?? '')
    .split(',')
    .flatMap((reason) => sentenceFor(reason, Number(state.was), locale) ?? []);
  if (sentences.length === 0) return null;
  return (
    <div className="differences row small" role="note">
      <Info aria-hidden />
      <p>{sentences.join(' ')}</p>
      <Button
        iconOnly
        icon={X}
        look="quiet"
        label={locale.say('Close the note', 'Fechar a nota')}
        onPress={() => change({ from: '', was: '' })}
      />
    </div>
  );
}
