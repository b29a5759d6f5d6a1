// The fields of a plan over several stakes, which are all cash games or all tournaments.
import type { ReactElement } from 'react';
import type { Inputs } from '../../app/address.js';
import { CURRENCY_FIELD } from '../../controls/currency.js';
import { choice, folded, same } from '../../controls/fields.js';
import * as fields from '../../money/fields.js';
import { stakeRows, type StakeColumn } from '../../money/StakeRows.js';
import type { ControlProps, Field } from '../../page/types.js';

export type Examples = Record<'cash' | 'tournament', Inputs>;

const isCash = ({ kind }: Inputs): boolean => kind !== 'tournament';
const forCash = (field: Field): Field => ({ ...field, when: isCash });
const forTournaments = (field: Field): Field => ({ ...field, when: (inputs) => !isCash(inputs) });

/** What has other units in the other kind of play, and so cannot be kept. */
const EMPTIED = { sd: '', preset: '', volume: '', rakeback: '', withdrawal: '' };

function kindField(examples: Examples): Field {
  const { Control: Select, ...field } = choice(
    'kind',
    ['You play', 'Você joga'],
    [
      ['', ['Cash games', 'Cash game']],
      ['tournament', ['Tournaments', 'Torneios']],
    ],
  );
  function Control({ change, ...props }: ControlProps): ReactElement {
    const pick = ({ kind }: Inputs): void =>
      change({ ...EMPTIED, ...examples[kind ? 'tournament' : 'cash'], kind });
    return <Select {...props} change={pick} />;
  }
  return { ...field, Control };
}

export function stakeFields(examples: Examples, withVolume: boolean): Field[] {
  const volume = (unit: StakeColumn['label']): StakeColumn[] =>
    withVolume ? [{ name: 'volume', label: unit }] : [];
  const table = { title: ['Stakes', 'Limites'], add: ['Add a stake', 'Adicionar limite'] } as const;
  const cashRows = stakeRows(
    [
      { name: 'bigBlind', label: same('Big blind') },
      { name: 'winRate', label: same('Win rate'), unit: 'bb/100' },
      { name: 'sd', label: ['Deviation', 'Desvio'], unit: 'bb/100' },
      ...volume(['Hands a month', 'Mãos por mês']),
    ],
    table,
  );
  const tournamentRows = stakeRows(
    [
      { name: 'buyIn', label: same('Buy-in') },
      { name: 'roi', label: same('ROI'), unit: '%' },
      { name: 'field', label: fields.FIELD_SIZE.label },
      ...volume(['Events a month', 'Torneios por mês']),
    ],
    table,
  );
  const monthly = [forCash(fields.MONTHLY_HANDS), forTournaments(fields.MONTHLY_EVENTS)];
  return [
    kindField(examples),
    forCash(cashRows),
    forTournaments(tournamentRows),
    fields.BANKROLL,
    fields.RISK,
    ...folded(
      fields.CAUTIOUS,
      fields.BUFFER,
      forCash(fields.CASH_PRESET),
      forCash(fields.RAKE),
      fields.RAKEBACK,
      forTournaments(fields.TOURNAMENT_SD),
      forTournaments(fields.TOURNAMENT_PRESET),
      fields.WITHDRAWAL,
      ...(withVolume ? [] : monthly),
      forCash(fields.BUY_IN_BB),
      CURRENCY_FIELD,
    ),
  ];
}
