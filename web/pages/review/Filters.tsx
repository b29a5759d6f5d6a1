// The chips that choose hands.
import type { ReactElement } from 'react';
import { GAME_TITLES } from '../../../src/calculators/review/parts.js';
import { SITE_NAMES } from '../../../src/i18n/histories.js';
import type { Locale } from '../../../src/i18n/locale.js';
import { POSITION_GROUPS } from '../../../src/tournament/table/positions.js';
import { useLocale } from '../../app/language.js';
import { moneyIn } from '../../page/currency.js';
import { linesOf } from '../../page/typed.js';
import { briefMoney, showDay } from '../../play/words.js';
import type { Overview } from '../../store/hands/overview.js';
import type { Play } from '../../store/hands/question.js';
import { Button } from '../../ui/Button.js';
import { Message, TextField } from '../../ui/fields.js';
import { Setting } from '../../ui/Overlay.js';
import { LABELS, type HandsForm } from './model.js';

interface Props {
  form: HandsForm;
  overview?: Overview;
  play?: Play;
}

type Listed = 'site' | 'game' | 'stake' | 'position';
type Choice = [value: string, label: string];

const chosenIn = ({ texts }: HandsForm, name: Listed): string[] =>
  linesOf(texts[name]).filter(Boolean);

const labelsOf = (form: HandsForm, name: Listed, choices: Choice[]): string[] =>
  chosenIn(form, name).map((value) => new Map(choices).get(value) ?? value);

/** Any of several, with those of a link that these hands do not have. */
function Choices({
  form,
  name,
  choices,
}: {
  form: HandsForm;
  name: Listed;
  choices: Choice[];
}): ReactElement {
  const { say } = useLocale();
  const chosen = chosenIn(form, name);
  const label = say(...LABELS[name]);
  const all = new Map([
    ...choices,
    ...chosen.map((value): Choice => [value, new Map(choices).get(value) ?? value]),
  ]);
  function toggle(value: string): void {
    const next = chosen.includes(value)
      ? chosen.filter((one) => one !== value)
      : [...chosen, value];
    form.change({ [name]: next.join('\n') });
  }
  return (
    <div className="field" role="group" aria-label={label}>
      <span className="muted small">{label}</span>
      <div className="filter-choices">
        {[...all].map(([value, text]) => (
          <button
            key={value}
            className="chip"
            aria-pressed={chosen.includes(value)}
            onClick={() => toggle(value)}
          >
            {text}
          </button>
        ))}
      </div>
    </div>
  );
}

function showDates({ from, to }: HandsForm['texts'], locale: Locale): string {
  const { say } = locale;
  const [first, last] = [showDay(from ?? null, locale), showDay(to ?? null, locale)];
  if (from && to) return from === to ? first : `${first} ${say('to', 'a')} ${last}`;
  if (from) return `${say('From', 'Desde')} ${first}`;
  return to ? `${say('Up to', 'Até')} ${last}` : say('All dates', 'Todas as datas');
}

function daysAgo(days: number): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - days))
    .toISOString()
    .slice(0, 10);
}

export function DatesSetting({ form }: Props): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const fault = form.fault('from', 'to');
  const since = (label: string, from: () => string): ReactElement => (
    <Button label={label} onPress={() => form.change({ from: from(), to: '' })} />
  );
  return (
    <Setting
      title={say('Dates', 'Datas')}
      value={showDates(form.texts, locale)}
      fault={Boolean(fault)}
      onClear={() => form.change({ from: '', to: '' })}
    >
      <div className="row wrap">
        {since(say('Today', 'Hoje'), () => daysAgo(0))}
        {since(say('7 days', '7 dias'), () => daysAgo(6))}
        {since(say('30 days', '30 dias'), () => daysAgo(29))}
        {since(say('This year', 'Este ano'), () => `${daysAgo(0).slice(0, 4)}-01-01`)}
      </div>
      <div className="fields">
        <TextField {...form.field('from')} type="date" max="9999-12-31" />
        <TextField {...form.field('to')} type="date" max="9999-12-31" />
      </div>
      <Message
        fault={fault}
        hint={say(
          "By the site's clock. A tournament belongs to the day on which it began.",
          'Pelo relógio do site. Um torneio pertence ao dia em que começou.',
        )}
      />
    </Setting>
  );
}

export function FilterSetting({ form, overview, play }: Props): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const { hand, tournament } = form.texts;
  const isCash = play?.kind !== 'tournament';
  const money = moneyIn(play?.currency ?? null, locale);
  const amounts = (isCash ? overview?.choices.blinds : overview?.choices.buyIns) ?? [];
  const choices: Record<Listed, Choice[]> = {
    stake: amounts.map((amount) => [
      String(amount),
      `${isCash ? 'BB' : 'Buy-in'} ${briefMoney(money, amount)}`,
    ]),
    site: (overview?.sites ?? []).map(({ site }) => [site, SITE_NAMES[site]]),
    game: (overview?.choices.games ?? []).map((game) => [game, GAME_TITLES[game]]),
    position: POSITION_GROUPS.map((position) => [position, position]),
  };
  const names = ['stake', 'site', 'game', 'position'] as const;
  const parts = [
    ...names.map((name) => labelsOf(form, name, choices[name]).join(', ')),
    hand,
    tournament && `${say(...LABELS.tournament)} ${tournament}`,
  ];
  const fault = form.fault(...names, 'hand');
  return (
    <Setting
      title={say('Filter', 'Filtrar')}
      value={parts.filter(Boolean).join(' · ')}
      fault={Boolean(fault)}
      width={440}
      onClear={() =>
        form.change({ stake: '', site: '', game: '', position: '', hand: '', tournament: '' })
      }
    >
      {names.map(
        (name) =>
          (choices[name].length > 1 || form.texts[name]) && (
            <Choices key={name} {...{ form, name }} choices={choices[name]} />
          ),
      )}
      <div className="fields">
        <TextField {...form.field('hand')} placeholder="TT+, AQ+" />
        {(!isCash || tournament) && (
          <TextField
            {...form.field('tournament')}
            placeholder={say('Its number', 'O número dele')}
          />
        )}
      </div>
      <Message
        fault={fault}
        hint={say('With none chosen, all count.', 'Sem nada escolhido, tudo conta.')}
      />
    </Setting>
  );
}
