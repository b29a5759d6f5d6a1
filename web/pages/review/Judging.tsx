// What judging push/fold decisions takes: the prizes, and who else was left.
import type { ReactElement } from 'react';
import type { Warning } from '../../../src/base/error.js';
import { SITE_NAMES } from '../../../src/i18n/histories.js';
import type { TournamentReview } from '../../../src/review/hands/tournaments.js';
import { useLocale } from '../../app/language.js';
import type { Status } from '../../page/answer.js';
import { isTyping, type PageState } from '../../page/usePage.js';
import { Warnings } from '../../page/Verdict.js';
import { withWarnings } from '../../play/form.js';
import { showDay } from '../../play/words.js';
import { FieldSetting } from '../../tournament/hand/FieldSetting.js';
import type { Tournament } from '../../tournament/model.js';
import { rowsInForce } from '../../tournament/prizes.js';
import { withForm } from '../../tournament/prizes-link.js';
import { PrizesSetting } from '../../tournament/PrizesSetting.js';
import { Message, PercentField, Select, TextField, Toggle } from '../../ui/fields.js';
import { Setting } from '../../ui/Overlay.js';
import { judgedAmong, listedPrizes, prizeCurrency } from './links.js';
import { EXAMPLE_PRIZES, judgingPrompt, LABELS, type HandsForm, type HandsState } from './model.js';

interface Props {
  page: PageState<HandsState>;
  form: HandsForm;
  status: Status;
  /** Those in the files. */
  tournaments: TournamentReview[];
}

const MOST_OFFERED = 300;

/** These go under the settings that bring them about, which they would otherwise move. */
export const isAboutJudging = ({ code }: Warning): boolean =>
  /^(spots|field|prizes|pool|bounties-not)-/.test(code);

/** Choosing a tournament whose summary lists its prizes also fills them in. */
function TournamentSetting({ page, form, tournaments }: Props): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const { tournament } = form.texts;
  const latest = tournaments
    .filter(({ hands }) => hands > 0)
    .slice(-MOST_OFFERED)
    .reverse();
  const all = say('All tournaments', 'Todos os torneios');
  function choose(id: string): void {
    const listed = latest.find((event) => event.id === id)?.prizes;
    page.set(({ texts, table, ...state }) => ({
      ...state,
      texts: { ...texts, tournament: id },
      table: listed ? { ...table, prizes: withForm(table.prizes, listedPrizes(listed)) } : table,
    }));
  }
  return (
    <Setting
      title={say(...LABELS.tournament)}
      value={tournament ? `${say(...LABELS.tournament)} ${tournament}` : all}
      fault={Boolean(form.fault('tournament'))}
    >
      <Select
        {...form.field('tournament')}
        onChange={choose}
        choices={[
          ['', all],
          ...latest.map(({ site, id, time }): [string, string] => [
            id,
            `${SITE_NAMES[site]} ${id}, ${showDay(time, locale)}`,
          ]),
        ]}
      />
      <Message
        fault={form.fault('tournament')}
        hint={say(
          'The one that the prizes are for. If its summary lists them, they are filled in.',
          'Aquele a que os prêmios se referem. Se o resumo dele os lista, eles são preenchidos.',
        )}
      />
    </Setting>
  );
}

function LimitSettings({ form }: Props): ReactElement {
  const { say } = useLocale();
  const { progressive, maxStack, maxSpots } = form.texts;
  const [stack, spots] = [maxStack || '15', maxSpots || '100'];
  return (
    <>
      <Setting
        title="Bounties"
        value={
          progressive &&
          say(`Bounties, ${progressive} progressive`, `Bounties, ${progressive} progressivo`)
        }
        fault={Boolean(form.fault('progressive'))}
        onClear={() => form.change({ progressive: '' })}
      >
        <PercentField {...form.field('progressive')} autoFocus />
        <Message
          fault={form.fault('progressive')}
          hint={say(
            'Counts the bounties: 50 in most progressive knockouts, 0 in plain ones.',
            'Conta os bounties: 50 na maioria dos PKOs, 0 nos knockouts simples.',
          )}
        />
      </Setting>
      <Setting
        title={say('Limits', 'Limites')}
        value={say(`Up to ${stack} bb, the last ${spots}`, `Até ${stack} bb, as últimas ${spots}`)}
        fault={Boolean(form.fault('maxStack', 'maxSpots'))}
        onClear={() => form.change({ maxStack: '', maxSpots: '' })}
      >
        <div className="fields">
          <TextField {...form.field('maxStack')} inputMode="decimal" unit="bb" placeholder="15" />
          <TextField {...form.field('maxSpots')} inputMode="numeric" placeholder="100" />
        </div>
        <Message
          fault={form.fault('maxStack', 'maxSpots')}
          hint={say(
            'The latest decisions are judged first.',
            'As decisões mais recentes são avaliadas primeiro.',
          )}
        />
      </Setting>
    </>
  );
}

export function Judging(props: Props): ReactElement {
  const { say, percent } = useLocale();
  const { page, status, tournaments } = props;
  const { texts, table, files } = page.state;
  const prompt = judgingPrompt(page.state);
  const changeTable = (changes: Partial<Tournament>): void =>
    page.set(
      (state) => ({ ...state, table: { ...state.table, ...changes } }),
      isTyping() ? Object.keys(changes).join() : '',
    );
  function toggle(on: boolean): void {
    const fills =
      on &&
      files.length === 0 &&
      table.prizes.form === 'amounts' &&
      rowsInForce(table.prizes).length === 0;
    page.change({
      texts: { ...texts, judge: on ? '1' : '' },
      table: fills ? { ...table, prizes: EXAMPLE_PRIZES } : table,
    });
  }
  const done = status.progress ? ` ${percent(status.progress.done, 0)}` : '';
  const hint = !texts.judge
    ? say(
        'Sets your short-stack pushes, calls and folds against the equilibrium. It needs the prizes.',
        'Compara seus pushes, calls e folds de stack curto com o equilíbrio. Precisa dos prêmios.',
      )
    : prompt
      ? say(...prompt)
      : (status.problem?.message ?? (status.busy && say('Working…', 'Calculando…') + done));
  return (
    <>
      <Toggle label={say(...LABELS.judge)} value={Boolean(texts.judge)} onChange={toggle} />
      {texts.judge && (
        <div className="chips">
          <TournamentSetting {...props} />
          <PrizesSetting
            value={table.prizes}
            currency={prizeCurrency(table.prizes, judgedAmong(tournaments, texts.tournament))}
            onChange={(prizes) => changeTable({ prizes })}
          />
          <FieldSetting
            value={table.field}
            status={status}
            onChange={(field) => changeTable({ field })}
          />
          <LimitSettings {...props} />
        </div>
      )}
      <p className="hint judging-hint">{hint}</p>
      <Warnings status={withWarnings(status, isAboutJudging)} />
    </>
  );
}
