// What decisions are judged by: each tournament's prizes and field, and how deep a stack counts.
import { useState, type ReactElement } from 'react';
import { events } from '../../../src/calculators/results/figures-report.js';
import { tournamentKey } from '../../../src/review/hands/rows.js';
import type { TournamentOutcome } from '../../../src/review/hands/tournaments.js';
import { pick, type Inputs } from '../../app/address.js';
import { useLocale } from '../../app/language.js';
import type { Revert } from '../../play/timeline.js';
import { showDay } from '../../play/words.js';
import { hands } from '../../store/hands/client.js';
import { hasPrizes, MONEY_INPUTS } from '../../store/hands/money-inputs.js';
import { stakesIn } from '../../store/hands/stakes.js';
import { FieldSetting } from '../../tournament/hand/FieldSetting.js';
import { fromInputs, toInputs } from '../../tournament/link.js';
import type { Tournament } from '../../tournament/model.js';
import { PrizesSetting } from '../../tournament/PrizesSetting.js';
import { Button } from '../../ui/Button.js';
import { Message, PercentField, Select, TextField } from '../../ui/fields.js';
import { Setting } from '../../ui/Overlay.js';
import { toast } from '../../ui/Toast.js';
import { tournamentName } from './breakdowns.js';
import { inputsFor, LABELS, timeline, useAsked, type HandsForm } from './model.js';

const MOST_OFFERED = 300;
/** The currency is the tournament's own. */
const EDITED = MONEY_INPUTS.filter((name) => name !== 'currency');

const keyOf = ({ site, id }: TournamentOutcome): string => tournamentKey(site, id);

interface MoneyProps {
  inputs: Inputs;
  currency: string;
  onChange: (inputs: Inputs) => void;
}

/** It keeps what is being typed, which inputs cannot always hold, until they change from outside. */
function MoneySettings({ inputs, currency, onChange }: MoneyProps): ReactElement {
  const { say } = useLocale();
  const given = JSON.stringify(inputs);
  const stateOf = (): { table: Tournament; progressive?: string } => ({
    table: fromInputs(inputs),
    progressive: inputs.progressive,
  });
  const [held, hold] = useState(() => ({ ...stateOf(), seen: given, sent: [given] }));
  if (given !== held.seen)
    hold(
      held.sent.includes(given)
        ? { ...held, seen: given, sent: held.sent.slice(held.sent.indexOf(given) + 1) }
        : { ...stateOf(), seen: given, sent: [] },
    );
  const { table, progressive } = held;

  function change(changes: Partial<Tournament>, share = progressive): void {
    const next = { ...table, ...changes };
    const written = pick({ ...toInputs(next), progressive: share }, EDITED);
    hold({
      ...held,
      table: next,
      progressive: share,
      sent: [...held.sent.filter((one) => one !== given), JSON.stringify(written)],
    });
    onChange(written);
  }

  return (
    <>
      <PrizesSetting
        value={table.prizes}
        currency={currency}
        onChange={(prizes) => change({ prizes })}
      />
      <FieldSetting value={table.field} onChange={(field) => change({ field })} />
      <Setting
        title="Bounties"
        value={
          progressive &&
          say(`Bounties, ${progressive} progressive`, `Bounties, ${progressive} progressivo`)
        }
        onClear={() => change({}, '')}
      >
        <PercentField
          label={say('Progressive share', 'Parte progressiva')}
          value={progressive}
          onChange={(share) => change({}, share)}
          hint={say(
            'Counts the bounties that the hands show, with prizes in money: 50 in most progressive knockouts, 0 in plain ones.',
            'Conta os bounties que as mãos mostram, com prêmios em dinheiro: 50 na maioria dos PKOs, 0 nos knockouts simples.',
          )}
          autoFocus
        />
      </Setting>
    </>
  );
}

interface Props {
  form: HandsForm;
  /** Those that the filters keep. */
  tournaments: TournamentOutcome[];
  onFault: (error: unknown) => void;
}

async function remember(link: Inputs, keys: string[], inputs: Inputs | undefined): Promise<Revert> {
  const changed = await hands().rememberPrizes(link, keys, inputs, inputs ? 'unknown' : 'all');
  return undoOf(link, changed, inputs);
}

const undoOf =
  (link: Inputs, keys: string[], inputs: Inputs | undefined): Revert =>
  async () => {
    await hands().rememberPrizes(link, keys, undefined, 'all');
    return () => remember(link, keys, inputs);
  };

