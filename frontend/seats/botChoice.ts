import type { Level } from "../../client/bots/levels";
import { stored } from "../storage/stored";

/** Listed here because the module that names the levels also holds the bots themselves. */
export const BOT_LEVELS: readonly Level[] = ["easy", "medium", "hard"];
export const BOT_COUNTS = [1, 2, 3, 4, 5] as const;

export interface BotChoice {
  level: Level;
  count: number;
}

/** The bots that this player last asked for. */
export const botChoice = stored<BotChoice>({
  name: "bots",
  version: 1,
  fallback: { level: "medium", count: 1 },
  parse(value) {
    const { level, count } = Object(value) as BotChoice;
    return BOT_LEVELS.includes(level) && BOT_COUNTS.some((allowed) => allowed === count) ? { level, count } : undefined;
  },
});
