import type { Clocks } from "../../client/bots/clocks";
import type { PastMove } from "../../client/bots/history";
import { charge } from "../../client/game/clock";
import { type Micros, micros, microsToSeconds } from "../../client/game/time";

/** The banks of one game, kept by the engine from the first `go` on. */
export class InternalClock {
  readonly clocks: Clocks & { banks: Micros[] };
  private movesSeen: number;
  private lastThinkTime = micros(0);
  private readonly flagged = new Set<number>();

  constructor(
    first: Clocks,
    history: readonly PastMove[],
    private readonly onFlag: (seat: number) => void,
  ) {
    this.clocks = { ...first, banks: [...first.banks] };
    this.movesSeen = history.length;
  }

  /** Charges each move that others have made since the last call with the engine's own last think time. */
  catchUp(ownSeat: number, history: readonly PastMove[]): void {
    const fresh = history.length < this.movesSeen ? history : history.slice(this.movesSeen);
    this.movesSeen = history.length;
    for (const { seat, kind } of fresh) if (seat !== ownSeat && kind !== "take") this.charge(seat, this.lastThinkTime);
  }

  move(ownSeat: number, thinkTime: Micros): void {
    this.lastThinkTime = thinkTime;
    this.charge(ownSeat, thinkTime);
  }

  private charge(seat: number, time: Micros): void {
    if (seat >= this.clocks.banks.length || this.flagged.has(seat)) return;
    const left = bankAfter(this.clocks, seat, time);
    this.clocks.banks[seat] = left ?? micros(0);
    if (left !== null) return;
    this.flagged.add(seat);
    this.onFlag(seat);
  }
}

/** Null when the bank runs out during the move, which the increment does not prevent. */
export function bankAfter({ banks, increments, delays }: Clocks, seat: number, time: Micros): Micros | null {
  const bank = banks[seat] ?? micros(0);
  const delay = delays[seat] ?? micros(0);
  if (time >= bank + delay) return null;
  const left = charge({ bank: "DELAY", bonusSeconds: microsToSeconds(delay) }, "TURN", bank, time);
  return micros(left + (increments[seat] ?? 0));
}
