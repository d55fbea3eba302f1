import type { Deal } from "./Deal";

export type Duty = { kind: "shuffle" } | { kind: "unlock"; cards: Deal["sealed"] } | { kind: "reveal" };

/** What a seat can do for the deal now, whether or not the match is waiting for it yet. */
export function findDuty({ match, sealed }: Deal, seat: number | null): Duty | null {
  if (seat === null || match.status !== "IN_PROGRESS" || match.seats[seat]!.out) return null;
  if (match.phase === "SHUFFLING") return match.onClock === seat ? { kind: "shuffle" } : null;
  if (match.phase === "REVEALING") return match.seats[seat]!.total === null ? { kind: "reveal" } : null;
  // The contract never puts an owner in line for its own card, but a hand's secrecy is not left to that.
  const cards = sealed.filter(({ next, owner }) => next === seat && owner !== seat);
  return cards.length ? { kind: "unlock", cards } : null;
}
