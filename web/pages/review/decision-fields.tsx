// What judging push/fold decisions takes: the prizes, and who else was left.
import type { ReactElement } from 'react';
import { SITE_NAMES } from '../../../src/i18n/histories.js';
import type { Review } from '../../../src/review/hands/review.js';
import { useLocale } from '../../app/language.js';
import { amount, folded, Framed, percentage, same, toggle } from '../../controls/fields.js';
import type { ControlProps, Field } from '../../page/types.js';
import { OTHER_TABLES_FIELDS } from '../../tournament/hand-fields.js';
import { PRIZE_FIELDS } from '../../tournament/prize-fields.js';
import { filledFrom } from '../../tournament/table.js';

const MOST_OFFERED = 300;

/** Choosing a tournament whose summary lists its prizes also fills them in. */
function TournamentControl({
  field,
  value,
  change,
  problem,
  result,
}: ControlProps<Review>): ReactElement {
  const locale = useLocale();
  const played = result?.tournaments.filter(({ hands }) => hands > 0) ?? [];
  const latest = played.slice(-MOST_OFFERED).reverse();
  function choose(tournament: string): void {
    const prizes = latest.find(({ id }) => id === tournament)?.prizes;
    change({ tournament, ...(prizes && filledFrom({ prizes, warnings: [] }, locale)) });
  }
  return (
    <Framed field={field} problem={problem}>
      {(links) => (
        <select {...links} value={value} onChange={({ target }) => choose(target.value)}>
          <option value="">{locale.say('All in the files', 'Todos')}</option>
          {latest.map(({ site, id, time }) => (
            <option key={`${site} ${id}`} value={id}>
              {[SITE_NAMES[site], `#${id}`, time?.slice(0, 10)].filter(Boolean).join(' ')}
            </option>
          ))}
          {value && !latest.some(({ id }) => id === value) && <option>{value}</option>}
        </select>
      )}
    </Framed>
  );
}

const JUDGING: Field<Review>[] = [
  { name: 'tournament', label: ['Tournament', 'Torneio'], Control: TournamentControl },
  ...PRIZE_FIELDS.filter(({ name }) => name !== 'currency'),
  ...OTHER_TABLES_FIELDS,
  ...folded(
    percentage('progressive', ['Progressive share', 'Parte progressiva'], {
      half: false,
      hint: [
        'Counts the bounties: 50 in most progressive knockouts, 0 in plain ones.',
        'Conta os bounties: 50 na maioria dos PKOs, 0 nos knockouts simples.',
      ],
    }),
    amount('maxStack', ['Deepest stack', 'Maior stack'], { unit: 'bb', placeholder: same('15') }),
    amount('maxSpots', ['Most decisions', 'Máximo de decisões'], { placeholder: same('100') }),
  ),
];

export const DECISION_FIELDS: Field<Review>[] = [
  toggle('judge', ['Check my push/fold play', 'Conferir meu push/fold'], {
    hint: [
      'For short stacks in tournaments. It needs the prizes.',
      'Para stacks curtos em torneios. Precisa dos prêmios.',
    ],
  }),
  ...JUDGING.map((field): Field<Review> => ({
    ...field,
    when: (inputs) => Boolean(inputs.judge) && (field.when?.(inputs) ?? true),
  })),
];
