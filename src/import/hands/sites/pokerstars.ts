// PokerStars in English. Its layout is also that of GGPoker, and of its own translations.
import { balance, contenders } from '../balance.js';
import type { Format } from '../format.js';
import { isAllIn, type Hand, type Player, type Site } from '../hand.js';
import {
  DOES,
  HAPPENS,
  headerOf,
  lineReader,
  raise,
  seatedAt,
  seatLine,
  takeFees,
  type PlayerLine,
  type TableLine,
  type Wording,
} from '../lines.js';
import { Replay } from '../replay.js';
import { bigBlindIn, setCurrency, stakesIn } from '../stakes.js';
import { buyInOf, cardsIn, centsAt, centsBy, currencyIn, gameIn, timeIn } from '../tokens.js';

const PRIZE = /(?:receive[ds]|recebeu?) (\D{0,4}\d[\d.,]*(?: [A-Z]{2,4}\b)?)/;

/** PokerStars' points count as currencies of their own, apart from play money. */
export const starsCurrencyIn = (price = ''): string | undefined =>
  currencyIn(price) ?? /\d ?(FPP|SC)\b/.exec(price)?.[1];

/** `rest` is the end of the line. */
export function finish(hand: Replay, player: Player, place: number, rest: string): void {
  const prize = PRIZE.exec(rest)?.[1];
  const unpriced = place === 1 || /receive|recebe|ticket/.test(rest);
  player.place = place;
  player.prize = prize ? centsAt(prize) : unpriced ? undefined : 0;
  if (hand.tournament && player === hand.hero)
    hand.tournament.prizeCurrency = starsCurrencyIn(prize);
  else if (hand.tournament) hand.tournament.prizeCurrency ??= starsCurrencyIn(prize);
}

/** "3rd place and received $23.29." */
export const finished: PlayerLine = (hand, player, line, at) =>
  finish(hand, player, centsAt(line, at) / 100, line.slice(at));

export const wonTournament: PlayerLine = (hand, player, line, at) =>
  finish(hand, player, 1, line.slice(at));

export const wonBounty: PlayerLine = (_, player, line, at) => {
  if (line.includes('elimin', at)) player.bountiesWon += centsAt(line, at);
};

const rebought: PlayerLine = (_, player, line, at) => {
  player.rebuys++;
  player.rebuyCost += centsBy(line.slice(at), / for (\D{1,3}\d.*)/) ?? 0;
};

/** A seat before the hand, or in the summary, where a mucked hand is shown. */
export const seatOrSummary =
  (afterStack: string): TableLine =>
  (hand, line, at) => {
    if (!hand.ended) return seatLine(hand, line, at, afterStack);
    const open = line.endsWith(']') ? line.lastIndexOf('[') : -1;
    const player = open > 0 && seatedAt(hand, line, at);
    if (player) hand.show(player, cardsIn(line, open));
  };

export const totalPot: TableLine = (hand, line, at) => {
  hand.statedPot = centsAt(line, at);
  takeFees(hand, line);
  // All that the rest of the summary can add is a mucked hand.
  const live = contenders(hand).filter(({ dealtIn }) => dealtIn);
  hand.finished = live.length < 2 || live.every(({ cards }) => cards.length > 1);
};

export const STARS_WORDING: Wording = {
  player: {
    ': posts the ante': DOES.ante,
    ': posts small blind': DOES.smallBlind,
    ': posts big blind': DOES.bigBlind,
    ': posts small & big blinds': DOES.bothBlinds,
    ': posts button blind': DOES.buttonBlind,
    ': posts straddle': DOES.liveBlind,
    ': straddle': DOES.straddle,
    ': folds': DOES.fold,
    ': checks': DOES.check,
    ': calls': DOES.put,
    ': bets': DOES.put,
    ': raises': raise(' to '),
    ': shows': DOES.show,
    ' collected ': DOES.collect,
    ': collected ': DOES.collect,
    ' cashed out the hand for'(hand, player, line, at) {
      hand.potsWithheld = true;
      player.cashOut += centsAt(line, at);
    },
    ' finished the tournament in ': finished,
    ' wins the tournament': wonTournament,
    ' wins ': wonBounty,
    ' re-buys and receives': rebought,
    ' takes the add-on'(hand, player, line, at) {
      rebought(hand, player, line, at);
      player.rebuys--;
    },
  },
  table: {
    'Table ': HAPPENS.button,
    'Seat ': seatOrSummary(' in chips'),
    'Dealt to ': HAPPENS.dealt,
    '*** FLOP': HAPPENS.street,
    '*** TURN': HAPPENS.street,
    '*** RIVER': HAPPENS.street,
    '*** FIRST FLOP': HAPPENS.street,
    '*** FIRST TURN': HAPPENS.street,
    '*** FIRST RIVER': HAPPENS.street,
    '*** SECOND': HAPPENS.secondRun,
    'Uncalled bet ': HAPPENS.uncalled,
    'Hand cancelled': HAPPENS.cancelled,
    'Total pot': totalPot,
  },
};

/** "Ana, Bia split the $50 bounty for eliminating Caio". */
function splitBounties(hand: Replay, text: string): void {
  if (!hand.players.some(isAllIn) || !text.includes(' split the ')) return;
  for (const [, names, amount] of text.matchAll(/^(.{1,200}) split the (\S+) bounty/gm)) {
    const listed = names.trim().split(', ');
    const winners = hand.players.filter(({ name }: Player) => listed.includes(name));
    for (const winner of winners)
      winner.bountiesWon += Math.floor(centsAt(amount) / winners.length);
  }
}

const HEADER = /#([\d-]+): +(?:\{[^}]*\} +)?(?:(?:Zoom )?(?:Tournament|Torneio) #(\d+), +)?(.*)\n/i;
const BUY_IN = /^Freeroll|^(?:\D{0,4}[\d.,]+\+){0,2}\D{0,4}[\d.,]+(?: ?[A-Z]{2,4}\b)?/;

/** A reader of hands in one of the client's languages, or of a site that borrows its layout. */
export function starsReader(wording: Wording): (text: string, site?: Site) => Hand {
  const readLines = lineReader(wording);
  return (text, site = 'pokerstars') => {
    const [, id, tournament, rest] = headerOf(text, HEADER);
    const hand = new Replay(site, id, gameIn(rest));
    // A local time is followed by Eastern time in brackets, which all of a player's files share.
    hand.time = timeIn(rest.slice(rest.lastIndexOf('[') + 1)) ?? timeIn(rest);
    hand.bigBlind = bigBlindIn(rest);
    hand.irregular = !/no limit/i.test(rest);
    if (tournament) {
      const price = BUY_IN.exec(rest)?.[0];
      hand.tournament = { id: tournament, currency: starsCurrencyIn(price), buyIn: buyInOf(price) };
    } else setCurrency(hand, stakesIn(rest));
    readLines(hand, text);
    if (tournament) splitBounties(hand, text);
    return balance(hand, 'left-out');
  };
}

export const readStarsLayout = starsReader(STARS_WORDING);

/** PokerTracker 2 exports the first line in capitals. A converter of PokerNow's logs signs the table. */
export const POKERSTARS: Format = {
  start: /PokerStars (?:Zoom |Home Game )?(?:Hand|Game) #|POKERSTARS (?:HAND|GAME) #/,
  read: (text) =>
    readStarsLayout(
      text,
      text.slice(0, 200).includes("'PNLogConverter'") ? 'pokernow' : 'pokerstars',
    ),
};
