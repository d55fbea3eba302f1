import { type Clocks, thinkingBudget } from "./clocks";
import { chooseMove, type Level } from "./levels";
import type { Move, Position } from "./position";
import { type Random, seededRandom } from "./random";

/** Whatever chooses a seat's moves: a built-in level, or an engine. */
export interface Bot {
  readonly name: string;
  /** Comes before a match's first `choose`. The same seed should give the same choices. */
  newGame(seed: string): void;
  /** Always a legal move. */
  choose(position: Position, clocks: Clocks): Move | Promise<Move>;
}

/** With `monotonic` (milliseconds) it keeps to its budget. Without, only the seed decides, however slow the machine. */
export function builtInBot(level: Level, monotonic?: () => number): Bot {
  let random: Random = seededRandom();
  return {
    name: level,
    newGame(seed) {
      random = seededRandom(seed, "moves");
    },
    choose(position, clocks) {
      if (!monotonic) return chooseMove(level, position, random);
      const stopAt = monotonic() + thinkingBudget(clocks, position.seat) / 1_000;
      return chooseMove(level, position, random, () => monotonic() >= stopAt);
    },
  };
}
