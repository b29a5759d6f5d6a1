// Verdicts on push/fold decisions, in words.
import type { Locale, Phrase } from '../../../src/i18n/locale.js';
import type { Inputs } from '../../app/address.js';
import type { Judged, Mistakes } from '../../store/hands/judging.js';
import { prizesFromInputs } from '../../tournament/prizes-link.js';
import { prizeAmountsOf, unitOf } from '../../tournament/units.js';

type Note = NonNullable<Judged['money']['note']>;

export const NOTES: Record<Note, Phrase> = {
  'prizes-unknown': [
    'Judged by chips, since the prizes are not known. Near the money, ICM can reverse a verdict.',
    'Avaliação por fichas, pois os prêmios não são conhecidos. Perto da premiação, o ICM pode inverter o veredito.',
  ],
  'prizes-faulty': [
    'Judged by chips, since the prizes given for them have a slip. Choose the tournament to mend it.',
    'Avaliação por fichas, pois os prêmios informados têm um erro. Escolha o torneio para corrigi-lo.',
  ],
  'field-needed': [
    'Judged by chips, since other tables were still playing and their players are not known.',
    'Avaliação por fichas, pois havia outras mesas e não se sabe quantos jogadores restavam.',
  ],
  'field-assumed': [
    'Judged by ICM, taking the table for all that was left of the tournament.',
    'Avaliação por ICM, tomando a mesa como tudo o que restava do torneio.',
  ],
  'field-shared': [
    'Judged by ICM with the other tables that you gave, though those change as players bust.',
    'Avaliação por ICM com as outras mesas que você informou, embora elas mudem a cada eliminação.',
  ],
};

export const isForChips = (inputs: Inputs): boolean => Object.keys(inputs).length === 0;

/** In what the decision was judged for: big blinds, or the unit of the prizes. */
export function showCost(cost: number, inputs: Inputs, locale: Locale): string {
  if (isForChips(inputs)) return `${locale.number(cost, 2)}\u00a0bb`;
  const { show } = prizeAmountsOf(
    { prizes: prizesFromInputs(inputs), currency: inputs.currency ?? '' },
    locale,
  );
  return show(cost, cost > 0 && cost < 0.01 ? 4 : 2);
}

/** One sum for each unit. */
export function showCosts({ costs }: Mistakes, locale: Locale): string {
  const sums = new Map<string, Mistakes['costs'][number]>();
  for (const { inputs, cost } of costs) {
    const unit = isForChips(inputs) ? '' : `${unitOf(prizesFromInputs(inputs))} ${inputs.currency}`;
    sums.set(unit, { inputs, cost: cost + (sums.get(unit)?.cost ?? 0) });
  }
  return locale.list([...sums.values()].map(({ cost, inputs }) => showCost(cost, inputs, locale)));
}

export function verdictSentence({ action, verdict, money }: Judged, locale: Locale): string {
  const { say, number, percent } = locale;
  if (!verdict)
    return say(
      'This table could not be solved well enough.',
      'Não foi possível resolver bem esta mesa.',
    );
  const [range, cost] = [percent(verdict.share, 0), showCost(verdict.cost, money.inputs, locale)];
  const left = number(verdict.playersLeft);
  const move = [action, verdict.best].includes('call')
    ? say('calls with', 'paga com')
    : say('goes all in with', 'vai all-in com');
  return [
    action === verdict.best
      ? say(`Your ${action} was right.`, `Seu ${action} estava certo.`)
      : say(`Your ${action} cost ${cost}.`, `Seu ${action} custou ${cost}.`),
    isForChips(money.inputs)
      ? say(
          `For chips, the equilibrium ${move} ${range} of hands here.`,
          `Por fichas, o equilíbrio ${move} ${range} das mãos aqui.`,
        )
      : say(
          `With ${left} left, the equilibrium ${move} ${range} of hands here.`,
          `Restando ${left}, o equilíbrio ${move} ${range} das mãos aqui.`,
        ),
    verdict.deep &&
      say(
        'Others were too deep for push or fold, so this is rough.',
        'Outros tinham fichas demais para push ou fold, então isto é aproximado.',
      ),
    money.note && say(...NOTES[money.note]),
  ]
    .filter(Boolean)
    .join(' ');
}
