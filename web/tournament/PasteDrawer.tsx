import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { parseAmount } from '../../src/base/amounts.js';
import { parseBlinds } from '../../src/calculators/shared/blind-options.js';
import type { Paste } from '../../src/calculators/shared/paste.js';
import type { Phrase } from '../../src/i18n/locale.js';
import { sentences } from '../../src/i18n/sentences.js';
import type { Inputs } from '../app/address.js';
import { useLocale } from '../app/language.js';
import { sharedWorker } from '../calculator/client.js';
import { problemOf, withLabels, type Problem } from '../calculator/problem.js';
import { same } from '../controls/fields.js';
import { FileDrop } from '../controls/FileDrop.js';
import { AS_TYPED, Labelled } from '../controls/Labelled.js';
import { Icon } from '../views/Icon.js';
import { filledFrom } from './table.js';

/** The reader's options. Each is shown once a message has spoken of it. */
const CHOICES: Record<string, Phrase> = {
  column: ['Column of stacks', 'Coluna de stacks'],
  prizeColumn: ['Column of prizes', 'Coluna de prêmios'],
  pick: ['Structure', 'Estrutura'],
  pool: ['Prize pool', 'Premiação total'],
};
const CHOICE_BY_CODE: Inputs = { 'structure-unclear': 'pick', 'prizes-need-pool': 'pool' };
/** The page says these itself, once its fields are filled. */
const SAID_LATER = ['prizes-in-percent', 'prize-percent-total'];

const TEXTS = {
  stacks: {
    label: ['Paste the players', 'Cole os jogadores'],
    example: [
      'Ana 52,000\nBia 31k\n\nPrizes\n1st 1,200',
      'Ana 52.000\nBia 31k\n\nPrêmios\n1º 1.200',
    ],
    hint: [
      'From a lobby, a spreadsheet or a chat. Prizes may follow.',
      'De um lobby, planilha ou chat. Os prêmios podem vir junto.',
    ],
  },
  prizes: {
    label: ['Paste the prizes', 'Cole os prêmios'],
    example: ['1st $1,200\n2nd $750\n3rd-9th $210', '1º R$ 1.200\n2º R$ 750\n3º-9º R$ 210'],
    hint: [
      'From a lobby or a spreadsheet, or a structure file of HRC.',
      'De um lobby ou planilha, ou um arquivo de estrutura do HRC.',
    ],
  },
} satisfies Record<string, Record<string, Phrase>>;

/** A text area lays out all its text at once, so a longer paste is held as a file, marked as UTF-8. */
const LONGEST_SHOWN = 30_000;

type Outcome = { paste: Paste; warnings: string[] } | { problem: Problem };

function choicesNamedBy(outcome: Outcome): unknown[] {
  if ('paste' in outcome) return outcome.paste.warnings.map(({ details }) => details.field);
  return [CHOICE_BY_CODE[outcome.problem.code ?? ''] ?? outcome.problem.field];
}

interface Props {
  kind: keyof typeof TEXTS;
  /** What was pasted into a row, if that opened the drawer. */
  pasted: string;
  /** For stacks that are given in big blinds. */
  blinds?: string;
  change: (changes: Inputs) => void;
  close: () => void;
}

