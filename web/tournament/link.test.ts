import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Arguments } from '../../src/calculators/arguments.js';
import * as call from '../../src/calculators/call/index.js';
import * as pushFold from '../../src/calculators/pushfold/index.js';
import { formatAddress, parseAddress, type Inputs } from '../app/address.js';
import { fromInputs, toInputs } from './link.js';
import { BOUNTY_KINDS, FIELD_KINDS, type Tournament } from './model.js';
import { askCall, askDeal, askIcm, askPushFold } from './options.js';
import { changePlayer } from './players.js';
import { FORM_NAMES } from './prize-words.js';

const number = fc
  .tuple(fc.nat(2e6), fc.nat(4))
  .map(([digits, shift]) => Number(`${digits}e-${shift}`));
const unreadable = fc.constantFrom('3o00', '1,250k', 'x').map((text) => ({ unreadable: text }));
const maybe = <Value>(value: fc.Arbitrary<Value>): fc.Arbitrary<Value | undefined> =>
  fc.option(value, { nil: undefined, freq: 2 });
const amount = maybe(fc.oneof(number, unreadable));
const someChips = fc.oneof(number, unreadable, fc.record({ bb: number }));
const chips = maybe(someChips);
const share = fc.record({ percent: number });
const rows = (prize: fc.Arbitrary<unknown>): fc.Arbitrary<unknown[]> =>
  fc.array(fc.record({ count: fc.integer({ min: 1, max: 2000 }), prize }), {
    minLength: 1,
    maxLength: 3,
  });
const range = fc.constantFrom('', '30%', 'AA,KK', 'T9s:0.5');
const action = fc.constantFrom('C', 'R2.5', 'A');
const sizes = fc.constantFrom(undefined, [2], [2.25, 3], { unreadable: 'big' });
const name = fc.constantFrom('', 'João', 'bb', '2', 'a;b&c=d', ' x ');
const player = fc.record({ name, stack: chips, bounty: amount, bet: chips, ante: chips, range });

const tables = fc.array(player, { minLength: 2, maxLength: 11 }).chain((players) => {
  const id = fc.integer({ min: 1, max: players.length });
  const ids = fc.uniqueArray(id, { maxLength: 2 });
  const turns = fc.array(fc.record({ player: id, action }), { maxLength: 2 });
  const decision = fc.record({ turns, player: id }, { noNullPrototype: true });
  return fc.record({
    players: fc.constant(players.map((each, at) => ({ ...each, id: at + 1 }))),
    blinds: fc.record({
      small: amount,
      big: maybe(number),
      ante: chips,
      bbAnte: chips,
      anteFirst: fc.boolean(),
    }),
    field: fc.record({
      kind: fc.constantFrom(...FIELD_KINDS),
      playersLeft: amount,
      averageStack: chips,
      spread: amount,
      others: fc.array(someChips, { maxLength: 3 }),
    }),
    bounties: fc.record({
      kind: fc.constantFrom(...BOUNTY_KINDS),
      each: amount,
      progressive: amount,
      average: amount,
      mystery: fc.oneof(fc.constant([]), rows(number)),
    }),
    prizes: fc.record({
      form: fc.constantFrom(...FORM_NAMES.map(([form]) => form)),
      chips: fc.boolean(),
      amounts: rows(fc.oneof(amount, share)),
      percents: rows(maybe(share)),
      ...{ pool: amount, entries: amount, seats: amount, seatValue: amount },
    }),
    currency: fc.constantFrom('', 'BRL'),
    method: fc.constantFrom('icm', 'chipChop', 'saveAndChop', 'even'),
    ...{ finish: fc.boolean(), gains: fc.boolean(), hand: fc.constantFrom('', 'AhKh') },
    ...{ fgs: amount, leave: amount, round: amount, win: amount, tie: amount },
    behind: fc.constantFrom('equilibrium', 'ranges', 'fold'),
    ...{ trials: amount, seed: amount, iterations: amount },
    ...{ hero: maybe(id), allIn: ids, seat: maybe(id), facing: ids },
    locks: fc.array(fc.record({ player: id, facing: ids, range }), { maxLength: 2 }),
    strayLocks: fc.constantFrom([], ['nobody=AA']),
    tree: fc.record({
      ...{ open: sizes, reraise: sizes, limps: fc.constantFrom('', 'all') },
      ...{ raises: amount, commit: amount, callers: amount, tolerance: amount },
      edits: fc.array(fc.record({ at: decision, actions: fc.constant(['F', 'R2.5']) })),
      locks: fc.array(fc.record({ at: decision, action, range })),
    }),
  });
});

function throughAddress(table: Tournament): Tournament {
  return fromInputs(
    parseAddress(formatAddress({ page: 'icm', inputs: toInputs(table) })).inputs ?? {},
  );
}

