import type { Locale } from '../i18n/locale.js';
import type { Report } from '../i18n/report.js';
import { flagName, type Flags } from '../commands/arguments.js';
import type { Command, Menu } from '../commands/command.js';

export function mainHelp(menus: Menu[], { say }: Locale): Report {
  const width = Math.max(
    ...menus.flatMap(({ commands }) => Object.keys(commands).map((name) => name.length)),
  );
  return {
    answer: say('Ficha: exact poker calculators.', 'Ficha: calculadoras exatas de poker.'),
    blocks: [
      ...menus.map(({ title, commands }) => ({
        title: say(...title),
        rows: Object.entries(commands).map(([name, { summary }]) => [
          `  ${name.padEnd(width)}`,
          say(...summary),
        ]),
        textColumns: [0, 1],
      })),
      {
        title: say('Examples', 'Exemplos'),
        lines: [
          '  ficha equity AhKh QsQd',
          '  ficha icm --stacks 5000 3000 2000 --prizes 500 300 200',
          '  ficha bankroll cash --win-rate 5 --sd 80 --risk 1%',
        ],
      },
      say(
        'Every command takes --help, --json and --lang en or pt-BR. Ficha is for study and review: tournament rules bar strategy tools at the table.',
        'Todo comando aceita --help, --json e --lang en ou pt-BR. O Ficha serve para estudo e revisão: as regras de torneio proíbem ferramentas de estratégia na mesa.',
      ),
    ],
  };
}

export function commandHelp(name: string, command: Command, flags: Flags, { say }: Locale): Report {
  return {
    answer: `ficha ${name} ${say(...command.usage)}`,
    blocks: [
      say(...command.about),
      {
        title: say('Options', 'Opções'),
        rows: Object.entries(flags).map(([option, { value, many, help }]) => [
          `  --${flagName(option)} ${value ?? ''}${many ? '...' : ''}`,
          say(...help),
        ]),
        textColumns: [0, 1],
      },
      {
        title: say('Examples', 'Exemplos'),
        lines: command.examples.map((line) => `  ficha ${line}`),
      },
    ],
  };
}
