// The fields that the money pages share.
import type { Phrase } from '../../src/i18n/locale.js';
import { amount, choice, percentage, same, text, toggle } from '../controls/fields.js';

export const OPTIONAL: Phrase = ['Optional', 'Opcional'];
export const SD_LABEL: Phrase = ['Standard deviation', 'Desvio padrão'];
export const PRESET_LABEL: Phrase = ['Typical deviation', 'Desvio típico'];

export const WIN_RATE = text('winRate', same('Win rate'), {
  half: true,
  unit: 'bb/100',
  hint: ['Won per 100 hands.', 'Ganho a cada 100 mãos.'],
});

export const BIG_BLIND = text('bigBlind', same('Big blind'), {
  half: true,
  placeholder: OPTIONAL,
  hint: ['Like 0.10 or NL10.', 'Como 0,10 ou NL10.'],
});

export const CASH_SD = amount('sd', SD_LABEL, {
  unit: 'bb/100',
  replaces: ['preset'],
  hint: ['The size of your swings.', 'O tamanho das oscilações.'],
});

export const CASH_PRESET = choice(
  'preset',
  PRESET_LABEL,
  [
    ['', ['Use mine', 'Usar o meu']],
    ['holdem', same("Hold'em: 80")],
    ['holdem-6max', same("Hold'em 6-max: 100")],
    ['plo', same('PLO: 120')],
    ['plo-6max', same('PLO 6-max: 150')],
  ],
  { half: true, replaces: ['sd'], hint: ["If you don't know yours.", 'Se não souber o seu.'] },
);

export const BUY_IN = text('buyIn', same('Buy-in'), {
  half: true,
  hint: ['With its fee: 10+1.', 'Com a taxa: 10+1.'],
});

export const ROI = percentage('roi', same('ROI'), {
  keypad: false,
  hint: ['Profit on that cost.', 'Lucro sobre esse custo.'],
});

export const FIELD_SIZE = amount('field', ['Field size', 'Inscritos'], {
  hint: ['Entries in a tournament.', 'Entradas por torneio.'],
});

export const PRIZES = text('prizes', ['Prizes', 'Prêmios'], {
  placeholder: ['Typical for the field', 'Típicos para o tamanho'],
  hint: [
    'From first down: 50% 30% 20%, amounts, or tiers like 10-18:21.60.',
    'Do primeiro em diante: 50% 30% 20%, valores, ou faixas como 10-18:21,60.',
  ],
});

export const TOURNAMENT_SD = amount('sd', SD_LABEL, {
  unit: 'buy-ins',
  replaces: ['preset'],
  hint: ['In place of the field size.', 'No lugar dos inscritos.'],
});

export const TOURNAMENT_PRESET = choice(
  'preset',
  PRESET_LABEL,
  [
    ['', ['None', 'Nenhum']],
    ['sit-and-go', ['Sit-and-go: 1.8', 'Sit-and-go: 1,8']],
    ['mtt-180', ['180 entries: 5.5', '180 inscritos: 5,5']],
    ['mtt-1000', ['1,000 entries: 8.5', '1.000 inscritos: 8,5']],
  ],
  { half: true, replaces: ['sd'] },
);

export const BANKROLL = amount('bankroll', ['Your bankroll', 'Sua banca'], {
  placeholder: OPTIONAL,
  hint: ['Your money for poker.', 'O dinheiro do poker.'],
});

export const RISK = percentage('risk', ['Risk you accept', 'Risco aceito'], {
  placeholder: same('5'),
  hint: ['Of ever losing it all.', 'De um dia perder tudo.'],
});

export const BUFFER = percentage('buffer', ['Buffer', 'Folga'], {
  placeholder: same('20'),
  hint: ['Added to the minimum.', 'Somada ao mínimo.'],
});

export const CAUTIOUS = toggle('cautious', ['Plan with caution', 'Planejar com cautela'], {
  hint: [
    '20% less profit, and 10% more deviation unless prizes set it.',
    'Ganho 20% menor, e desvio 10% maior se não vier dos prêmios.',
  ],
});

export const BUY_IN_BB = amount('buyInBb', ['One buy-in', 'Um buy-in'], {
  unit: 'bb',
  placeholder: same('100'),
});

export const RAKE = amount('rake', ['Rake paid', 'Rake pago'], { unit: 'bb/100' });
export const RAKEBACK = percentage('rakeback', same('Rakeback'));
export const WITHDRAWAL = amount('withdrawal', ['Monthly withdrawal', 'Saque mensal']);
export const MONTHLY_HANDS = amount('volume', ['Hands a month', 'Mãos por mês']);
export const MONTHLY_EVENTS = amount('volume', ['Events a month', 'Torneios por mês']);
