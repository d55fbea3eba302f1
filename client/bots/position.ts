import { type Card, DECK, type Shape, SHAPES } from "../game/cards";
import { isPlayable, needsLastCardCall } from "../game/rules";
import type { Settings } from "../game/settings";
import type { TableState } from "../game/state";
import type { PastMove } from "./history";

/** All that a bot knows on its turn: its own hand, and what every spectator sees. */
export interface Position {
  settings: Settings;
  seat: number;
  hand: readonly Card[];
  /** By seat. A seat that is out has 0. */
  cardCounts: readonly number[];
  pile: readonly Card[];
  topCard: Card | null;
  demand: Shape | null;
  pendingPick: number;
  deckSize: number;
  refillsLeft: number;
  emptyDraws: number;
  /** The latest moves, oldest first, as far back as the bot has followed them. */
  history: readonly PastMove[];
}

/** `shape` is null for any card but a Whot. */
export type Move = { card: Card; shape: Shape | null; lastCard: boolean } | "draw";

export function positionOf(
  state: TableState,
  seat: number,
  hand: readonly Card[],
  history: readonly PastMove[],
): Position {
  const { settings, pile, topCard, demand, pendingPick, deckSize, refillsLeft, emptyDraws } = state;
  const cardCounts = state.seats.map(({ cardCount }) => cardCount);
  const table = { settings, pile, topCard, demand, pendingPick, deckSize, refillsLeft, emptyDraws };
  return { seat, hand, cardCounts, history, ...table };
}

/** Whots are alike, so only one of them is listed. */
export function playableCards(position: Position): Card[] {
  return position.hand.filter(
    (card, index, hand) => isPlayable(position, card) && hand.findIndex(({ name }) => name === card.name) === index,
  );
}

/** Plays `card`, with the call "last card" when it is due. */
export function playOf({ settings, hand }: Position, card: Card, shape: Shape): Move {
  return { card, shape: card.shape === "whot" ? shape : null, lastCard: needsLastCardCall(settings, hand.length) };
}

export function legalMoves(position: Position): Move[] {
  const plays = playableCards(position).flatMap((card) =>
    card.shape === "whot" ? SHAPES.map((shape) => playOf(position, card, shape)) : playOf(position, card, card.shape),
  );
  return [...plays, "draw"];
}

/** The cards in the market or in another seat's hand. */
export function unseenCards({ hand, pile }: Position): Card[] {
  const seen = new Set([...hand, ...pile].map(({ id }) => id));
  return DECK.filter(({ id }) => !seen.has(id));
}