test('every table comes back from its address', () => {
  fc.assert(
    fc.property(tables, (table) => void expect(throughAddress(table as Tournament)).toEqual(table)),
    { seed: 1, numRuns: 150 },
  );
});

const TABLE = { stacks: '2.500\n1,5k\n12,5bb\n3000', blinds: '200/400', prizes: '500\n300\n200' };
const SPOT = { ...TABLE, hero: 'bb', villain: 'sb' };

/** What the command makes of the same words. */
const typed = (inputs: Inputs): Arguments =>
  new Arguments(
    new Map(
      Object.entries(inputs).flatMap(([key, text]) => (text ? [[key, text.split('\n')]] : [])),
    ),
    () => Promise.resolve(''),
  );
const given = (options: object): object =>
  Object.fromEntries(Object.entries(options).filter(([key, value]) => value && key !== 'names'));
const optionsOf = (asked: ReturnType<typeof askCall | typeof askPushFold>): object =>
  given('options' in asked ? asked.options : asked);

test.each<Inputs>([
  { win: '55%', tie: '0.02' },
  { prizes: '1:50%\n2-3:25%', pool: '1k' },
  { prizes: '', structure: '65/35', pool: '900' },
  {
    prizes: '',
    structure: 'typical',
    field: '180',
    playersLeft: '40',
    averageStack: '10bb',
    spread: '50%',
  },
  {
    others: '12k; 8500; 31k',
    bounties: '50; 125; 50; 75',
    progressive: '50%',
    averageBounty: '60',
  },
  { mystery: '5000; 3x500', ante: '25', bbAnte: '1bb', anteFirst: '1' },
  { blinds: '1/2k', ante: '0 10 10 20' },
  { stacks: '2500\n1500\n5000\n3000', blinds: '', posted: '0; 800; 200; 400', behind: 'fold' },
])('a link asks what the command would: %j', async (inputs) => {
  const all = { ...SPOT, ...inputs };
  expect(optionsOf(askCall(fromInputs(all), 'chances'))).toEqual(
    given(await call.read(typed(all))),
  );
});

test('locks, and stacks in big blinds with no blinds, ask what the command would', async () => {
  const inputs = { stacks: '10bb\n8bb\n12bb', ante: '0.125', locks: 'bb/btn/sb=TT+\n1=' };
  const asked = askPushFold(fromInputs({ ...inputs, chips: '1', prizes: '5', bounties: '2' }));
  expect(optionsOf(asked)).toEqual(given(await pushFold.read(typed(inputs))));
});

test('an all-in player with no range of their own has that of the first', () => {
  const asked = askCall(
    fromInputs({ ...SPOT, villain: 'sb\n1', range: '30%', hand: 'AA' }),
    'cards',
  );
  expect(asked).toMatchObject({ options: { villain: [3, 1], range: ['30%', '30%'] } });
});

test('an empty row is no player, unless it has a name or seats matter', () => {
  const table = fromInputs({ ...TABLE, stacks: '5\n\n3' });
  expect(askDeal(table)).toMatchObject({ options: { stacks: [5, 3], names: ['A', 'C'] } });
  expect(askDeal(changePlayer(table, 2, { name: 'Bia' }))).toContain('Enter the stack of Bia.');
  expect(askIcm({ ...table, fgs: 1 })).toContain('Enter the stack of SB.');
});

test.each<[Inputs, string]>([
  [{ stacks: '5\n3o\n2\n1' }, 'stacks'],
  [{ prizes: '500\n3-4:100' }, 'prizes'],
  [{ structure: 'turbo' }, 'structure'],
  [{ blinds: '200/400/800' }, 'blinds'],
  [{ bounties: '50; 125; 50' }, 'bounties'],
  [{ ante: '1; 2; 3/4; 5' }, 'ante'],
  [{ posted: '800' }, 'posted'],
  [{ others: '5 000 3 000' }, 'others'],
  [{ others: '12k; 8o' }, 'others'],
  [{ mystery: '5 000 3 000' }, 'mystery'],
  [{ win: '55' }, 'win'],
])('%j is a fault, also after a reload', (inputs, field) => {
  const table = fromInputs({ ...SPOT, ...inputs });
  for (const each of [table, throughAddress(table)])
    expect(() => askCall(each, 'chances')).toThrow(
      expect.objectContaining({ details: expect.objectContaining({ field }) }),
    );
});

test('a seat that the table lacks is asked for again, or refused in a lock', () => {
  expect(askCall(fromInputs({ ...SPOT, villain: 'sb\n9' }), 'chances')).toContain(
    'Choose who is all in.',
  );
  expect(() => askPushFold(fromInputs({ ...TABLE, locks: '9=AA' }))).toThrow('seat-unknown');
});
