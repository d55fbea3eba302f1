import type { Address, Hex } from "viem";
import type { Level } from "../../client/bots/levels";
import type { Seat } from "../../client/seat/Seat";
import { signStatement } from "../../client/social/statements";
import { apollo } from "../api/apollo";
import { getDeployment } from "../api/deployment";
import { SeatBotDocument } from "../generated/graphql";

interface BotRequest {
  contract: Address;
  level: Level;
  /** A private table's key, where the seat does not have it. */
  invite?: Hex | null;
}

/** Has the service fill the next empty seat, and resolves once `seat.view` shows it. */
export async function seatBot(seat: Seat, { contract, level, invite }: BotRequest): Promise<void> {
  const place = (await seat.settle()).match.players.length;
  const statement = { type: "SeatBot", matchId: seat.matchId, seat: place, level } as const;
  const signed = await signStatement(seat.seatKey, await getDeployment(contract), statement);
  await apollo.mutate({
    mutation: SeatBotDocument,
    variables: { request: { ...signed, inviteKey: seat.invite ?? invite } },
  });
  await seat.settle();
}
