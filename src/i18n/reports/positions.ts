// Places at the table, and what moving round them does to a stack's value.
import type { Locale } from '../locale.js';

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
