// Answers a page's questions with the same commands as the terminal. For a long job it starts
// copies of itself, so that their code is downloaded once.
import { FichaError } from '../../src/base/error.js';
import { Arguments } from '../../src/commands/arguments.js';
import type { Command } from '../../src/commands/command.js';
import { MENUS } from '../../src/commands/menus/index.js';
import { createLocale, type Locale } from '../../src/i18n/locale.js';
import { sentences } from '../../src/i18n/sentences.js';
import { serveJobs } from '../../src/jobs/serve.js';
import { browserHost, JOB_WORKER, type Presenter } from './host.js';
import type { Outcome, Question, Reply } from './protocol.js';

const COMMANDS = new Map<string, { load: () => Promise<{ command: Pick<Command, 'run'> }> }>([
  ...MENUS.flatMap(({ commands }) => Object.entries(commands)),
  ['count-outs', { load: () => import('../pages/outs/count-command.js') }],
  ['read-table', { load: () => import('../tournament/read-table.js') }],
]);

/** Results are plain data, and a page parses a large one far sooner than it would take in a clone. */
const reply = (message: Reply): void => self.postMessage(JSON.stringify(message));

async function presenter(locale: Locale): Promise<Presenter> {
  const { explainProblem } = await import('../../src/i18n/explain.js');
  return ({ result, report }) => ({
    result,
    report: report(locale),
    warnings: result.warnings.map((warning) => explainProblem(warning, locale)),
  });
}

async function answer(question: Question): Promise<Outcome> {
  const { words, options, files, language, labels } = question;
  const locale = createLocale(language, (field) => labels[field] ?? field);
  try {
    const entry = COMMANDS.get(question.command);
    if (!entry) throw new Error(`No command "${question.command}"`);
    const { command } = await entry.load();
    const host = browserHost(
      files,
      (progress) => reply({ progress }),
      () => presenter(locale),
    );
    const args = new Arguments(words, new Map(Object.entries(options)), host);
    const { result, report } = await command.run(args, locale);
    const warnings = await sentences(result.warnings, locale);
    return { answer: { result, report: report(locale), warnings } };
  } catch (error) {
    if (!(error instanceof FichaError)) throw error;
    const [message] = await sentences([error], locale);
    const { field, seat } = error.details as { field?: string; seat?: number };
    return { problem: { message, code: error.code, field, seat, details: error.details } };
  }
}

if (self.name === JOB_WORKER) serveJobs(self);
else {
  self.addEventListener('message', ({ data }: MessageEvent<Question>) => {
    answer(data).then(reply, reportError);
  });
}
