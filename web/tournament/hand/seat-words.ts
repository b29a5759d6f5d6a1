// The engines' messages count seats. On a page they name the player.
import type { Details } from '../../../src/base/error.js';
import type { Locale } from '../../../src/i18n/locale.js';
import type { Status } from '../../page/answer.js';
import type { Tournament } from '../model.js';
import { positionAt } from '../players.js';

/** "SB", or "Ana (SB)". Seats count from 1. */
export function nameAt({ players }: Pick<Tournament, 'players'>, seat: number): string {
  const [name, position] = [
    players.at(seat - 1)?.name.trim(),
    positionAt(seat - 1, players.length),
  ];
  return name && name !== position ? `${name} (${position})` : position;
}

function reworded(
  table: Tournament,
  { say }: Locale,
  code?: string,
  details?: Details,
): string | undefined {
  if (typeof details?.seat !== 'number') return undefined;
  const name = nameAt(table, details.seat);
  switch (code) {
    case 'seat-cannot-fold':
      return details.allIn
        ? say(
            `${name} is all in from what they posted. Mark them all in, or check the stacks and blinds.`,
            `${name} já está all-in com o que pôs no pote. Marque o all-in, ou confira stacks e blinds.`,
          )
        : say(
            `${name} has already covered the all-in, and cannot fold. Only all-ins are valued here.`,
            `${name} já cobriu o all-in, e não pode dar fold. Aqui só se avaliam all-ins.`,
          );
    case 'stack-without-chips':
      return say(
        `${name} has no chips. Give a stack, or remove the seat.`,
        `${name} não tem fichas. Informe um stack, ou remova o assento.`,
      );
    case 'decision-unknown':
      return say(
        `A range is locked for a decision that ${name} does not have in this hand. Unlock it.`,
        `Há um range travado para uma decisão que ${name} não tem nesta mão. Destrave-o.`,
      );
    case 'lock-suits-averaged':
      return say(
        `The range locked for ${name} names suits. Each hand is played at the average of its combos.`,
        `O range travado de ${name} indica naipes. Cada mão é jogada pela média dos seus combos.`,
      );
    default:
      return undefined;
  }
}

export function withSeatNames(status: Status, table: Tournament, locale: Locale): Status {
  const { problem, shown } = status;
  return {
    ...status,
    problem: problem && {
      ...problem,
      message: reworded(table, locale, problem.code, problem.details) ?? problem.message,
    },
    shown: shown && {
      warnings: shown.warnings.map((warning) => ({
        ...warning,
        text: reworded(table, locale, warning.code, warning.details) ?? warning.text,
      })),
    },
  };
}
