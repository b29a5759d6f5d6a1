// The prizes that are left as a ladder, and the next step up it.
import type { ReactElement } from 'react';
import { groupPrizes } from '../../../src/tournament/prizes/tiers.js';
import { showPlaces } from '../../tournament/prize-words.js';
import { prizeAmountsOf } from '../../tournament/units.js';
import { classes } from '../../ui/classes.js';
import { Meter } from '../../ui/figures.js';
import type { ShownIcm } from './words.js';

const MOST_RUNGS = 7;
const MOST_NAMED = 3;

function jumpSentence(
  { result: { payJump, players }, locale }: ShownIcm,
  show: (amount: number) => string,
): string {
  const { say, number, list } = locale;
  if (!payJump)
    return say('Every place left pays the same.', 'Todos os lugares restantes pagam o mesmo.');
  const busts = players.length - payJump.place;
  const away =
    busts === 1
      ? say('one elimination', 'uma eliminação')
      : `${number(busts)} ${say('eliminations', 'eliminações')}`;
  const jump = say(
    `The next pay jump is ${show(payJump.amount)}, and it is ${away} away.`,
    `O próximo salto é de ${show(payJump.amount)}, a ${away}.`,
  );
  const names = players.filter(({ payJumpMatters }) => payJumpMatters).map(({ name }) => name);
  if (names.length === 0) return jump;
  let who =
    names.length <= MOST_NAMED
      ? list(names)
      : `${number(names.length)} ${say('players', 'jogadores')}`;
  if (names.length === players.length) who = say('everyone', 'todos');
  return `${jump} ${say(`It should change the play of ${who}.`, `Ele deve mudar o jogo de ${who}.`)}`;
}

export function Payouts({ shown, stale }: { shown: ShownIcm; stale: boolean }): ReactElement {
  const { result, state, locale } = shown;
  const { show } = prizeAmountsOf(state, locale);
  const brief = (amount: number): string => show(amount, Number.isInteger(amount) ? 0 : 2);
  const unpaid = result.players.length - result.prizes.length;
  const rungs = groupPrizes(result.prizes);
  if (unpaid > 0) rungs.push({ from: result.prizes.length + 1, count: unpaid, prize: 0 });
  // A long ladder shows its top, and its foot where the next jump is.
  const drawn =
    rungs.length > MOST_RUNGS ? [...rungs.slice(0, 3), undefined, ...rungs.slice(-3)] : rungs;
  return (
    <section className={classes('card stack', stale && 'stale')}>
      <h2>{locale.say('Payouts left', 'Prêmios em disputa')}</h2>
      <ul className="ladder numeric">
        {drawn.map((rung, at) =>
          rung ? (
            <li key={at}>
              <span className="muted">{showPlaces(rung.from, rung.count, locale)}</span>
              <Meter value={rung.prize / result.prizes[0]} colour="var(--gain)" />
              <span>{brief(rung.prize)}</span>
            </li>
          ) : (
            <li key={at} className="muted">
              ⋮
            </li>
          ),
        )}
      </ul>
      <p>{jumpSentence(shown, brief)}</p>
    </section>
  );
}
