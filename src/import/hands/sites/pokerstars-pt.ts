// PokerStars in Portuguese. Words stop short of any accent, so a wrong encoding loses no hand.
import type { Format } from '../format.js';
import { DOES, HAPPENS, raise, type PlayerLine } from '../lines.js';
import {
  finished,
  seatOrSummary,
  STARS_WORDING,
  starsReader,
  totalPot,
  wonBounty,
  wonTournament,
} from './pokerstars.js';

/** "Ana recebeu 290 do pote" and "Ana recebeu $ 1 por eliminar Bia" open alike. */
const received: PlayerLine = (hand, player, line, at) =>
  (line.includes('elimin', at) ? wonBounty : DOES.collect)(hand, player, line, at);

const readHand = starsReader({
  // The client leaves some lines in English.
  player: {
    ...STARS_WORDING.player,
    ': coloca ante': DOES.ante,
    ': paga o small blind': DOES.smallBlind,
    ': paga o big blind': DOES.bigBlind,
    ': paga o small ': DOES.bothBlinds,
    ': desiste': DOES.fold,
    ': passa': DOES.check,
    ': iguala': DOES.put,
    ': aposta': DOES.put,
    ': aumenta': raise(' para '),
    ': mostra': DOES.show,
    ' recebe ['(hand, player, line, at) {
      hand.hero = player;
      DOES.show(hand, player, line, at - 1);
    },
    ' recebeu ': received,
    ' terminou o torneio em ': finished,
    ' Acabou o torneio em ': finished,
    ' ganha o torneio': wonTournament,
    ' ganhou o torneio': wonTournament,
    ' vence o torneio': wonTournament,
    ' venceu o torneio': wonTournament,
    ' ganha ': wonBounty,
    ' ganhou ': wonBounty,
  },
  table: {
    ...STARS_WORDING.table,
    "Mesa '": HAPPENS.button,
    'Lugar ': seatOrSummary(' em fichas'),
    'Aposta n': HAPPENS.uncalled,
    'Total pote ': totalPot,
  },
});

export const POKERSTARS_PT: Format = {
  start: /M.{1,2}o (?:Zoom )?(?:d[ao] )?PokerStars (?:Zoom )?#/,
  read: (text) => readHand(text),
};
