import { builtInBot } from "../../client/bots/Bot";
import { driveSeat } from "../../client/bots/driveSeat";
import { signStatement } from "../../client/social/statements";

const SEAT_BOT = `mutation ($request: SignedBotRequest!) {
  seatBot(request: $request) { players { nickname address hostedBot } }
}`;

/** Asks `service` for a hosted bot at the table of `host`: `{ connection, wallet, seat }`. Gives the players. */
export async function askForBot(service, { connection, wallet, seat }, { inviteKey, ...fields } = {}) {
  const statement = { type: "SeatBot", matchId: seat.matchId, seat: seat.view.match.players.length, ...fields };
  const request = { ...(await signStatement(wallet, connection.deployment, statement)), inviteKey };
  const { players } = (await service.query(SEAT_BOT, { request })).seatBot;
  await seat.until(({ match }) => match.players.length >= players.length);
  return players;
}

/** Plays a person's seat as `medium` would, at once, to the end of the match or until `signal` aborts. */
export function playOn({ connection, seat }, signal = new AbortController().signal) {
  const now = () => connection.clock.now();
  return driveSeat(seat, { bot: builtInBot("medium"), pacing: "real", seed: "1", now, onProblem() {}, signal });
}
