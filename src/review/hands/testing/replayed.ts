// Hands with what a replay must get right: side pots, antes, straddles and short stacks.
import { readHands } from '../../../import.js';
import type { PlayedHand } from '../played-hand.js';

/** Ana is short, Caio covers everyone, and Davi pays the table's ante. */
export const SIDE_POTS = `PokerStars Hand #11: Tournament #7, $10+$1 USD Hold'em No Limit - Level V (50/100) - 2026/01/02 20:00:00 ET
Table '7 1' 6-max Seat #2 is the button
Seat 1: Ana (500 in chips)
Seat 2: Bia (2000 in chips)
Seat 3: Caio (5000 in chips)
Seat 4: <b>Davi</b> (3000 in chips)
<b>Davi</b>: posts the ante 100
Caio: posts small blind 50
<b>Davi</b>: posts big blind 100
*** HOLE CARDS ***
Dealt to Bia [Ah Kh]
Ana: raises 400 to 500 and is all-in
Bia: calls 500
Caio: calls 450
<b>Davi</b>: folds
*** FLOP *** [Jh 7h 2c]
Caio: bets 4500 and is all-in
Bia: calls 1500 and is all-in
Uncalled bet (3000) returned to Caio
*** TURN *** [Jh 7h 2c] [Kd]
*** RIVER *** [Jh 7h 2c Kd] [3s]
*** SHOW DOWN ***
Caio: shows [Qs Qd]
Bia: shows [Ah Kh]
Bia collected 3000 from side pot
Ana: shows [7c 7d]
Ana collected 1700 from main pot
*** SUMMARY ***
Total pot 4700 | Rake 0
`;

/** The hero opens the button with a hand that no solver opens, and calls a shove with it. */
export const RAISED_POT = `PokerStars Hand #12: Tournament #7, $10+$1 USD Hold'em No Limit - Level V (50/100) - 2026/01/02 20:01:00 ET
Table '7 1' 6-max Seat #1 is the button
Seat 1: Bia (2000 in chips)
Seat 2: Caio (2500 in chips)
Seat 3: Davi (1800 in chips)
Caio: posts small blind 50
Davi: posts big blind 100
*** HOLE CARDS ***
Dealt to Bia [7h 2d]
Bia: raises 130 to 230
Caio: folds
Davi: raises 1570 to 1800 and is all-in
Bia: calls 1570
*** FLOP *** [Jh 9h 3c]
*** TURN *** [Jh 9h 3c] [Kd]
*** RIVER *** [Jh 9h 3c Kd] [3s]
*** SHOW DOWN ***
Davi: shows [As Qd]
Bia: shows [7h 2d]
Davi collected 3650 from pot
*** SUMMARY ***
Total pot 3650 | Rake 0
`;

/** The big blind is all in for less, and the others still pay in full. */
export const SHORT_BLIND = `PokerStars Hand #13: Hold'em No Limit ($0.50/$1.00 USD) - 2026/01/02 20:02:00 ET
Table 'A' 6-max Seat #1 is the button
Seat 1: Ana ($100 in chips)
Seat 2: Bia ($100 in chips)
Seat 3: Caio ($0.30 in chips)
Bia: posts small blind $0.50
Caio: posts big blind $0.30 and is all-in
*** HOLE CARDS ***
Ana: calls $1
Bia: folds
Uncalled bet ($0.50) returned to Ana
*** FLOP *** [2c 7d Ks]
*** TURN *** [2c 7d Ks] [3c]
*** RIVER *** [2c 7d Ks 3c] [9h]
*** SHOW DOWN ***
Ana: shows [Ah Kh]
Caio: shows [Qd Qc]
Ana collected $1.30 from pot
*** SUMMARY ***
Total pot $1.30 | Rake $0
`;

export async function playedHands(...files: string[]): Promise<PlayedHand[]> {
  const hands: PlayedHand[] = [];
  for await (const hand of readHands({ files })) hands.push(hand);
  return hands;
}
