import type { ReactElement } from 'react';
import { read, readView, report } from '../../../src/calculators/deal/index.js';
import {
  dealTables,
  shownDecimals,
  summaryBlock,
  type dealReport,
} from '../../../src/calculators/deal/report.js';
import { METHOD_NAMES } from '../../../src/i18n/deal-methods.js';
import { narrowed } from '../../../src/report/table.js';
import type { DealMethod, DealResult } from '../../../src/tournament/deals/deal.js';
import type { Inputs } from '../../app/address.js';
import { amount, choice } from '../../controls/fields.js';
import { pick } from '../../page/inputs.js';
import { mode } from '../../page/mode.js';
import type { CalculatorPage, PictureProps, View, Working } from '../../page/types.js';
import { PRIZE_FIELDS } from '../../tournament/prize-fields.js';
import { stacksField } from '../../tournament/stacks-field.js';
import { askTable, SHARES, TABLE_NAMES } from '../../tournament/table.js';
import { Bars } from '../../views/Bars.js';
import { Blocks, Lines } from '../../views/Blocks.js';
import './deal.css';

/** Each method, by what the command calls it. */
const METHODS = new Map<string, DealMethod>([
  ['', 'icm'],
  ['chip-chop', 'chipChop'],
  ['save-and-chop', 'saveAndChop'],
  ['even', 'even'],
]);
const MOST_DRAWN = 12;

const methodOf = ({ method = '' }: Inputs): DealMethod => METHODS.get(method) ?? 'icm';

const leaderOf = ({ players }: DealResult): number =>
  players.reduce((best, { stack }, seat) => (stack > players[best].stack ? seat : best), 0);

function Picture({
  result,
  inputs,
  locale,
  money,
  change,
  report,
}: PictureProps<DealResult, ReturnType<typeof dealReport>>): ReactElement {
  const { say, signed } = locale;
  const { players, deals, differences } = result;
  const [method, decimals] = [methodOf(inputs), shownDecimals(result)];
  const series = [{ name: say(...METHOD_NAMES[method]), fill: 'solid' } as const];
  const compared = method !== 'icm';
  // The summary has the stacks and the total. Without them, the four deals fit a phone side by side.
  const sideBySide = narrowed(
    dealTables(result, locale, false).deals,
    ['name', ...METHODS.values()],
    say('Side by side', 'Lado a lado'),
  );
  const { differences: differing, prizes, methods, rounding } = report.blocks;
  return (
    <>
      <div className="segments" role="group" aria-label={say('Deal to show', 'Acordo a mostrar')}>
        {[...METHODS].map(([value, each]) => (
          <button
            key={each}
            aria-pressed={each === method}
            onClick={() => change({ method: value })}
          >
            {say(...METHOD_NAMES[each])}
          </button>
        ))}
      </div>
      {players.length <= MOST_DRAWN && (
        <Bars
          apart={compared}
          title={say('What each player takes', 'Quanto cada um leva')}
          series={compared ? [...series, { name: 'ICM', fill: 'striped' }] : series}
          max={Math.max(...Object.values(deals).flat())}
          rows={players.map(({ name }, seat) => ({
            label: (
              <>
                {name}
                {compared && <small>{signed(differences[method][seat], decimals)}</small>}
              </>
            ),
            values: compared ? [deals[method][seat], deals.icm[seat]] : [deals.icm[seat]],
            text: money(deals[method][seat], decimals),
          }))}
        />
      )}
      <div className="panel deal-summary">
        <Lines {...summaryBlock(result, method, locale, money)} />
      </div>
      <div className="compact deals">
        <Blocks name="deal" blocks={[sideBySide, differing]} />
      </div>
      <Blocks name="deal" blocks={[prizes, methods, rounding]} />
    </>
  );
}

function working({ result, locale }: View<DealResult>): Working {
  const { say, brief, number } = locale;
  const { players, deals, shared, guaranteed, pool, leave } = result;
  const seat = leaderOf(result);
  const { name, stack } = players[seat];
  const share = `${brief(stack)} / ${brief(players.reduce((chips, each) => chips + each.stack, 0))}`;
  const line = (method: DealMethod, sum: string): string =>
    `${say(...METHOD_NAMES[method])}, ${name}: ${sum} ≈ ${number(deals[method][seat], shownDecimals(result))}`;
  const [all, saved] = [brief(shared), brief(guaranteed)];
  return {
    formulas: [
      ...(leave > 0
        ? [`${say('To share', 'A dividir')}: ${brief(pool)} − ${brief(leave)} = ${all}`]
        : []),
      line(
        'icm',
        say('sum of (chance of a place × its prize)', 'soma de (chance do lugar × prêmio)'),
      ),
      line('chipChop', `${all} × ${share}`),
      line('saveAndChop', `${saved} + (${all} − ${players.length} × ${saved}) × ${share}`),
      line('even', `${all} / ${players.length}`),
    ],
    notes: [
      say(
        'No method knows who plays better or who pays the next blind. A deal needs everyone to agree, so these are where the talk starts.',
        'Nenhum método sabe quem joga melhor nem quem paga o próximo blind. Um acordo exige que todos aceitem, e estes valores são o ponto de partida.',
      ),
    ],
  };
}

const deal = mode({
  calculator: 'deal',
  read,
  report,
  readView,

  example: {
    stacks: '3400000\n2600000\n1900000\n1150000\n950000',
    prizes: '48000\n33000\n23000\n16500\n12000',
  },
  fields: [
    stacksField(),
    ...PRIZE_FIELDS,
    choice(
      'method',
      ['Share by', 'Dividir por'],
      [...METHODS].map(([value, method]) => [value, METHOD_NAMES[method]]),
      { half: true },
    ),
    amount('leave', ['Left to play for', 'Fica em jogo'], { placeholder: ['Nothing', 'Nada'] }),
    amount('round', ['Round to', 'Arredondar a'], { placeholder: ['0.01', '0,01'] }),
  ],
  ask: (inputs) => askTable(inputs),
  headline({ result, inputs, money, locale: { say } }) {
    const seat = leaderOf(result);
    return {
      figure: money(result.deals[methodOf(inputs)][seat], shownDecimals(result)),
      caption: `${say('to', 'para')} ${result.players[seat].name}`,
    };
  },
  Picture,
  blocks: () => [],
  // A chat would wrap the tables, and the table needs only the deal that was chosen.
  copied: (_, { result, inputs, locale, money }) => [
    { lines: summaryBlock(result, methodOf(inputs), locale, money).lines },
  ],
  working,
  links: ({ inputs, locale: { say } }) => [
    {
      label: say('Chance of each place', 'Chance de cada lugar'),
      to: { page: 'icm', inputs: pick(inputs, TABLE_NAMES), carry: true },
    },
  ],
  manual: 'deal',
});

export const calculator: CalculatorPage = {
  about: ['How should we share the prizes that are left?', 'Como dividir os prêmios que restam?'],
  modes: [deal],
  shares: SHARES,
};
