import type { TableState } from "../../client/game/state";
import type { Seat } from "../../client/seat/Seat";
import type { MatchFieldsFragment } from "../generated/graphql";

/** A match as the service reports it: who sits where, who is connected, and the cursor of its events. */
export type Match = MatchFieldsFragment;

export interface MatchProps {
  /** Confirmed, and never older than before. */
  match: Match;
  /** The same moment in the client library's terms, for its rules and clock. */
  state: TableState;
  /** Where this browser's player sits; null for a spectator. */
  seatIndex: number | null;
  /** Null for a spectator, while the seat's code is loading, and for a match that had finished before the page opened. */
  seat: Seat | null;
}
