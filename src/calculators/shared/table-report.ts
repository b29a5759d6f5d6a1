// What the all-in reports say about the tournament behind a decision.
import type { Locale } from '../../i18n/locale.js';
import type { Block } from '../../report/report.js';
import { groupPrizes } from '../../tournament/prizes/tiers.js';
import type { OtherTables } from '../../tournament/table/field.js';
import type { ResolvedTable } from '../../tournament/table/table.js';

const MOST_TIERS = 10;

/** Cents, or more where a value is a fraction of a seat or of the pool. */
export const decimalsFor = (value: number): number => (value < 10 ? 4 : 2);

/** "500; 300; 6 × 200", cut short in the middle if it is long. */
function showPrizes(prizes: readonly number[], { brief, number }: Locale): string {
  const tiers = groupPrizes(prizes.filter((amount) => amount > 0));
  const texts = tiers.map(
    ({ prize, count }) => (count > 1 ? `${number(count)} × ` : '') + brief(prize, 4),
  );
  if (texts.length > MOST_TIERS) texts.splice(3, texts.length - 5, '…');
  return texts.join('; ');
}

function fieldNote(tables: OtherTables, { say, number, brief, percent }: Locale): string {
  const chips = (amount: number): string => brief(amount, amount < 100 ? 1 : 0);
  const [players, total] = [number(tables.players), chips(tables.chips)];
  const [least, most] = [chips(tables.smallest), chips(tables.largest)];
  const held = say(
    `At other tables: ${players}, with ${total} chips.`,
    `Em outras mesas: ${players}, com ${total} fichas.`,
  );
  if (tables.spread === undefined || tables.players === 1) return held;
  const spread = percent(tables.spread, 0);
  return say(
    `${held} Their stacks are assumed to run from ${least} to ${most}, with a standard deviation of ${spread} of their mean.`,
    `${held} Supõe-se que esses stacks vão de ${least} a ${most}, com desvio padrão de ${spread} da média.`,
  );
}

/** The bounties of some seats, counted from 1, and how they turn into chips. */
export function bountyBlocks(
  { bounties, players }: ResolvedTable & { players: { name: string }[] },
  seats: readonly number[],
  { say, number, brief, percent }: Locale,
): Block[] {
  if (!bounties) return [];
  const { kind, progressive, pool, chipsPerUnit } = bounties;
  const rule = {
    knockout: say('A knockout pays the whole bounty.', 'Uma eliminação paga o bounty inteiro.'),
    progressive: say(
      `${percent(progressive, 0)} of a bounty goes on the winner's head, and the rest is paid.`,
      `${percent(progressive, 0)} do bounty vai para a cabeça de quem elimina, e o resto é pago.`,
    ),
    mystery: say(
      'A mystery bounty counts as the mean of the envelopes left.',
      'Um mystery bounty vale a média dos envelopes restantes.',
    ),
  }[kind];
  const rate = brief(chipsPerUnit, decimalsFor(chipsPerUnit));
  return [
    {
      caption: 'Bounties',
      head: [say('Player', 'Jogador'), 'Bounty', say('Pays', 'Paga'), say('In chips', 'Em fichas')],
      rows: seats.map((seat) => {
        const { bounty, paid, chips } = bounties.seats[seat - 1];
        const inChips = brief(chips, chips < 100 ? 2 : 0);
        return [players[seat - 1].name, number(bounty, 2), number(paid, 2), inChips];
      }),
    },
    say(
      `${rule} All chips over all prizes and bounties left make ${rate} chips for each 1 of money. Values include a share, by chips, of the ${number(pool, 2)} in bounties still to be won.`,
      `${rule} Todas as fichas divididas pelos prêmios e bounties restantes dão ${rate} fichas para cada 1 em dinheiro. Os valores incluem uma parte, pelas fichas, dos ${number(pool, 2)} em bounties ainda em disputa.`,
    ),
  ];
}

export function tournamentNotes(table: ResolvedTable, locale: Locale): string[] {
  const { say, number } = locale;
  const left = number(table.playersLeft);
  const paid = number(table.prizes.filter((prize) => prize > 0).length);
  const prizes = showPrizes(table.prizes, locale);
  return [
    say(
      `${left} players left, ${paid} paid: ${prizes}.`,
      `Restam ${left} jogadores, com prêmio para ${paid}: ${prizes}.`,
    ) + (table.otherTables ? ` ${fieldNote(table.otherTables, locale)}` : ''),
    say(
      'Values are ICM averages, not guaranteed prizes. ICM leaves out skill, position and the blinds to come, and slightly favours short stacks.',
      'Os valores são médias pelo ICM, e não prêmios garantidos. O ICM ignora habilidade, posição e os próximos blinds, e favorece um pouco os stacks curtos.',
    ),
  ];
}

/** What FGS values are, when so many hands are played before ICM. */
export function futureNote(hands: number, { say }: Locale): string {
  const played =
    hands === 1
      ? say('one hand of push/fold', 'uma mão de push/fold')
      : say(
          `${hands} hands of push/fold, this one first`,
          `${hands} mãos de push/fold, a começar por esta`,
        );
  return say(
    `An FGS value is the average ICM value after ${played}, with the button moving and the blinds unchanged. It counts position and the blinds to come, but not skill.`,
    `O valor FGS é o valor ICM médio após ${played}, com o botão andando e os blinds iguais. Conta a posição e os próximos blinds, mas não a habilidade.`,
  );
}
