import type { Card, Shape } from "../../client/game/cards";
import type { Settings } from "../../client/game/settings";

const EFFECTS: Record<number, string> = {
  1: "Hold on",
  2: "Pick two",
  5: "Pick three",
  8: "Suspension",
  14: "General market",
};

/** `circle 3`, or `Whot`. */
export function cardLabel(card: Pick<Card, "shape" | "number">): string {
  return card.shape === "whot" ? "Whot" : `${card.shape} ${card.number}`;
}

/** What players call out when they play this card; null for an ordinary card or a Whot. */
export function cardEffect(card: Pick<Card, "number">, { pickThree }: Pick<Settings, "pickThree">): string | null {
  return card.number === 5 && !pickThree ? null : (EFFECTS[card.number] ?? null);
}

export function shapePlural(shape: Shape): string {
  return shape === "cross" ? "crosses" : `${shape}s`;
}

export function countCards(count: number): string {
  return count === 1 ? "1 card" : `${count} cards`;
}
