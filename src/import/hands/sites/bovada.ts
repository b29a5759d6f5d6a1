// Bovada, Ignition and Bodog, which share one client. Players go by their position in the hand, and
// the hero is marked "[ME]". Most hands state no rake, and a tournament's price is in the file's name.
import type { FileState, Format } from '../format.js';
import type { Hand, Player, Tournament } from '../hand.js';
import { DOES, HAPPENS, headerOf, lineReader, type PlayerLine } from '../lines.js';
import { Replay } from '../replay.js';
import { buyInOf, centsAt, centsBy, currencyIn, gameIn, timeIn } from '../tokens.js';
import { expectStreets, inTurn } from './bovada-streets.js';
import { balanceWithWalks } from './walk.js';

/** Positions change with every hand, so the hero goes by one name instead. */
const HERO = 'Hero';
const ME = /(?:Small Blind|Big Blind|Dealer|UTG(?:\+\d)?) +\[ME\]/g;
const ALL_IN = /^ *((Small Blind|Big Blind|Dealer|UTG\S*)(?: +\[ME\])? : )All-in/gm;
/** A line that cannot come twice running, and does. */
const ECHO =
  /^(.{1,40} : (?:Ante|Small|Big|Bets|Call|Raises|All-in|Return|Ranking|Hand [Rr]esult ).*\n)\1/m;
/** For each file, the tournament in which the hero bought more chips, at a price not written. */
const REBOUGHT = new WeakMap<FileState, string>();

/** "Raises 40 to 60", or in hands from before August 2012 "Raises 60". */
const raise: PlayerLine = (hand, player, line, at) =>
  hand.raiseTo(player, centsAt(line, Math.max(at, line.indexOf(' to ', at))));

/** "Seat 4: UTG+1 ($50 in chips)". A tournament numbers its entrants, so only the order tells. */
function seat(hand: Replay, line: string): void {
  const [, name, stack] = /: (.+) \((.+) in chips\)$/.exec(line) ?? [];
  hand.finished = hand.ended;
  if (name && !hand.finished) hand.seat(hand.players.length + 1, name, centsAt(stack));
}

const readLines = lineReader({
  player: {
    ' : Ante chip': DOES.ante,
    ' : Ante/Small': DOES.smallBlind,
    ' : Small': DOES.smallBlind,
    ' : Big': DOES.bigBlind,
    ' : Posts chip': DOES.liveBlind,
    ' : Posts dead chip': DOES.bothBlinds,
    ' : Card dealt to a spot': DOES.show,
    ' : Does not show': DOES.show,
    ' : Mucks': DOES.show,
    ' : Fold': inTurn(DOES.fold),
    ' : Check': inTurn(DOES.check),
    ' : Call': inTurn(DOES.put),
    ' : Bets': inTurn(DOES.put),
    ' : All-in': inTurn(DOES.put),
    ' : All-in(raise': inTurn(raise),
    ' : Raises': inTurn(raise),
    ' : Return uncalled portion of bet': (hand, player, line, at) =>
      hand.returnUncalled(player, centsAt(line, at)),
    ' : Hand result': DOES.collect,
    ' : Hand Result': DOES.collect,
    ' : Ranking': (_, player, line, at) => {
      player.place = centsAt(line, at) / 100;
    },
    ' : Prize Cash': (_, player, line, at) => {
      if (player.prize !== undefined) player.prize = centsAt(line, at);
    },
    ' : Prize': (_, player) => {
      player.prize = undefined;
    },
    ' : BOUNTY PRIZE': (_, player, line, at) => {
      player.bountiesWon += centsAt(line, at);
    },
    ' : Rebuyin': (_, player) => void player.rebuys++,
    ' : Double rebuys': (_, player) => void player.rebuys++,
  },
  table: {
    'Seat ': seat,
    '*** FLOP': HAPPENS.street,
    '*** TURN': HAPPENS.street,
    '*** RIVER': HAPPENS.street,
    'Card dealt to table': HAPPENS.street,
    'Card to the table': HAPPENS.street,
    '*** SUMMARY': HAPPENS.ended,
    'Total Pot('(hand, line, at) {
      const rake = centsBy(line, /Rake \((.+)\)/);
      hand.statedPot = centsAt(line, at);
      hand.rakeStated = rake !== undefined;
      hand.rake = rake ?? 0;
    },
  },
});

