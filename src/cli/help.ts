import type { Help } from '../calculators/calculator.js';
import { flagName, type OptionTable } from '../calculators/option.js';
import type { Locale } from '../i18n/locale.js';
import type { Report } from '../report/report.js';
import { MENU } from './menu.js';

export function mainHelp({ say }: Locale): Report {
  const width = Math.max(
    ...MENU.flatMap(({ summaries }) => Object.keys(summaries).map((name) => name.length)),
  );
  return {
    answer: say('Ficha: exact poker calculators.', 'Ficha: calculadoras exatas de poker.'),
    blocks: {
      commands: MENU.map(({ title, summaries }) => ({
        title: say(...title),
        rows: Object.entries(summaries).map(([name, summary]) => [
          `  ${name.padEnd(width)}`,
          say(...summary),
        ]),
        textColumns: [0, 1],
      })),
      examples: {
        title: say('Examples', 'Exemplos'),
        lines: [
          '  ficha equity AhKh QsQd',
          '  ficha icm --stacks 5000 3000 2000 --prizes 500 300 200',
          '  ficha bankroll cash --win-rate 5 --sd 80 --risk 1%',
        ],
      },
      common: say(
        'Every command takes --help, --json and --lang en or pt-BR. Ficha is for study and review: tournament rules bar strategy tools at the table.',
        'Todo comando aceita --help, --json e --lang en ou pt-BR. O Ficha serve para estudo e revisão: as regras de torneio proíbem ferramentas de estratégia na mesa.',
      ),
    },
  };
}

export function commandHelp(
  name: string,
  command: Help,
  flags: OptionTable,
  { say }: Locale,
): Report {
  return {
    answer: `ficha ${name} ${say(...command.usage)}`,
    blocks: {
      about: say(...command.about),
      options: {
        title: say('Options', 'Opções'),
        rows: Object.entries(flags).flatMap(([option, { value, many, help }]) =>
          help
            ? [[`  --${flagName(option)} ${value ?? ''}${many ? '...' : ''}`, say(...help)]]
            : [],
        ),
        textColumns: [0, 1],
      },
      examples: {
        title: say('Examples', 'Exemplos'),
        lines: command.examples.map((line) => `  ficha ${line}`),
      },
    },
  };
}
