import type { LocalAccount } from "viem";
import { privateKeyToAccount } from "viem/accounts";
import { signStatement } from "../../client/social/statements";
import { apollo } from "../api/apollo";
import { getDeployment } from "../api/deployment";
import { SendChatDocument } from "../generated/graphql";
import { guestKey } from "../identity/guest";
import { nickname } from "../identity/nickname";
import type { MatchProps } from "../match/matchProps";
import { hold, placeOf } from "../seats/heldSeats";

/** Signs with the seat key, or else as this browser's guest. Sent again under the same nonce, it still shows once. */
export async function sendMessage(props: MatchProps, text: string, nonce: string): Promise<void> {
  const { match } = props;
  const key = (await seatKeyOf(props)) ?? privateKeyToAccount(guestKey());
  const seated = match.players.some(({ address, seatKey }) => key.address === address || key.address === seatKey);
  const message = await signStatement(key, await getDeployment(match.contract), {
    type: "Chat",
    matchId: match.id,
    text,
    nickname: seated ? null : nickname.get(),
    nonce,
  });
  await apollo.mutate({ mutation: SendChatDocument, variables: { message } });
}

/** No seat is open in a match that had finished before the page came to it. */
async function seatKeyOf({ match, seat, seatIndex }: MatchProps): Promise<LocalAccount | undefined> {
  if (seat || seatIndex === null) return seat?.seatKey;
  const place = placeOf(match, match.players[seatIndex]!.address);
  const resumed = await (await import("../seats/seating")).resumeSeat(place, { prompt: false });
  if (resumed) hold(resumed, place);
  return resumed?.seatKey;
}
