import { clockTime, increment, liveBank } from "../game/clock";
import type { TableState } from "../game/state";
import { type Micros, micros, secondsToMicros } from "../game/time";

/** The clocks as the seat on turn finds them. The lists go by seat, and are empty in a match without banks. */
export interface Clocks {
  banks: readonly Micros[];
  increments: readonly Micros[];
  delays: readonly Micros[];
  /** What is left of the turn limit, without its grace. Null when there is none. */
  limit: Micros | null;
}

/** What it may take to prove a move and have it mined. */
const SENDING_TIME = secondsToMicros(2);
/** The part of a bank that is kept for sending the remaining moves, and never spent on thinking. */
const BANK_RESERVE = secondsToMicros(20);
const MOVES_TO_COME = 40;
const SHORTEST_BUDGET = secondsToMicros(0.05);

export function clocksOf(state: TableState, now: Micros): Clocks {
  const { settings, turnStartedAt } = state;
  const seats = settings.bank === "NONE" ? [] : state.seats;
  const used = Math.max(0, clockTime(state, now) - (turnStartedAt ?? now));
  return {
    banks: seats.map(({ bank }, seat) => liveBank(state, seat, bank, now)),
    increments: seats.map(() => increment(settings)),
    delays: seats.map((_, seat) => {
      const delay = settings.bank === "DELAY" ? secondsToMicros(settings.bonusSeconds) : 0;
      return micros(Math.max(0, seat === state.onClock ? delay - used : delay));
    }),
    limit: settings.turnSeconds === 0 ? null : micros(Math.max(0, secondsToMicros(settings.turnSeconds) - used)),
  };
}

/** The increment or the delay. */
export function bonusOf({ increments, delays }: Clocks, seat: number): Micros {
  return micros((increments[seat] ?? 0) + (delays[seat] ?? 0));
}

/** How long `seat` has until a move could no longer land in time. Infinite without any clock. */
export function timeToMove({ banks, delays, limit }: Clocks, seat: number): Micros {
  const left = Math.min(limit ?? Infinity, (banks[seat] ?? Infinity) + (delays[seat] ?? 0));
  return micros(Math.max(SHORTEST_BUDGET, left - SENDING_TIME));
}

/** How long `seat` can think about this move, and about every later one by the same rule, without being late. */
export function thinkingBudget(clocks: Clocks, seat: number): Micros {
  const share = ((clocks.banks[seat] ?? Infinity) - BANK_RESERVE) / MOVES_TO_COME;
  const affordable = Math.min(timeToMove(clocks, seat) / 2, Math.max(0, share) + bonusOf(clocks, seat) / 2);
  return micros(Math.max(SHORTEST_BUDGET, Math.floor(affordable)));
}
