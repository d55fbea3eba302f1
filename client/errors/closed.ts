import { InputError } from "./classes";

export function connectionClosed(): InputError {
  return new InputError("ConnectionClosed", "This connection is closed. Connect again.");
}

export function seatClosed(): InputError {
  return new InputError("SeatClosed", "This seat has been closed. Resume it to go on.");
}
