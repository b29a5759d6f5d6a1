// Whose log it is. "Your hand is" names nobody, but the player who shows those cards is the hero,
// and so is the one player left when all the others show different cards.
import { cardsOf, seatsOf, type LoggedHand, type Seat } from './pokernow.js';

function revealedHero({ entries }: LoggedHand): Seat | undefined {
  const own = cardsOf(entries.find((entry) => entry.startsWith('Your hand is')) ?? '');
  if (own.length === 0) return undefined;
  const unseen: Seat[] = [];
  for (const seat of seatsOf(entries)) {
    const shows = `${seat.label} shows a `;
    const [card] = cardsOf(
      entries.find((entry) => entry.startsWith(shows))?.slice(shows.length) ?? '',
    );
    if (own.includes(card)) return seat;
    if (card === undefined) unseen.push(seat);
  }
  return unseen.length === 1 ? unseen[0] : undefined;
}

/** The hero's label in each hand. A player keeps an id under a new name, and a name on logging in. */
export function heroesOf(hands: LoggedHand[]): (string | undefined)[] {
  const revealed = hands.map(revealedHero);
  const ids = new Set(revealed.map((seat) => seat?.id));
  const names = new Set(revealed.map((seat) => seat?.name));
  return hands.map(({ entries }, at) => {
    const seats = seatsOf(entries);
    const byId = seats.filter(({ id }) => ids.has(id));
    const found = byId.length > 0 ? byId : seats.filter(({ name }) => names.has(name));
    return (revealed[at] ?? (found.length === 1 ? found[0] : undefined))?.label;
  });
}
