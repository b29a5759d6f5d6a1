import { useState, type ReactElement } from 'react';
import type { Paste, PasteOptions } from '../../../src/calculators/shared/paste.js';
import type { Locale, Phrase } from '../../../src/i18n/locale.js';
import { useLocale } from '../../app/language.js';
import { Button, Segments } from '../../ui/Button.js';
import { classes } from '../../ui/classes.js';
import { Select, TextArea } from '../../ui/fields.js';
import { FileDrop } from '../../ui/FileDrop.js';
import { Sheet } from '../../ui/Overlay.js';
import { AmountField } from '../AmountField.js';
import { LABELS } from '../inputs.js';
import { tournamentStore } from '../store.js';
import { likelyBounty, type HeadBounty } from './apply.js';
import { Preview } from './Preview.js';
import { CHOICE_LABELS, useReading, type ChoiceName, type Request } from './useReading.js';
import './paste.css';

const TEXTS = {
  stacks: {
    title: ['Paste a table or a hand', 'Colar uma mesa ou mão'],
    example: ['Ana 52,000\nBia 31k\nPrizes\n1st 1,200', 'Ana 52.000\nBia 31k\nPrêmios\n1º 1.200'],
    hint: [
      'Paste stacks and prizes from a lobby, a spreadsheet or a chat, or a whole hand history. What was understood shows here before anything changes.',
      'Cole stacks e prêmios de um lobby, planilha ou chat, ou um histórico de mão inteiro. O que foi entendido aparece aqui antes de qualquer mudança.',
    ],
  },
  prizes: {
    title: ['Paste the prizes', 'Colar os prêmios'],
    example: ['1st $1,200\n2nd $750\n3rd-9th $210', '1º R$ 1.200\n2º R$ 750\n3º-9º R$ 210'],
    hint: [
      'Paste them from a lobby or a spreadsheet, or choose a structure file of HRC. What was understood shows here before anything changes.',
      'Cole de um lobby ou planilha, ou escolha um arquivo de estrutura do HRC. O que foi entendido aparece aqui antes de qualquer mudança.',
    ],
  },
} satisfies Record<string, Record<string, Phrase>>;

const CHOICES: ChoiceName[] = ['column', 'prizeColumn', 'pick'];

/** A text area lays out all its text at once, so a longer paste is held as a file, marked as UTF-8. */
const LONGEST_SHOWN = 30_000;

function whatIsReplaced({ hand, stacks, prizes }: Paste, { say }: Locale): string | undefined {
  if (hand) return say('Replace the table', 'Substituir a mesa');
  if (stacks && prizes) return say('Replace players and prizes', 'Substituir jogadores e prêmios');
  if (stacks) return say('Replace the players', 'Substituir os jogadores');
  return prizes && say('Replace the prizes', 'Substituir os prêmios');
}

export interface PasteSheetProps {
  kind: PasteOptions['kind'];
  /** What was pasted into the page, if that opened the sheet. */
  text: string;
  onUse: (paste: Paste, bounty?: HeadBounty) => void;
  onClose: () => void;
}

/** Nothing changes until its one button is pressed. */
export function PasteSheet({ kind, text, onUse, onClose }: PasteSheetProps): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const held = (typed: string): string | File =>
    typed.length > LONGEST_SHOWN
      ? new File(['\ufeff', typed], say('Pasted text', 'Texto colado'))
      : typed;
  const [request, setRequest] = useState<Request>(() => ({ kind, source: held(text) }));
  const [chosenBounty, setBounty] = useState<HeadBounty>();
  const reading = useReading(request);
  const { source } = request;
  const { paste, offers = {} } = reading ?? {};
  const busy = reading
    ? reading.request !== request
    : typeof source !== 'string' || source.trim() !== '';
  const action = paste && whatIsReplaced(paste, locale);
  const bounty = paste?.hand?.seats.some((seat) => seat.bounty > 0)
    ? (chosenBounty ?? likelyBounty(tournamentStore.get(), paste.hand))
    : undefined;

  function choice(name: ChoiceName): ReactElement | undefined {
    const listed = offers[name]?.map((label): [string, string] => [label.split(' ')[0], label]);
    const open = paste ? say('Automatic', 'Automática') : say('Choose…', 'Escolha…');
    return (
      listed && (
        <Select
          key={name}
          label={say(...CHOICE_LABELS[name])}
          choices={[['', open], ...listed]}
          value={request[name]}
          onChange={(chosen) => setRequest({ ...request, [name]: chosen || undefined })}
        />
      )
    );
  }

  return (
    <Sheet
      isOpen
      onOpenChange={onClose}
      title={say(...TEXTS[kind].title)}
      closeLabel={say('Cancel', 'Cancelar')}
    >
      <div className="paste-source">
        <TextArea
          autoFocus
          hideLabel
          label={say('Text to read', 'Texto a ler')}
          rows={4}
          wrap="off"
          placeholder={say(...TEXTS[kind].example)}
          value={typeof source === 'string' ? source : ''}
          onChange={(typed) => setRequest({ kind, source: typed })}
          onPaste={(event) => {
            const file = held(event.clipboardData.getData('text'));
            if (typeof file === 'string') return;
            event.preventDefault();
            setRequest({ kind, source: file });
          }}
        />
        <FileDrop
          label={typeof source === 'string' ? say('Or a file', 'Ou um arquivo') : source.name}
          onFiles={([file]) => setRequest({ kind, source: file })}
        />
      </div>
      <section
        className={classes('paste-preview stack', busy && 'stale')}
        aria-label={say('What was understood', 'O que foi entendido')}
        aria-busy={busy}
        tabIndex={0}
      >
        <div className="fields">
          {CHOICES.map(choice)}
          {offers.pool && (
            <AmountField
              label={say(...LABELS.pool)}
              value={request.pool}
              onChange={(pool) => setRequest({ ...request, pool })}
            />
          )}
          {bounty && (
            <Segments<HeadBounty>
              label={say('Kind of bounty', 'Tipo de bounty')}
              choices={[
                ['knockout', say('Plain bounties', 'Bounty simples')],
                ['progressive', say('Progressive', 'Progressivo')],
              ]}
              value={bounty}
              onChange={setBounty}
            />
          )}
        </div>
        {!reading && <p className="muted">{say(...TEXTS[kind].hint)}</p>}
        {reading?.fault && (
          <p className="loss" role="status">
            {reading.fault}
          </p>
        )}
        {paste && <Preview paste={paste} warnings={reading?.warnings ?? []} />}
      </section>
      <Button
        look="primary"
        label={action ?? say('Replace', 'Substituir')}
        isDisabled={busy || !action}
        onPress={() => {
          if (paste) onUse(paste, bounty);
          onClose();
        }}
      />
    </Sheet>
  );
}
