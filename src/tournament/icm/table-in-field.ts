// ICM for one table of a larger field: the table's own part in the race, at the times and with the
// prizes of other-tables.ts.
import { OtherTablesRace, SEATS, type Panel, type SeatEngine } from './other-tables.js';

/** A clock whose rate times the time has passed this has rung, but for a chance of 1e-13. */
const RUNG = 30;

// The seats whose clocks may not have rung, their stacks, and what they have won in this panel.
const seats = new Uint8Array(SEATS);
const rates = new Float64Array(SEATS);
const won = new Float64Array(SEATS);
const waiting = new Float64Array(SEATS);
/** Row `k`: the chance of each number of rings among the first `k` of those seats. */
const counts = new Float64Array(SEATS * SEATS);
counts[0] = 1;
/** The mean prize for each number of rings among the earlier seats, over the later seats' clocks. */
const means = new Float64Array(SEATS);

/** One pass up the seats and one back down leave out each seat in turn, with no division. */
function racePanel({ times, prizes }: Panel, racing: number, gone: number): void {
  won.fill(0);
  for (let point = 0; point < times.length; point++) {
    for (let at = 0; at < racing; at++) {
      waiting[at] = Math.exp(-rates[at] * times[point]);
      means[at] = prizes[point * SEATS + gone + at];
    }
    for (let at = 0, row = 0; at < racing - 1; at++, row += SEATS) {
      const no = waiting[at];
      let carried = 0;
      for (let rings = 0; rings <= at; rings++) {
        const chance = counts[row + rings];
        const stays = chance * no;
        counts[row + SEATS + rings] = carried + stays;
        carried = chance - stays;
      }
      counts[row + SEATS + at + 1] = carried;
    }
    for (let at = racing - 1; at >= 0; at--) {
      const no = waiting[at];
      const row = at * SEATS;
      let mean = means[0];
      let prize = counts[row] * mean;
      for (let rings = 1; rings <= at; rings++) {
        const next = means[rings];
        prize += counts[row + rings] * next;
        means[rings - 1] = next + no * (mean - next);
        mean = next;
      }
      won[at] += no * prize;
    }
  }
}

export function tableInFieldIcm(
  others: readonly number[],
  allPrizes: readonly number[],
): SeatEngine {
  const paid = allPrizes.findLastIndex((prize) => prize > 0) + 1;
  const prizes = new Float64Array(allPrizes).subarray(0, paid);
  const races = new Map<number, OtherTablesRace>();

  return (stacks, count, values) => {
    let chips = 0;
    for (let seat = 0; seat < count; seat++) chips += stacks[seat];
    const octave = Math.ceil(Math.log2(chips));
    let race = races.get(octave);
    if (!race) races.set(octave, (race = new OtherTablesRace(others, prizes, 2 ** octave)));

    values.fill(0);
    for (let index = 0, panel; (panel = race.panel(index)); index++) {
      let racing = 0;
      for (let seat = 0; seat < count; seat++) {
        if (stacks[seat] * panel.start > RUNG) continue;
        seats[racing] = seat;
        rates[racing++] = stacks[seat];
      }
      if (racing === 0) return;
      racePanel(panel, racing, count - racing);
      for (let at = 0; at < racing; at++) values[seats[at]] += rates[at] * won[at];
    }
  };
}
