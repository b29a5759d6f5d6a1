// From a command line to printed output and an exit code.
import { readFileSync } from 'node:fs';
import { checkChoice } from '../base/checks.js';
import { inputError } from '../base/command-problems.js';
import { FichaError, type Warning } from '../base/error.js';
import { Arguments } from '../calculators/arguments.js';
import { withWarnings, type Calculator } from '../calculators/calculator.js';
import { readTextFile } from '../calculators/host.js';
import { flagName, switchFlag, textFlag, type OptionTable } from '../calculators/option.js';
import { CALCULATORS, type CalculatorName } from '../calculators/registry.js';
import { createLocale, LANGUAGES, type Language, type Locale } from '../i18n/locale.js';
import { sentences } from '../i18n/sentences.js';
import { paragraph, RED, renderReport } from '../report/layout.js';
import type { Report } from '../report/report.js';
import { parseCommandLine } from './command-line.js';
import { showProgress, terminalHost } from './host.js';
import { terminalOf, write } from './terminal.js';

const isCalculator = (name: string): name is CalculatorName => Object.hasOwn(CALCULATORS, name);
const NAMES = [...Object.keys(CALCULATORS), 'serve'];

const COMMON_FLAGS: OptionTable = {
  json: switchFlag(['print the result as JSON', 'mostra o resultado em JSON']),
  lang: textFlag('LANG', [
    "en or pt-BR (default: the system's)",
    'en ou pt-BR (padrão: o do sistema)',
  ]),
  help: switchFlag(['show this help', 'mostra esta ajuda']),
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
  const name = parseCommandLine(typed, COMMON_FLAGS, '').get('lang')?.join(' ') ?? '';
  return checkChoice(
    '--lang',
    name.replace(/^pt(_BR)?$/i, 'pt-BR').replace(/^en[-_].*/i, 'en'),
    LANGUAGES,
  );
}

function commandLocale({ language, say }: Locale, options: OptionTable): Locale {
  return createLocale(language, (field) => {
    if (!Object.hasOwn(options, field)) return field;
    const { label } = options[field];
    return label ? say(...label) : `--${flagName(field)}`;
  });
}

function print(report: Report, warnings: string[] = []): Promise<void> {
  return write(renderReport(report, warnings, terminalOf('stdout')));
}

/** A line that names no command: the version, the main help, or a mistake. */
async function withoutCommand(argv: string[], locale: Locale): Promise<void> {
  if (argv[0] === '--version') {
    const manifest = readFileSync(new URL('../../package.json', import.meta.url), 'utf8');
    return write(`${(JSON.parse(manifest) as { version: string }).version}\n`);
  }
  const family = NAMES.filter((name) => name.startsWith(`${argv[0]} `));
  if (argv.length > 0 && !(argv.includes('--help') && (family.length > 0 || argv.length === 1))) {
    const token = argv.slice(0, family.length > 0 ? 2 : 1).join(' ');
    throw inputError('command-unknown', { token, choices: family.length > 0 ? family : NAMES });
  }
  await print((await import('./help.js')).mainHelp(locale));
}

/** Tells of bad input, and gives the exit code for it. */
async function refuse(error: unknown, locale: Locale): Promise<number> {
  if (!(error instanceof FichaError)) throw error;
  const [sentence] = await sentences([error], locale);
  process.stderr.write(`${paragraph(sentence, terminalOf('stderr'), RED)}\n`);
  return 2;
}

async function runCommand<Options, Result extends { warnings: Warning[] }, View, Estimate>(
  name: string,
  command: Calculator<Options, Result, View, Estimate>,
  argv: string[],
  plainLocale: Locale,
): Promise<number> {
  const flags = { ...command.OPTIONS, ...COMMON_FLAGS };
  const locale = commandLocale(plainLocale, command.OPTIONS);
  try {
    if (argv.includes('--help')) {
      await print((await import('./help.js')).commandHelp(name, command.HELP, flags, locale));
      return 0;
    }
    const typed = parseCommandLine(argv, flags, name);
    if (typed.has('lang')) throw inputError('flag-repeated', { token: '--lang' });
    const json = typed.delete('json');
    const host = terminalHost(
      (estimate: Estimate) => command.showEstimate?.(estimate, locale) ?? '',
    );
    const args = new Arguments(typed, (file, maxBytes) => readTextFile(host, file, maxBytes));
    const options = await command.read(args);
    const view = command.readView?.(args, options);
    const result = withWarnings(await command.run(options, host), args);
    showProgress(1, '');
    if (json) await write(`${JSON.stringify(result, null, 2)}\n`);
    else {
      const warnings = await sentences(result.warnings, locale);
      await print(
        command.report(result, locale, view),
        warnings.map((text) => locale.say('Warning: ', 'Atenção: ') + text),
      );
    }
    return 0;
  } catch (error) {
    showProgress(1, '');
    return refuse(error, locale);
  }
}

async function runCalculator<Name extends CalculatorName>(
  name: Name,
  argv: string[],
  locale: Locale,
): Promise<number> {
  return runCommand(name, await CALCULATORS[name](), argv, locale);
}

export async function main(line: readonly string[]): Promise<number> {
  const argv = line.map((word) => (word === '-h' ? '--help' : word));
  let locale = createLocale(systemLanguage());
  try {
    locale = createLocale(takeLanguage(argv) ?? locale.language);
    if (argv[0] === 'help') argv.splice(0, Infinity, ...argv.slice(1), '--help');
    const name = NAMES.findLast((name) => name.split(' ').every((word, at) => argv[at] === word));
    if (name === undefined) {
      await withoutCommand(argv, locale);
      return 0;
    }
    const rest = argv.slice(name.split(' ').length);
    if (isCalculator(name)) return await runCalculator(name, rest, locale);
    return await runCommand(name, await import('./serve.js'), rest, locale);
  } catch (error) {
    return refuse(error, locale);
  }
}
