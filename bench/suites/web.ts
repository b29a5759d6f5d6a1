// The web app in Chromium. docs/benchmarks.md says what each figure counts.
import type { Page } from 'playwright-core';
import { formatAddress, type Address, type Inputs } from '../../web/app/address.js';
import { titleOf } from '../../web/app/titles.js';
import type { Case } from '../case.js';
import {
  answered,
  inBrowser,
  longestTask,
  scriptSize,
  scrollFrames,
  timeChanges,
  visitTabs,
  type ChangeTimes,
  type Edit,
} from '../web-measures.js';

const TARGET_MS = 50;
const TARGET_KB = 250;

const edit = (label: string, texts: string[], opener?: string): Edit => ({ label, texts, opener });
const STACK = edit('Stack of player 1', ['7000', '8000']);
const SEAT = edit('Stack', ['2600', '2700'], '[data-seat=CO]');
const BANKROLL = edit('Your bankroll', ['900', '1200']);
const RISK = edit('Risk of ruin', ['2', '3'], '[data-setting="Bankroll plan"]');

/** What is edited in each mode of each page. */
const PAGES: Record<string, Record<string, Edit>> = {
  equity: { '': edit('Player 2', ['TsTd', 'Tc9c']) },
  ranges: { '': edit('Board', ['Kh8h4c', 'Kh9h4c']) },
  outs: { cards: edit('Board', ['Kh8h4c', 'Kh9h4c']), count: edit('Outs', ['8', '12']) },
  'pot-odds': { '': edit('Pot', ['120', '140']), bet: edit('Pot', ['120', '140']) },
  rank: { '': edit('Board', ['Kc7s7d2c4h', 'Kc8s7d2c3h']) },
  icm: { '': STACK },
  deal: { '': STACK },
  call: { cards: SEAT, chances: SEAT, bubble: SEAT },
  pushfold: { table: SEAT, chart: edit('Shorter stack', ['8', '12']) },
  preflop: { '': SEAT },
  bankroll: { cash: BANKROLL, tournament: BANKROLL, ladder: BANKROLL, mix: BANKROLL },
  variance: { cash: BANKROLL, tournament: BANKROLL, schedule: BANKROLL },
  review: { '': RISK },
  results: { '': RISK },
};

/** The pages whose calculation alone can take longer than the target. */
const CALCULATING = ['pushfold', 'preflop', 'variance', 'review', 'results'];

type Measure = (tab: Page, url: string, edit: Edit) => Promise<number>;

const opening: Measure = (tab, url) => longestTask(tab, () => answered(tab, url));

const until =
  (moment: keyof ChangeTimes): Measure =>
  async (tab, url, edited) => {
    await answered(tab, url);
    return (await timeChanges(tab, edited))[moment];
  };

const changing = until('answered');

const using: Measure = async (tab, url, edited) => {
  await answered(tab, url);
  return longestTask(tab, async () => {
    await timeChanges(tab, edited);
    await visitTabs(tab);
  });
};

/** The worst figure of these questions, each asked by a new visitor. */
function worst(name: string, measure: Measure, questions: [Address, Edit][]): Case {
  return {
    name: `Web: ${name}`,
    elsewhere: true,
    targetMs: TARGET_MS,
    measure: () =>
      inBrowser(async (newTab, root) => {
        let ms = 0;
        for (const [address, edited] of questions) {
          const tab = await newTab();
          ms = Math.max(ms, await measure(tab, root + formatAddress(address), edited));
          await tab.close();
        }
        return { ms, values: [] };
      }),
  };
}

/** Two figures for a long calculation, whose answer has no target. */
const longChange = (title: string, questions: [Address, Edit][]): Case[] => [
  worst(`${title}, a change shown as busy`, until('shown'), questions),
  { ...worst(`${title}, a change answered`, changing, questions), targetMs: undefined },
];

function casesOf(page: string): Case[] {
  const [title] = titleOf(page);
  const modes = Object.entries(PAGES[page]).map(([mode, edited]): [Address, Edit] => [
    { page, mode },
    edited,
  ]);
  return [
    { ...worst(`${title}, script`, scriptSize, modes), unit: 'kB', targetMs: TARGET_KB },
    ...(CALCULATING.includes(page)
      ? longChange(title, modes)
      : [worst(`${title}, a change`, changing, modes)]),
    worst(`${title}, longest task in opening`, opening, modes),
    worst(`${title}, longest task in use`, using, modes),
  ];
}

const field = (players: number): Inputs => ({
  stacks: Array.from({ length: players }, (_, at) => 5000 + 37 * at).join('\n'),
  prizes: Array.from({ length: 0.15 * players }, (_, at) =>
    Math.round(1e5 * (at + 1) ** -0.85),
  ).join('\n'),
});
const equity = (inputs: Inputs): Address => ({ page: 'equity', inputs });
const RANGE = edit('Player 2', ['55%', '65%']);
const WITH_PLAYERS_BEHIND: Inputs = {
  stacks: '1000\n1500\n3000\n2500\n4000\n2800',
  prizes: '1000\n720\n520\n370\n270\n190',
  blinds: '50/100',
  hero: '2',
  villain: '1',
  range: '25%',
  hand: '77',
  behind: 'equilibrium',
};

export const cases: Case[] = [
  ...Object.keys(PAGES).flatMap(casesOf),
  ...longChange('Call or fold with players behind', [
    [{ page: 'call', mode: 'cards', inputs: WITH_PLAYERS_BEHIND }, SEAT],
  ]),
  worst('a changed range', changing, [[equity({ players: '40%\n60%' }), RANGE]]),
  worst('a changed range on a flop', changing, [
    [equity({ players: '40%\n60%', board: 'Kh7d2c' }), RANGE],
  ]),
  worst('a changed stack among 1,000', changing, [[{ page: 'icm', inputs: field(1000) }, STACK]]),
  worst('longest task during a simulation', using, [
    [equity({ players: 'AA\nKK\nrandom\nrandom', trials: '5M' }), RANGE],
  ]),
  worst('longest task during a variance job', using, [
    [{ page: 'variance', mode: 'cash' }, edit('Hands to play', ['2M', '3M'])],
  ]),
  {
    ...worst('19 frames in 20 while 10,000 players scroll', scrollFrames, [
      [{ page: 'icm', inputs: field(10_000) }, STACK],
    ]),
    targetMs: 17,
  },
];
