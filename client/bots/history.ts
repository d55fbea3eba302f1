import type { Card, Shape } from "../game/cards";
import type { TableState } from "../game/state";

/** A `draw` is the seat's own move. It is made to `take` cards by a timeout, a penalty or General Market. */
export type PastMove =
  | { seat: number; kind: "play"; card: Card; shape: Shape | null }
  | { seat: number; kind: "draw" | "take"; count: number };

/** Follows a match from its states. It starts afresh after an undo, an exit, a return or a move that it missed. */
export class History {
  #moves: PastMove[] = [];
  #last: TableState | undefined;

  get moves(): readonly PastMove[] {
    return this.#moves;
  }

  see(state: TableState): void {
    const before = this.#last;
    this.#last = state;
    if (!before || state.moveNumber === before.moveNumber) return;
    const moves = state.moveNumber === before.moveNumber + 1 ? movesBetween(before, state) : null;
    this.#moves = moves ? [...this.#moves, ...moves] : [];
  }
}

function movesBetween(before: TableState, after: TableState): PastMove[] | null {
  const seat = before.currentPlayerIndex;
  const undone = after.pile.length < before.pile.length && after.refillsLeft === before.refillsLeft;
  if (undone || after.seats.some(({ out }, index) => out !== before.seats[index]?.out)) return null;
  const gains = after.seats.map(({ cardCount }, index) => cardCount - (before.seats[index]?.cardCount ?? 0));
  if (after.topCard === null || after.topCard.id === before.topCard?.id) {
    return [{ seat, kind: after.seats[seat]?.timeouts ? "take" : "draw", count: gains[seat] ?? 0 }];
  }
  const takes = gains
    .map((gain, index) => ({ seat: index, kind: "take" as const, count: index === seat ? gain + 1 : gain }))
    .filter(({ count }) => count > 0);
  return [{ seat, kind: "play", card: after.topCard, shape: after.demand }, ...takes];
}
