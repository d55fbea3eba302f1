import type { Hex } from "viem";
import { hashWords, wordToHex } from "./words";

/** A point of BN254 G1, the curve y² = x³ + 3, in affine coordinates. */
export interface Point {
  readonly x: bigint;
  readonly y: bigint;
}

/** Coordinates are taken modulo this prime. */
export const FIELD = 21888242871839275222246405745257275088696311157297823662689037894645226208583n;

export const GENERATOR: Point = { x: 1n, y: 2n };

/** On the curve and reduced. The identity, written (0, 0), is not on the curve. */
export function isValidPoint({ x, y }: Point): boolean {
  return x >= 0n && x < FIELD && y >= 0n && y < FIELD && (y * y - x * x * x - 3n) % FIELD === 0n;
}

export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function coordinates(points: readonly Point[]): bigint[] {
  return points.flatMap(({ x, y }) => [x, y]);
}

/** The word by which the contract remembers a point. */
export function pointHash(point: Point): Hex {
  return deckHash([point]);
}

/** The word by which the contract remembers a list of points. */
export function deckHash(points: readonly Point[]): Hex {
  return wordToHex(hashWords(coordinates(points)));
}
