import type { Address } from "viem";
import { apollo } from "../api/apollo";
import { getDeployment } from "../api/deployment";
import { RequestTestEtherDocument } from "../generated/graphql";

/** Gets a wallet test ether, where the chain has a faucet. A failure shows later, if a transaction then lacks ether. */
export async function topUp(address: Address): Promise<void> {
  try {
    if ((await getDeployment()).faucet)
      await apollo.mutate({ mutation: RequestTestEtherDocument, variables: { address } });
  } catch {
    // Playing by seat key needs no ether, so this must not stand in the way of a seat.
  }
}
