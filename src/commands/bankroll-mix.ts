import { bankrollMix } from '../bankroll/stakes.js';
import { mixReport } from '../i18n/reports/stakes.js';
import type { Command } from './command.js';
import { withTypedWarnings } from './flags/money.js';
import { readStakes, STAKES_FLAGS } from './flags/stakes.js';

export const command: Command = {
  usage: [
    '(--big-blind ... --win-rate ... --sd ... or --buy-in ... --roi ... --field ...) --volume ...',
    '(--big-blind ... --win-rate ... --sd ... ou --buy-in ... --roi ... --field ...) --volume ...',
  ],
  about: [
    'One bankroll for several stakes played at once: pooled by how much you play of each, and by the largest single requirement. Each list has one value for each stake, or one for all, with spaces between them. The withdrawal is one for the whole mix.',
    'Uma banca para vários limites jogados ao mesmo tempo: combinada pelo volume de cada um, e pela maior exigência isolada. Cada lista tem um valor para cada limite, ou um para todos, separados por espaço. O saque é um só para o conjunto.',
  ],
  flags: { ...STAKES_FLAGS, withdrawal: { ...STAKES_FLAGS.withdrawal, many: false } },
  examples: [
    'bankroll mix --big-blind NL10 NL25 --win-rate 6 3 --sd 90 --volume 30k 10k',
    'bankroll mix --buy-in 5+0.50 20+2 --roi 25% 10% --field 180 1000 --volume 200 20 --bankroll 3000',
  ],
  run(args) {
    const { stakes, ...terms } = readStakes(args);
    const mix = bankrollMix({
      ...terms,
      stakes: stakes.map((stake) => ({ ...stake, withdrawal: undefined })),
      withdrawal: args.amount('withdrawal'),
    });
    const result = withTypedWarnings(mix, args);
    return { result, report: (locale) => mixReport(result, locale) };
  },
};
