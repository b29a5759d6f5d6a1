// From a command line to printed output and an exit code.
import { readFileSync } from 'node:fs';
import { checkChoice } from '../base/checks.js';
import { inputError } from '../base/command-problems.js';
import { FichaError } from '../base/error.js';
import { flagName, type Flags } from '../commands/arguments.js';
import type { Command, Menu } from '../commands/command.js';
import { MENUS as CALCULATORS } from '../commands/menus/index.js';
import { paragraph, RED, renderReport } from '../i18n/layout.js';
import { createLocale, LANGUAGES, type Language, type Locale } from '../i18n/locale.js';
import type { Report } from '../i18n/report.js';
import { sentences } from '../i18n/sentences.js';
import { parseCommandLine } from './command-line.js';
import { terminalOf } from './terminal.js';

const WEB_APP: Menu = {
  title: ['Web app', 'App web'],
  commands: {
    serve: {
      summary: ['every calculator, in your browser', 'todas as calculadoras, no seu navegador'],
      load: () => import('./serve.js'),
    },
  },
};

const MENUS = [...CALCULATORS, WEB_APP];
const COMMANDS = MENUS.flatMap(({ commands }) => Object.entries(commands));

const COMMON_FLAGS: Flags = {
  json: { help: ['print the result as JSON', 'mostra o resultado em JSON'] },
  lang: {
    value: 'LANG',
    help: ["en or pt-BR (default: the system's)", 'en ou pt-BR (padrão: o do sistema)'],
  },
  help: { help: ['show this help', 'mostra esta ajuda'] },
};

/** The variables come first because asking Intl, as Windows needs, slows every start. */
function systemLanguage(): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const name = LC_ALL || LC_MESSAGES || LANG || new Intl.Collator().resolvedOptions().locale;
  return /^pt/i.test(name) ? 'pt-BR' : 'en';
}

/** Takes `--lang` out of the line first, so that even a fault in the rest is told in that language. */
function takeLanguage(argv: string[]): Language | undefined {
  const at = argv.findIndex((word) => /^--lang(=|$)/.test(word));
  if (at < 0) return undefined;
  const typed = argv.splice(at, argv[at] === '--lang' ? 2 : 1);
  const name = parseCommandLine(typed, COMMON_FLAGS, '').text('lang') ?? '';
  return checkChoice(
    '--lang',
    name.replace(/^pt(_BR)?$/i, 'pt-BR').replace(/^en[-_].*/i, 'en'),
    LANGUAGES,
  );
}

function commandLocale({ language, say }: Locale, { flags, fieldNames = {} }: Command): Locale {
  return createLocale(language, (field) => {
    if (Object.hasOwn(fieldNames, field)) return say(...fieldNames[field]);
    return Object.hasOwn(flags, field) ? `--${flagName(field)}` : field;
  });
}

/** A reader such as `head` may close the pipe early, which is no fault. A full disk is one. */
function write(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const end = (error?: NodeJS.ErrnoException | null): void => {
      if (!error || error.code === 'EPIPE') resolve();
      else reject(inputError('output-unwritable', { reason: error.code ?? '' }));
    };
    process.stdout.on('error', end).write(text, end);
  });
}

function print(report: Report, warnings: string[] = []): Promise<void> {
  return write(renderReport(report, warnings, terminalOf(process.stdout)));
}

/** A line that names no command: the version, the main help, or a mistake. */
async function withoutCommand(argv: string[], locale: Locale): Promise<void> {
  if (argv[0] === '--version') {
    const manifest = readFileSync(new URL('../../package.json', import.meta.url), 'utf8');
    return write(`${(JSON.parse(manifest) as { version: string }).version}\n`);
  }
  const names = COMMANDS.map(([name]) => name);
  const family = names.filter((name) => name.startsWith(`${argv[0]} `));
  if (argv.length > 0 && !(argv.includes('--help') && (family.length > 0 || argv.length === 1))) {
    const token = argv.slice(0, family.length > 0 ? 2 : 1).join(' ');
    throw inputError('command-unknown', { token, choices: family.length > 0 ? family : names });
  }
  await print((await import('./help.js')).mainHelp(MENUS, locale));
}

export async function main(line: readonly string[]): Promise<number> {
  const argv = line.map((word) => (word === '-h' ? '--help' : word));
  let locale = createLocale(systemLanguage());
  try {
    locale = createLocale(takeLanguage(argv) ?? locale.language);
    if (argv[0] === 'help') argv.splice(0, Infinity, ...argv.slice(1), '--help');
    const called = (name: string): boolean =>
      name.split(' ').every((word, at) => argv[at] === word);
    const [found] = COMMANDS.filter(([name]) => called(name)).sort(
      ([a], [b]) => b.length - a.length,
    );
    if (!found) {
      await withoutCommand(argv, locale);
      return 0;
    }

    const [name, { load }] = found;
    const { command } = await load();
    const flags = { ...command.flags, ...COMMON_FLAGS };
    locale = commandLocale(locale, command);
    if (argv.includes('--help')) {
      await print((await import('./help.js')).commandHelp(name, command, flags, locale));
      return 0;
    }

    const args = parseCommandLine(argv.slice(name.split(' ').length), flags, name);
    if (args.has('lang')) throw inputError('flag-repeated', { token: '--lang' });
    const stray = args.words.at(command.words ?? 0);
    if (stray !== undefined)
      throw inputError('argument-unexpected', { token: stray, command: name });
    const { result, report } = await command.run(args, locale);
    if (args.has('json')) {
      await write(`${JSON.stringify(result, null, 2)}\n`);
    } else {
      const warnings = await sentences(result.warnings, locale);
      await print(
        report(locale),
        warnings.map((text) => locale.say('Warning: ', 'Atenção: ') + text),
      );
    }
    return 0;
  } catch (error) {
    if (!(error instanceof FichaError)) throw error;
    const [sentence] = await sentences([error], locale);
    process.stderr.write(`${paragraph(sentence, terminalOf(process.stderr), RED)}\n`);
    return 2;
  }
}
