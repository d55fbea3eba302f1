import { type Shape, SHAPES } from "../game/cards";
import { type Move, playableCards, playOf, type Position } from "./position";
import { type Random, randomIndex } from "./random";

/** Plays any legal card, and draws only when it has none. */
export function easyMove(position: Position, random: Random): Move {
  const cards = playableCards(position);
  const card = cards[randomIndex(cards.length, random)];
  return card ? playOf(position, card, SHAPES[randomIndex(SHAPES.length, random)] as Shape) : "draw";
}
