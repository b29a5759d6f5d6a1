import { useMemo, useSyncExternalStore, type ReactElement } from 'react';
import {
  betsBlocks,
  moneySentence,
  paidPlayers,
} from '../../../src/calculators/equity/bets-report.js';
import { readBets } from '../../../src/calculators/equity/index.js';
import type { Phrase } from '../../../src/i18n/locale.js';
import type { EquityResult } from '../../../src/odds/equity-types.js';
import { narrowed } from '../../../src/report/table.js';
import { useLocale } from '../../app/language.js';
import { useRemembered } from '../../app/session.js';
import { answerHook, blames } from '../../page/answer.js';
import { Blocks } from '../../ui/Blocks.js';
import { Segments } from '../../ui/Button.js';
import { classes } from '../../ui/classes.js';
import { Message, TextField } from '../../ui/fields.js';
import { Notice } from '../../ui/Notice.js';
import { usePhone } from '../../ui/usePhone.js';
import { ask, LABELS, store, tabWorker, type State } from './model.js';
import { shortHand, shortNames } from './names.js';

const POT: Phrase = ['Antes and folded chips', 'Antes e fichas de folds'];

const usePots = answerHook({
  calculator: 'equity',
  labels: { ...LABELS, bets: ['Bets', 'Apostas'], pot: POT },
  worker: tabWorker,
  async ask({ spot, bets, pot }: State) {
    if (spot.players.some((_, at) => !bets[at]?.trim())) {
      return [
        'Enter all that each player has put in, to see side pots, running it twice and a fair cash-out.',
        'Informe tudo o que cada um pôs, para ver os potes paralelos, bater duas vezes e o cash-out justo.',
      ];
    }
    const asked = await ask(spot);
    if (!('options' in asked)) return asked;
    // Each field is one amount, where a typed list would join "500" and "k".
    const typed = bets.map((bet) => bet.trim()).filter(Boolean);
    const { money, warnings } = readBets(typed, pot?.trim() || undefined);
    return { options: { ...asked.options, ...money }, warnings };
  },
});

function Money({ result }: { result: EquityResult }): ReactElement {
  const locale = useLocale();
  const [chosen, choose] = useRemembered('player', 0);
  const phone = usePhone();
  const names = shortNames(result, locale);
  const player = chosen < names.length ? chosen : 0;
  const { pots, money, cashOut, runs } = betsBlocks(result, names, player, locale);
  return (
    <div className="halves">
      <div className="stack">
        <Blocks
          blocks={[pots, phone ? narrowed(money, ['name', 'money', 'profit', 'returned']) : money]}
        />
      </div>
      <div className="stack breakdown">
        <Segments
          label={locale.say('Whose hand', 'De quem')}
          choices={names.map((name, at) => [at, name])}
          value={player}
          onChange={choose}
        />
        <strong>
          {moneySentence(paidPlayers(result)[player], names[player], !!result.winners, locale)}
        </strong>
        <Blocks blocks={[cashOut, runs]} />
      </div>
    </div>
  );
}

/** The bets, and what they come to. They change nothing outside this tab. */
export default function PotsTab(): ReactElement {
  const locale = useLocale();
  const { say, percent } = locale;
  const { spot, bets, pot } = useSyncExternalStore(store.subscribe, store.get);
  const answer = usePots(useMemo(() => ({ spot, bets, pot }), [spot, bets, pot]));
  const { shown, busy, stale, problem, prompt, progress } = answer;
  const setBet = (at: number, text: string): void =>
    store.set(
      (state) => ({
        ...state,
        bets: spot.players.map((_, seat) => (seat === at ? text : (bets[seat] ?? ''))),
      }),
      `bet ${at}`,
    );
  const working = `${say('Working', 'Calculando')}${progress ? `: ${percent(progress.done, 0)}` : '…'}`;
  const basis = say(
    'Each bet is all that the player has put in, on every street. Pots are before rake.',
    'Cada aposta é tudo o que o jogador pôs, em todas as rodadas. Os potes são antes do rake.',
  );
  const isFaulty = (text = ''): boolean =>
    blames(answer, 'bets') && [text.trim(), undefined].includes(problem?.details?.token as string);
  return (
    <div className="stack pots" aria-busy={busy}>
      <div className="fields">
        {spot.players.map((hand, at) => (
          <TextField
            key={at}
            label={`${say('Bet', 'Aposta')} ${at + 1}: ${shortHand(hand, locale)}`}
            inputMode="decimal"
            value={bets[at]}
            invalid={isFaulty(bets[at])}
            onChange={(text) => setBet(at, text)}
          />
        ))}
        <TextField
          label={say(...POT)}
          inputMode="decimal"
          placeholder="0"
          value={pot}
          invalid={blames(answer, 'pot')}
          onChange={(text) => store.set((state) => ({ ...state, pot: text }), 'pot')}
        />
      </div>
      <Message
        fault={problem?.message}
        hint={prompt ?? (busy && (progress ?? !shown) ? working : basis)}
      />
      {shown && !problem && !prompt && (
        <div className={classes('stack', stale && 'stale')}>
          <Money result={shown.result} />
          {shown.warnings
            .filter(({ details }) => details.field === 'bets')
            .map(({ text }) => (
              <Notice key={text}>{text}</Notice>
            ))}
        </div>
      )}
    </div>
  );
}
