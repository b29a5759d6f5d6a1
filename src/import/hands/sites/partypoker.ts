// partypoker. Older hands end on "Ana wins $5". Newer ones end on a summary of every player.
import { balance } from '../balance.js';
import type { Format } from '../format.js';
import type { Hand } from '../hand.js';
import { DOES, HAPPENS, headerOf, lineReader, seatLine, type PlayerLine } from '../lines.js';
import { HandFault } from '../problems.js';
import { Replay } from '../replay.js';
import { buyInOf, centsAfter, centsAt, centsBy, currencyIn, gameIn, timeIn } from '../tokens.js';
import { DEALING_WORDING } from './888poker.js';
import { finish } from './pokerstars.js';

/** "balance $44.16, bet $23.17, collected $41.47, net +$18.30[ 9c, 7h ]". */
const summarised: PlayerLine = (hand, player, line, at) => {
  if (player.cashOut === 0) player.won += centsAfter(line.slice(at), 'collected') ?? 0;
  DOES.show(hand, player, line, at);
};

const readLines = lineReader({
  player: {
    ...DEALING_WORDING.player,
    ' posts big blind + dead': DOES.bothBlinds,
    ' is all-In'(hand, player, line, at) {
      if (line.includes('[', at)) DOES.put(hand, player, line, at);
    },
    " doesn't show": DOES.show,
    ' wins '(hand, player, line, at) {
      if (/\d$/.test(line)) throw new HandFault('cut-off');
      hand.ended = true;
      DOES.collect(hand, player, line, at);
    },
    ' Cashout Amount is'(hand, player, line, at) {
      hand.potsWithheld = true;
      player.cashOut += centsAt(line, at);
    },
    ' balance ': summarised,
    ' Cashed out': summarised,
  },
  table: {
    ...DEALING_WORDING.table,
    'seat ': seatLine,
    'Table '(hand, line) {
      hand.button = Number(/Seat (\d+) is the button$/.exec(line)?.[1] ?? hand.button);
    },
    Blinds(hand, line) {
      hand.bigBlind = centsAfter(line, '/') ?? 0;
    },
    '** Dealing Flop': HAPPENS.street,
    '** Dealing Turn': HAPPENS.street,
    '** Dealing River': HAPPENS.street,
    'Main Pot:'(hand, line) {
      const rake = centsAfter(line, 'Rake:');
      hand.ended = true;
      hand.rakeStated = rake !== undefined;
      hand.rake = rake ?? 0;
    },
    // "Ana finished in 1 place and received $3 USD".
    'Player '(hand, line, at) {
      const end = line.lastIndexOf(' finished in ');
      const player = hand.players.find(({ name }) => end > 0 && name === line.slice(at, end));
      if (player) finish(hand, player, centsAt(line, end) / 100, line.slice(end));
    },
  },
});

function read(text: string): Hand {
  const [, id, title, table] = headerOf(text, /Game (\w+) .*\s+(.*)\s+(.*)\n/);
  const hand = new Replay('partypoker', id, gameIn(title));
  hand.time = timeIn(title);
  hand.bigBlind = centsBy(title, /^[^/ ]*\d\/(\S*\d)/) ?? 0;
  hand.irregular = !/\bNL\b/.test(title);
  const event = /Tournament #(\d+)|Trny: ?(\d+)/.exec(text);
  if (event) {
    const price = /Buyin ([^)]*)|(\S+ (?:[A-Z]{3} )?)Buy-in/.exec(title)?.slice(1).join('');
    hand.tournament = {
      id: event[1] ?? event[2],
      currency: currencyIn(price),
      buyIn: buyInOf(price),
    };
  } else if (table.includes('Real Money')) {
    hand.currency =
      currencyIn(title) ?? currencyIn(/\( ?\D{1,2}(?=\d[\d.,]*\)\s*\nSeat)/.exec(text)?.[0]);
  }
  readLines(hand, text);
  return balance(hand, 'in-winnings');
}

export const PARTYPOKER: Format = { start: /\*{5} Hand History [Ff]or Game /, read };
