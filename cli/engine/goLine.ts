import type { Clocks } from "../../client/bots/clocks";
import { type Micros, micros } from "../../client/game/time";
import { integerIn } from "../text/values";
import { UsageError } from "../UsageError";
import { Fields, listOf, writeFields } from "./Fields";

export interface Go {
  clocks: Clocks;
  /** How soon the host wants the answer, in real time. */
  moveTime: Micros | null;
}

const YEAR_MS = 365 * 86_400_000;
const parseMilliseconds = integerIn(0, YEAR_MS);

export function writeGo({ clocks, moveTime }: Go): string {
  const toMilliseconds = (time: Micros): number => Math.floor(time / 1_000);
  return writeFields("go", {
    time: clocks.banks.map(toMilliseconds),
    inc: clocks.increments.map(toMilliseconds),
    delay: clocks.delays.map(toMilliseconds),
    limit: clocks.limit === null ? null : toMilliseconds(clocks.limit),
    movetime: moveTime === null ? null : toMilliseconds(moveTime),
  });
}

/** One value stands for every seat. */
export function readGo(words: readonly string[], seatCount: number): Go {
  const fields = new Fields(words);
  const bySeat = (key: string): Micros[] => {
    const times = fields.optional(key, listOf(parseTime)) ?? [];
    if (times.length === 1) return Array.from({ length: seatCount }, () => times).flat();
    if (times.length === 0 || times.length === seatCount) return times;
    throw new UsageError(`${key} has ${times.length} values for ${seatCount} seats.`);
  };
  const limit = fields.optional("limit", parseTime) ?? null;
  return {
    clocks: { banks: bySeat("time"), increments: bySeat("inc"), delays: bySeat("delay"), limit },
    moveTime: fields.optional("movetime", parseTime) ?? null,
  };
}

function parseTime(text: string): Micros {
  return micros(1_000 * parseMilliseconds(text));
}
