import { easyMove } from "./easy";
import { hardMove } from "./hard";
import { mediumMove } from "./medium";
import type { Move, Position } from "./position";
import type { Random } from "./random";

export const LEVELS = ["easy", "medium", "hard"] as const;
export type Level = (typeof LEVELS)[number];
export const DEFAULT_LEVEL: Level = "medium";

/** Reads a level in any letter case. */
export function findLevel(text: string): Level | undefined {
  return LEVELS.find((level) => level === text.trim().toLowerCase());
}

/** A legal move. Only `hard` takes long enough to ask `timeIsUp`. */
export function chooseMove(level: Level, position: Position, random: Random, timeIsUp = (): boolean => false): Move {
  if (level === "easy") return easyMove(position, random);
  return level === "medium" ? mediumMove(position) : hardMove(position, random, timeIsUp);
}