/** One tournament's, which are remembered as they are typed. */
function OwnMoney({
  form,
  event,
  onFault,
}: Omit<Props, 'tournaments'> & { event: TournamentOutcome }): ReactElement | null {
  const link = inputsFor('hands', form.texts);
  const { shown } = useAsked(
    async (asked, key) => ({ key, own: await hands().prizesOf(asked, key) }),
    link,
    keyOf(event),
  );
  if (shown?.result.key !== keyOf(event)) return null;
  return (
    <MoneySettings
      key={keyOf(event)}
      inputs={pick(shown.result.own ?? form.texts, EDITED)}
      currency={event.currency ?? ''}
      onChange={(inputs) =>
        void hands()
          .rememberPrizes(link, [keyOf(event)], inputs, 'all')
          .catch(onFault)
      }
    />
  );
}

function LimitsSetting({ form }: Pick<Props, 'form'>): ReactElement {
  const { say } = useLocale();
  const { maxStack, maxSpots } = form.texts;
  const fault = form.fault('maxStack', 'maxSpots');
  const latest = maxSpots ? say(`, the last ${maxSpots}`, `, as últimas ${maxSpots}`) : '';
  return (
    <Setting
      title={say('Limits', 'Limites')}
      value={`${say('Up to', 'Até')} ${maxStack || '15'} bb${latest}`}
      fault={Boolean(fault)}
      onClear={() => form.change({ maxStack: '', maxSpots: '' })}
    >
      <div className="fields">
        <TextField {...form.field('maxStack')} inputMode="decimal" unit="bb" placeholder="15" />
        <TextField
          {...form.field('maxSpots')}
          inputMode="numeric"
          placeholder={say('All', 'Todas')}
        />
      </div>
      <Message
        fault={fault}
        hint={say(
          'The latest decisions are judged first.',
          'As decisões mais recentes são avaliadas primeiro.',
        )}
      />
    </Setting>
  );
}

export function JudgingSettings({ form, tournaments, onFault }: Props): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const { texts } = form;
  const played = tournaments.filter((event) => event.hands > 0);
  const only = texts.tournament && played.length === 1 ? played[0] : undefined;
  const currencies = [...new Set(played.map(({ currency }) => currency ?? ''))];
  const draft = pick(texts, EDITED);
  const all = say('All tournaments', 'Todos os torneios');
  const changeDraft = (inputs: Inputs): void =>
    form.change(Object.fromEntries(EDITED.map((name) => [name, inputs[name]])));

  async function rememberDraft(): Promise<void> {
    const link = inputsFor('hands', texts);
    const keys = await hands().rememberPrizes(link, played.map(keyOf), draft, 'unknown');
    changeDraft({});
    timeline.add(undoOf(link, keys, draft));
    toast(`${say('Remembered for', 'Guardados para')} ${events(keys.length, locale)}`);
  }

  if (played.length === 0)
    return (
      <div className="chips">
        <LimitsSetting form={form} />
      </div>
    );
  return (
    <>
      <div className="chips">
        <Setting title={say(...LABELS.tournament)} value={only ? tournamentName(only) : all}>
          <Select
            {...form.field('tournament')}
            choices={[
              ['', all],
              ...played
                .slice(-MOST_OFFERED)
                .reverse()
                .map((event): [string, string] => [
                  event.id,
                  `${tournamentName(event)}, ${showDay(event.time, locale)}`,
                ]),
            ]}
          />
        </Setting>
        {only ? (
          <OwnMoney {...{ form, onFault }} event={only} />
        ) : (
          <MoneySettings
            inputs={draft}
            currency={currencies.length === 1 ? currencies[0] : ''}
            onChange={changeDraft}
          />
        )}
        <LimitsSetting form={form} />
        {!only && hasPrizes(draft) && (
          <Button
            label={say('Remember these prizes', 'Guardar estes prêmios')}
            isDisabled={!stakesIn(draft)}
            onPress={() => void rememberDraft().catch(onFault)}
          />
        )}
      </div>
      <p className="hint">
        {only
          ? say(
              'What you enter is remembered for this tournament.',
              'O que você informar fica guardado para este torneio.',
            )
          : say(
              'Prizes given here stand in for every tournament in view that has none of its own. Choose one tournament to see or set its prizes.',
              'Prêmios informados aqui valem para todo torneio à vista que não tenha os seus. Escolha um torneio para ver ou definir os prêmios dele.',
            )}
      </p>
    </>
  );
}
