import { clockTime, isPaused, liveBank } from "../../../client/game/clock";
import { micros, type Micros } from "../../../client/game/time";
import type * as Schema from "../../generated/resolvers";
import type { StoredMatch } from "../../store/matches";

export function tickView({ id, state }: StoredMatch, chainTime: Micros): Schema.ClockTick {
  const { onClock, deadline } = state;
  return {
    matchId: id,
    chainTime,
    onClock,
    deadline,
    remaining: deadline === null ? null : micros(Math.max(0, deadline - clockTime(state, chainTime))),
    paused: isPaused(state, chainTime),
    banks: state.seats.map(({ bank }, seat) => liveBank(state, seat, bank, chainTime)),
  };
}
