import { DECK, type Card } from "../game/cards";

/** The deck that an epoch starts from: every card that is not on the pile, in deck order. */
export function publicDeck(pile: readonly Card[]): Card[] {
  return DECK.filter(({ id }) => !pile.some((card) => card.id === id));
}
