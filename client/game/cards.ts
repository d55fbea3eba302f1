/** The shapes that a Whot can demand, in deck order. */
export const SHAPES = ["circle", "triangle", "cross", "square", "star"] as const;
export type Shape = (typeof SHAPES)[number];

export interface Card {
  /** The place in deck order, 0 to 53, by which the contract knows it. The five Whots have five ids. */
  readonly id: number;
  /** `circle-3`, or `whot`. */
  readonly name: string;
  readonly shape: Shape | "whot";
  readonly number: number;
  readonly score: number;
}

const NUMBERS: Record<Card["shape"], number[]> = {
  circle: [1, 2, 3, 4, 5, 7, 8, 10, 11, 12, 13, 14],
  triangle: [1, 2, 3, 4, 5, 7, 8, 10, 11, 12, 13, 14],
  cross: [1, 2, 3, 5, 7, 10, 11, 13, 14],
  square: [1, 2, 3, 5, 7, 10, 11, 13, 14],
  star: [1, 2, 3, 4, 5, 7, 8],
  whot: [20, 20, 20, 20, 20],
};

/** All 54 cards, in deck order. */
export const DECK: readonly Card[] = [...SHAPES, "whot" as const]
  .flatMap((shape) => NUMBERS[shape].map((number) => ({ shape, number })))
  .map(({ shape, number }, id) => ({
    id,
    name: shape === "whot" ? shape : `${shape}-${number}`,
    shape,
    number,
    score: shape === "star" ? 2 * number : number,
  }));

export function cardById(id: number): Card {
  const card = DECK[id];
  if (!card) throw new RangeError(`There is no card ${id}: ids run from 0 to ${DECK.length - 1}.`);
  return card;
}

/** Reads a card as people type it (`Circle 3`, `CIRCLE-3`, `circle3`, `whot 20`). `whot` gives the first Whot. */
export function findCard(text: string): Card | undefined {
  const parts = /^([a-z]+)[\s_\p{Pd}]*(\d{1,2})?$/u.exec(text.normalize("NFKC").trim().toLowerCase());
  if (!parts) return undefined;
  const number = parts[2] === undefined && parts[1] === "whot" ? 20 : Number(parts[2]);
  return DECK.find((card) => card.shape === parts[1] && card.number === number);
}

/** Reads a shape in any letter case, singular or plural. */
export function findShape(text: string): Shape | undefined {
  const word = text.normalize("NFKC").trim().toLowerCase();
  return SHAPES.find((shape) => word === shape || word === (shape === "cross" ? "crosses" : `${shape}s`));
}
