import { privateKeyToAccount } from "viem/accounts";
import { signStatement } from "../../client/social/statements";
import { apollo } from "../api/apollo";
import { getDeployment } from "../api/deployment";
import { SendChatDocument } from "../generated/graphql";
import { guestKey } from "../identity/guest";
import { nickname } from "../identity/nickname";
import type { MatchProps } from "../match/matchProps";

/** Signs with the seat key, or else as this browser's guest. Sent again under the same nonce, it still shows once. */
export async function sendMessage({ match, seat }: MatchProps, text: string, nonce: string): Promise<void> {
  const key = seat?.seatKey ?? privateKeyToAccount(guestKey());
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
