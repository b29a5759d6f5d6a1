import { expect, test } from 'vitest';
import { checkTerms } from '../../src/bankroll/plan.js';
import { cashVariance } from '../../src/bankroll/variance/cash.js';
import { tournamentVariance } from '../../src/bankroll/variance/tournament.js';
import * as cash from '../../src/calculators/bankroll/cash.js';
import * as mix from '../../src/calculators/bankroll/mix.js';
import * as cashSwings from '../../src/calculators/variance/cash.js';
import * as eventSwings from '../../src/calculators/variance/tournament.js';
import { createLocale, LANGUAGES } from '../../src/i18n/locale.js';
import { cashResults } from '../../src/review/results/cash.js';
import { tournamentResults } from '../../src/review/results/tournaments.js';
import { readFields } from '../page/typed.js';
import { cashToVariance, eventsToBankroll } from './between.js';
import { sessionLinks, tournamentLinks } from './links.js';

const terms = checkTerms({ bankroll: 2500, risk: 0.02, buffer: 0.1 });
const NETS = [412, -300, 95, -180, 630, -300, 41, 270, -122, 505, -300, 163];
const plays = (more) => NETS.map((net, at) => ({ net, ...more(at) }));
async function optionsOf({ read }, inputs) {
  const { options } = await readFields(read, inputs);
  delete options.threads;
  return options;
}
const foreverRisk = async (run, calculator, inputs) => {
  const options = await optionsOf(calculator, { ...inputs, runs: '100' });
  return run(options).forever.riskOfRuin;
};

test.each([
  ['hands', (at) => ({ bigBlind: 2, hands: 1100 + 70 * at })],
  ['hours', (at) => ({ bigBlind: 2, hours: 3.25 + at / 3 })],
  ['hours and no blinds', (at) => ({ hours: 3.25 + at / 3 })],
  ['sessions alone', () => ({})],
])('a sheet of %s has the same plan in Bankroll, and risk in Variance', async (_, more) => {
  const record = cashResults(plays(more), terms);
  for (const language of LANGUAGES) {
    const links = sessionLinks(record, 'BRL', createLocale(language));
    const plan = cash.run(await optionsOf(cash, links.bankroll.inputs));
    expect(plan.recommendedMoney).toBe(record.plan.recommendedMoney);
    expect(plan.doubt.riskOfRuin).toBeCloseTo(record.plan.doubt.riskOfRuin, 4);
    const risk = await foreverRisk(cashVariance, cashSwings, links.variance.inputs);
    expect(risk / record.plan.riskOfRuin).toBeCloseTo(1, 2);
  }
});

test('tournaments carry the figure that their own finishes gave', () => {
  const record = tournamentResults(
    plays(() => ({ cost: 300 })),
    terms,
  );
  const { inputs } = tournamentLinks(record, null, createLocale('en')).bankroll;
  expect(inputs).toMatchObject({ from: 'record', was: `${record.plan.recommendedBuyIns}` });
});

test('too few tournaments for a plan give no link to one', () => {
  const record = tournamentResults(plays(() => ({ cost: 300 })).slice(0, 3), terms);
  expect(tournamentLinks(record, null, createLocale('en'))).toEqual({});
});

test('live rakeback and withdrawals reach Variance', async () => {
  const game = { per: 'hour', winRate: '18', sd: '200', bigBlind: '1/2', bankroll: '9 buy-ins' };
  const texts = { ...game, rake: '10', rakeback: '10%', withdrawal: '700', volume: '80' };
  const plan = cash.run(await optionsOf(cash, texts));
  const { inputs } = cashToVariance(texts, plan, createLocale('pt-BR'));
  expect(await foreverRisk(cashVariance, cashSwings, inputs)).toBeCloseTo(plan.riskOfRuin, 6);
});

test('a schedule opens as a mix with the same risk', async () => {
  const events = { buyIn: '10+1\n50+5', roi: '25%\n15%', field: '180\n1000', perWeek: '30\n2' };
  const texts = { ...events, weeks: '5', bankroll: '3000', rakeback: '20%', withdrawal: '150' };
  const options = await optionsOf(eventSwings, texts);
  const result = tournamentVariance(options);
  const { inputs } = eventsToBankroll(texts, result, createLocale('pt-BR'));
  const { pooled } = mix.run(await optionsOf(mix, inputs));
  expect(pooled.riskOfRuin).toBeCloseTo(result.forever.riskOfRuin, 5);
});
