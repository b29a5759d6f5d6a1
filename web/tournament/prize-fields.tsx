import type { ReactElement } from 'react';
import { showPlace } from '../../src/calculators/prizes/report.js';
import type { Phrase } from '../../src/i18n/locale.js';
import { splitTier } from '../../src/tournament/prizes/tiers.js';
import type { Inputs } from '../app/address.js';
import { useLocale } from '../app/language.js';
import { CURRENCY_FIELD } from '../controls/currency.js';
import { amount, same } from '../controls/fields.js';
import { linesOf } from '../page/inputs.js';
import type { ControlProps, Field } from '../page/types.js';
import { SavedPicker } from '../saved/SavedPicker.js';
import { ListFrame } from './ListFrame.js';
import { Cell, Rows } from './Rows.js';
import { isNoAmount, prizeInputs, prizeRows, splitRow } from './table.js';

const KINDS: [structure: string, label: Phrase, starts?: Inputs][] = [
  ['', ['Amounts', 'Valores']],
  ['percent', ['Percentages of a pool', 'Porcentagens da premiação'], { percents: '50\n30\n20' }],
  ['satellite', ['Satellite: equal seats', 'Satélite: vagas iguais'], { seats: '2' }],
  ['winner-takes-all', ['Winner takes all', 'O campeão leva tudo']],
  ['65-35', same('Sit-and-go: 65 / 35')],
  ['50-30-20', same('Sit-and-go: 50 / 30 / 20')],
  ['40-30-20-10', same('Sit-and-go: 40 / 30 / 20 / 10')],
  ['double-or-nothing', same('Double or nothing'), { field: '6' }],
  ['typical', ['Typical for the entries', 'Típica para os inscritos'], { field: '180' }],
];

/** The last place that each row pays. */
function lastPlaces(rows: string[]): number[] {
  let last = 0;
  return rows.map((row) => {
    const { from = last + 1, count = 1 } = splitTier(row) ?? {};
    return (last = from + Math.max(1, count) - 1);
  });
}

interface RowsProps extends Pick<ControlProps, 'inputs' | 'change' | 'problem'> {
  name: 'prizes' | 'percents';
  messageId: string;
  pasteTable: (text: string) => void;
}

function PrizeRows({
  name,
  inputs,
  change,
  problem,
  messageId,
  pasteTable,
}: RowsProps): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const rows = linesOf(inputs[name]);
  const ends = lastPlaces(rows);
  const set = (next: string[]): void => change({ [name]: next.join('\n') });
  const startOf = (at: number): number => (ends[at - 1] ?? 0) + 1;
  const placesOf = (at: number): string =>
    ends[at] > startOf(at) ? `${startOf(at)}–${ends[at]}` : showPlace(startOf(at), locale);
  const used = problem ? Math.max(1, prizeRows(inputs).length) : 0;

  function row(at: number): ReactElement {
    const { count, amount: prize } = splitRow(rows[at]);
    const write = (places: string, text: string): void =>
      set(rows.with(at, places ? `${places}x${text}` : text));
    const blamed = problem?.details?.place
      ? problem.details.place === startOf(at)
      : at < used && isNoAmount(splitTier(prize)?.prize ?? prize);
    return (
      <>
        <span className="place">{placesOf(at)}</span>
        <Cell
          kind="amount"
          label={`${say('Prize', 'Prêmio')} ${at + 1}`}
          value={prize}
          fault={blamed && messageId}
          onChange={(text) => write(count, text)}
        />
        <Cell
          kind="count"
          label={say(`Places that win prize ${at + 1}`, `Lugares que ganham o prêmio ${at + 1}`)}
          placeholder="1"
          value={count}
          onChange={(text) => write(text.replace(/\D/g, '').slice(0, 6), prize)}
        />
      </>
    );
  }

  return (
    <Rows
      className={ends[ends.length - 1] > 999 ? 'prizes wide' : 'prizes'}
      heads={[
        '',
        name === 'percents' ? say('% for each', '% de cada um') : say('Each wins', 'Cada um ganha'),
        say('Places', 'Lugares'),
      ]}
      count={rows.length}
      {...{ row, pasteTable }}
      addLabel={say('Add a prize', 'Adicionar prêmio')}
      add={() => set([...rows, ''])}
      removeLabel={
        rows.length > 1 ? (at) => `${say('Remove prize', 'Remover prêmio')} ${at + 1}` : undefined
      }
      remove={(at) => set(rows.toSpliced(at, 1))}
    />
  );
}