/** Reads a pasted table or a file into the page's fields. What cannot be read changes nothing. */
export function PasteDrawer({ kind, pasted, blinds, change, close }: Props): ReactElement {
  const locale = useLocale();
  const { say, number, list } = locale;
  const held = (text: string): string | File =>
    text.length > LONGEST_SHOWN
      ? new File(['\ufeff', text], say('Pasted text', 'Texto colado'))
      : text;
  const [source, setSource] = useState(() => held(pasted));
  const [choices, setChoices] = useState<Inputs>({});
  const [offered, setOffered] = useState<unknown[]>([]);
  const [outcome, setOutcome] = useState<Outcome>();

  const read = useEffectEvent(async (from: string | File): Promise<Outcome> => {
    const labels = Object.entries(CHOICES).map(([name, label]): [string, Phrase] => [
      name,
      same(`"${say(...label)}"`),
    ]);
    const named = withLabels(locale, {
      ...Object.fromEntries(labels),
      stacks: same('Stacks'),
      prizes: ['Prizes', 'Prêmios'],
      blinds: same('Blinds'),
    });
    const { column, prizeColumn, pick, pool } = choices;
    try {
      const options = {
        kind,
        source: typeof from === 'string' ? { text: from } : { file: from.name },
        column: column || undefined,
        prizeColumn: prizeColumn || undefined,
        pick: pick || undefined,
        pool: pool ? parseAmount(pool, 'pool') : undefined,
        bigBlind:
          blinds && /\d.*\/.*\d/.test(blinds) ? parseBlinds(blinds, 'blinds')[1] : undefined,
      };
      const paste = await sharedWorker.run({
        name: 'paste',
        options,
        files: typeof from === 'string' ? [] : [from],
      });
      return { paste, warnings: await sentences(paste.warnings, named) };
    } catch (error) {
      return { problem: await problemOf(error, named) };
    }
  });
  const show = useEffectEvent((latest: Outcome) => {
    setOutcome(latest);
    setOffered((before) => [...new Set([...before, ...choicesNamedBy(latest)])]);
    if (!('paste' in latest)) return;
    const { pool } = choices;
    change({ ...filledFrom(latest.paste, locale), ...(pool && { pool }) });
  });
  useEffect(() => {
    if (typeof source === 'string' && !source.trim()) return undefined;
    let current = true;
    void read(source).then((latest) => current && show(latest));
    return () => void (current = false);
  }, [source, choices]);

  /** Columns that were chosen for one table say nothing of the next. */
  function replaceSource(next: string | File): void {
    if (typeof next !== 'string' || typeof source !== 'string' || next === '') {
      setChoices({});
      setOffered([]);
      setOutcome(undefined);
    }
    setSource(next);
  }

  const answer = outcome && 'paste' in outcome ? outcome : undefined;
  const counted = (items: unknown[] | undefined, one: Phrase, many: Phrase): string[] =>
    items ? [`${number(items.length)} ${say(...(items.length === 1 ? one : many))}`] : [];
  const found = answer && [
    ...counted(answer.paste.stacks, ['player', 'jogador'], ['players', 'jogadores']),
    ...counted(answer.paste.prizes, ['prize', 'prêmio'], ['prizes', 'prêmios']),
  ];
  const texts = TEXTS[kind];

  return (
    <div className="drawer stack paste" onKeyDown={({ key }) => key === 'Escape' && close()}>
      <Labelled
        label={say(...texts.label)}
        hint={say(...texts.hint)}
        error={outcome && 'problem' in outcome ? outcome.problem.message : undefined}
      >
        {(links) => (
          <textarea
            {...links}
            {...AS_TYPED}
            autoFocus
            rows={5}
            wrap="off"
            placeholder={say(...texts.example)}
            value={typeof source === 'string' ? source : ''}
            onChange={({ target }) => replaceSource(target.value)}
            onPaste={(event) => {
              const file = held(event.clipboardData.getData('text'));
              if (typeof file === 'string') return;
              event.preventDefault();
              replaceSource(file);
            }}
          />
        )}
      </Labelled>
      {Object.entries(CHOICES).map(
        ([name, label]) =>
          offered.includes(name) && (
            <Labelled key={name} label={say(...label)}>
              {(links) => (
                <input
                  {...links}
                  {...AS_TYPED}
                  value={choices[name] ?? ''}
                  onChange={({ target }) => setChoices({ ...choices, [name]: target.value })}
                />
              )}
            </Labelled>
          ),
      )}
      <Labelled label={say('Or a file', 'Ou um arquivo')}>
        {(links) => (
          <FileDrop
            {...links}
            files={typeof source === 'string' ? [] : [source]}
            onFiles={([file]) => replaceSource(file)}
          />
        )}
      </Labelled>
      {answer?.warnings.map(
        (warning, at) =>
          !SAID_LATER.includes(answer.paste.warnings[at].code) && (
            <p key={at} className="notice">
              <Icon name="warning" label={say('Warning', 'Atenção')} />
              {warning}
            </p>
          ),
      )}
      <div className="row spread">
        <p role="status" className="row found">
          {found && <Icon name="check" />}
          {found && `${say('Filled in', 'Preenchido')}: ${list(found)}`}
        </p>
        <button className={found && 'accent'} onClick={close}>
          {found ? say('Done', 'Pronto') : say('Close', 'Fechar')}
        </button>
      </div>
    </div>
  );
}
