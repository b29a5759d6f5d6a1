// What the pages about one hand take besides the table: blinds, other tables and bounties.
import type { ReactElement } from 'react';
import type { Inputs } from '../app/address.js';
import { useLocale } from '../app/language.js';
import { amount, choice, folded, percentage, same, text, toggle } from '../controls/fields.js';
import { AS_TYPED, Labelled } from '../controls/Labelled.js';
import type { ControlProps, Field } from '../page/types.js';
import { forMoney } from './prize-fields.js';
import { stacksField } from './stacks-field.js';

export const SEATS_FIELD = stacksField(
  [
    'Stacks from before the blinds, in the order of play.',
    'Stacks de antes dos blinds, na ordem de jogo.',
  ],
  true,
);

/** Two inputs for "200/400", since a number pad has no slash. */
function BlindsControl({ field, value, change, problem }: ControlProps): ReactElement {
  const { say } = useLocale();
  const [small = '', ...rest] = value.split('/');
  const parts = [small, rest.join('/')];
  const set = (at: number, typed: string): void => {
    const both = typed.includes('/') ? typed : parts.with(at, typed).join('/');
    change({ blinds: both === '/' ? '' : both });
  };
  return (
    <>
      <div className="fields">
        {['Small blind', 'Big blind'].map((label, at) => (
          <div key={label} className="half">
            <Labelled label={label}>
              {(links) => (
                <input
                  {...links}
                  {...AS_TYPED}
                  inputMode="decimal"
                  aria-invalid={problem && true}
                  value={parts[at]}
                  onChange={({ target }) => set(at, target.value)}
                />
              )}
            </Labelled>
          </div>
        ))}
      </div>
      {(problem ?? field.hint) && (
        <p className={problem ? 'hint fault' : 'hint'}>
          {problem?.message ?? (field.hint && say(...field.hint))}
        </p>
      )}
    </>
  );
}

export const BLINDS_FIELD: Field = {
  name: 'blinds',
  label: same('Blinds'),
  Control: BlindsControl,
};

export const ANTE_FIELDS = [
  amount('bbAnte', ['Big blind ante', 'Ante do big blind'], { placeholder: same('0') }),
  amount('ante', ['Ante from each', 'Ante de cada um'], { placeholder: same('0') }),
];

export const ANTE_FIRST_FIELD = toggle(
  'anteFirst',
  ['A short big blind pays the ante first', 'Big blind curto paga o ante primeiro'],
  { folded: true, when: ({ ante, bbAnte }) => Boolean(ante || bbAnte) },
);

const hasBounties = (inputs: Inputs): boolean => forMoney(inputs) && Boolean(inputs.bounties);

export const OTHER_TABLES_FIELDS = folded(
  amount('playersLeft', ['Players left in all', 'Jogadores restantes'], {
    placeholder: ['This table', 'Só esta mesa'],
    replaces: ['others'],
    when: forMoney,
  }),
  amount('averageStack', ['Average stack', 'Stack médio'], {
    replaces: ['others'],
    when: forMoney,
  }),
  percentage('spread', ['Spread of the other stacks', 'Dispersão dos outros stacks'], {
    half: false,
    placeholder: same('70'),
    hint: [
      'Their standard deviation over their mean. At 0 they are all equal.',
      'O desvio padrão sobre a média. Com 0, são todos iguais.',
    ],
    when: (inputs) => forMoney(inputs) && Boolean(inputs.playersLeft),
  }),
  text('others', ['Stacks at other tables', 'Stacks das outras mesas'], {
    placeholder: same('12k; 8500; 31k'),
    hint: [
      'If you know them, in place of the two above.',
      'Se você os conhece, no lugar dos dois acima.',
    ],
    replaces: ['playersLeft', 'averageStack'],
    when: forMoney,
  }),
);

export const BOUNTY_FIELDS = folded(
  text('bounties', same('Bounties'), {
    hint: [
      'One amount for all, or one for each seat, like 50; 125; 50.',
      'Um valor para todos, ou um por assento, como 50; 125; 50.',
    ],
    replaces: ['mystery'],
    when: forMoney,
  }),
  percentage('progressive', ['Progressive share', 'Parte progressiva'], {
    half: false,
    placeholder: same('0'),
    hint: [
      "What goes on the winner's head: 50 in most progressive knockouts.",
      'O que vai para a cabeça de quem elimina: 50 na maioria dos PKOs.',
    ],
    when: hasBounties,
  }),
  amount('averageBounty', ['Average bounty at other tables', 'Bounty médio nas outras mesas'], {
    half: false,
    placeholder: ['As at this one', 'Igual ao desta'],
    when: (inputs) => hasBounties(inputs) && Boolean(inputs.playersLeft || inputs.others),
  }),
  text('mystery', ['Mystery envelopes left', 'Envelopes mystery restantes'], {
    placeholder: same('5000; 3x500; 20x100'),
    replaces: ['bounties'],
    when: forMoney,
  }),
);

export const FGS_FIELD = choice(
  'fgs',
  ['Future hands (FGS)', 'Mãos futuras (FGS)'],
  [
    ['', ['None: plain ICM', 'Nenhuma: só ICM']],
    ['1', ['1 hand', '1 mão']],
    ['2', ['2 hands (slow)', '2 mãos (lento)']],
    ['3', ['3 hands (slow)', '3 mãos (lento)']],
  ],
  {
    folded: true,
    hint: [
      'Plays on with short stacks, to count position and the blinds to come.',
      'Joga adiante com stacks curtos, para contar a posição e os próximos blinds.',
    ],
    when: forMoney,
  },
);

/** Four players on the bubble of a sit-and-go. */
export const BUBBLE_TABLE: Inputs = { stacks: '2500\n1500\n5000\n3000', prizes: '500\n300\n200' };
export const BUBBLE_BLINDS = '200/400';