function PrizesControl({ inputs, change, problem }: ControlProps): ReactElement {
  const { say } = useLocale();
  const { structure = '' } = inputs;
  const name = structure === '' ? 'prizes' : structure === 'percent' ? 'percents' : undefined;
  const count = linesOf(name && inputs[name]).length;

  function choose(chosen: string): void {
    const starts = Object.entries(KINDS.find(([kind]) => kind === chosen)?.[2] ?? {});
    change({ structure: chosen, ...Object.fromEntries(starts.filter(([key]) => !inputs[key])) });
  }

  return (
    <ListFrame
      {...{ inputs, change, problem }}
      kind="prizes"
      title={say('Prizes', 'Prêmios')}
      cleared={name && { [name]: '\n'.repeat(count > 12 ? 0 : count - 1) }}
    >
      {(parts) => (
        <>
          <select
            aria-label={say('Kind of prizes', 'Tipo de premiação')}
            value={structure}
            onChange={({ target }) => choose(target.value)}
          >
            {KINDS.map(([kind, label]) => (
              <option key={kind} value={kind}>
                {say(...label)}
              </option>
            ))}
            {!KINDS.some(([kind]) => kind === structure) && <option>{structure}</option>}
          </select>
          {name && <PrizeRows {...{ name, inputs, change, problem }} {...parts} />}
        </>
      )}
    </ListFrame>
  );
}

function SavedControl({ field, inputs, change }: ControlProps): ReactElement {
  const { say } = useLocale();
  const { structure = '', seats = '', seatValue } = inputs;
  const rows =
    structure === 'satellite' && seatValue ? [`${seats}x${seatValue}`] : prizeRows(inputs);
  return (
    <fieldset>
      <legend>{say(...field.label)}</legend>
      <SavedPicker
        kind="structures"
        text={rows.join('; ')}
        onPick={(text) => change(prizeInputs(text.split(/[;\n]/).map((row) => row.trim())))}
      />
    </fieldset>
  );
}

/** Push/fold can be played for chips alone, and then nothing about money applies. */
export const forMoney = ({ chips }: Inputs): boolean => !chips;
const kindIs =
  (...kinds: string[]) =>
  (inputs: Inputs): boolean =>
    forMoney(inputs) && kinds.includes(inputs.structure ?? '');
const takesPool = ({ structure, prizes = '', chips }: Inputs): boolean =>
  !chips && (structure ? structure !== 'satellite' : prizes.includes('%'));

const PRIZES: Phrase = ['Prizes', 'Prêmios'];
const OPTIONAL: Phrase = ['Optional', 'Opcional'];

/** The prizes in any of their forms. Each form keeps what was typed in it while another is shown. */
export const PRIZE_FIELDS: Field[] = [
  {
    name: 'prizes',
    label: PRIZES,
    also: { percents: PRIZES, structure: ['Kind of prizes', 'Tipo de premiação'] },
    Control: PrizesControl,
    when: forMoney,
  },
  amount('seats', ['Seats to win', 'Vagas'], { when: kindIs('satellite') }),
  amount('seatValue', ['Value of a seat', 'Valor da vaga'], {
    when: kindIs('satellite'),
    placeholder: OPTIONAL,
  }),
  amount('field', ['Entries', 'Inscritos'], { when: kindIs('typical', 'double-or-nothing') }),
  amount('pool', ['Prize pool', 'Premiação total'], { when: takesPool, placeholder: OPTIONAL }),
  { ...CURRENCY_FIELD, when: forMoney },
  {
    name: 'savedPrizes',
    label: ['Saved prize structures', 'Estruturas de prêmios salvas'],
    Control: SavedControl,
    folded: true,
    when: forMoney,
  },
];