/** A forced bet of a player's last chips is written only as "All-in". This says which it was. */
function withForcedBetsNamed(text: string): string {
  const deal = text.indexOf('*** HOLE CARDS');
  const posts = text.slice(0, Math.max(0, deal));
  if (!posts.includes('All-in')) return text;
  const named = posts.replace(ALL_IN, (_, player: string, position: string) => {
    if (posts.includes('Ante chip') && !posts.includes(`${player}Ante chip`))
      return `${player}Ante chip`;
    if (position.startsWith('UTG')) return `${player}Posts chip`;
    // Heads-up, the small blind is the dealer.
    return player + (position === 'Big Blind' ? 'Big blind' : 'Small blind');
  });
  return named + text.slice(deal);
}

/** The client sometimes writes a hand's lines three or four times over. */
const withoutEchoes = (text: string): string =>
  ECHO.test(text) ? text.replace(/^(.+\n)\1+/gm, '$1') : text;

/** A file is named "HH… - MTT - Sunday Special - $50-$5 - HOLDEM - NL -Tourney No.123.txt". */
function tournamentOf(id: string, text: string, path: string): Tournament {
  const file = path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
  const own = (/Tourney No\.(\d+)/.exec(file)?.[1] ?? id) === id ? file : '';
  const [, name, listed] =
    /(?:[MS]TT - (.+))? - (?:TT)?(\$[\d,.]+-\$[\d,.]*\d) - /.exec(
      own.replace(/^.*?(?=[MS]TT)/, ''),
    ) ?? [];
  const price = /Buyin: (\S+\d)/.exec(text)?.[1] ?? listed;
  const currency = currencyIn(price ?? /Prize Cash \[(.+)/.exec(text)?.[1] ?? '');
  return { id, name, currency, buyIn: /rebuy/i.test(own) ? undefined : buyInOf(price) };
}

/** With a price that leaves out the hero's rebuys, a prize would pass for too much profit. */
function doubtResult(hero: Player, { id, buyIn }: Tournament, text: string, file: FileState): void {
  if (/\[ME\] : (?:Rebuyin|Double rebuys|Addon)/.test(text)) REBOUGHT.set(file, id);
  if (buyIn !== undefined && REBOUGHT.get(file) === id) hero.prize = undefined;
}

function read(text: string, file: FileState): Hand {
  const [, id, title] = headerOf(text, /#(\w+):?(.*)\n/);
  const hand = new Replay('bovada', id, gameIn(title.replace(/7CARD/, 'stud')));
  hand.time = timeIn(title);
  const event = /Tournament #([\w-]+)/.exec(title)?.[1];
  hand.irregular = hand.game !== 'holdem' || /(?:Pot|Fixed) Limit/.test(title);
  hand.bigBlind = centsBy(title, /\/([\d,.]+)\)/) ?? 0;
  if (event) hand.tournament = tournamentOf(event, text, file.name);
  else hand.currency = currencyIn(/\((.+) in chips/.exec(text)?.[1] ?? '');

  expectStreets(hand, text);
  readLines(hand, withForcedBetsNamed(withoutEchoes(text)).replace(ME, HERO));
  const named = (name: string): Player | undefined =>
    hand.players.find((player) => player.name === name);
  hand.hero = named(HERO);
  hand.button = (named('Dealer') ?? (/Dealer +\[ME/.test(text) ? hand.hero : undefined))?.seat ?? 0;
  if (hand.hero && hand.tournament) doubtResult(hand.hero, hand.tournament, text, file);
  return balanceWithWalks(hand, 'left-out');
}

export const BOVADA: Format = {
  start: /(?:Bovada|Ignition|Bodog(?:\.com|\.eu| UK| Canada|88)?) Hand #/,
  read,
};
