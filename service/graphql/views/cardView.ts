import type { Card } from "../../../client/game/cards";
import type * as Schema from "../../generated/resolvers";

export function shapeView(shape: Card["shape"]): Schema.Shape {
  return shape.toUpperCase() as Uppercase<typeof shape>;
}

export function cardView({ id, shape, ...card }: Card): Schema.Card {
  return { ...card, index: id, shape: shapeView(shape) };
}
