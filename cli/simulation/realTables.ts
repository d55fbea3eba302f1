import { deployWhot } from "../../client/contract/deploy";
import { openTable } from "../../client/local/openTable";
import { createLocalChain } from "../../service/chain/createLocalChain";
import type { TableOpener } from "./SimulatedTable";

/**
 * Deploys the contract on a chain in this process. Each table opens on the chain as it was then, which ends the table
 * before it: so a match's gas depends on its seed alone, and memory does not grow with the number of matches.
 */
export async function realTables(): Promise<TableOpener> {
  const chain = await createLocalChain();
  const [stranger, ...wallets] = chain.accounts;
  if (!stranger) throw new Error("The local chain has no account.");
  const { publicClient } = chain;
  const { address } = await deployWhot({ walletClient: chain.walletClient(stranger), publicClient });
  const restore = await chain.snapshot();

  return async (settings, seed) => {
    await restore();
    const table = await openTable({
      client: publicClient,
      contract: address,
      wallets: wallets.slice(0, settings.maxPlayers),
      stranger,
      settings,
      seed,
      route: "seatKey",
    });
    await table.doDuties();
    return {
      get state() {
        return table.match;
      },
      get transactions() {
        return table.sent.map(({ operation, gas }) => ({ operation, gas }));
      },
      now: () => chain.now(),
      wait: (seconds) => chain.advance(seconds),
      hand: (seat) => table.hand(seat),
      async move(seat, move) {
        if (move === "draw") await table.draw(seat);
        else await table.play(seat, move.card, { shape: move.shape ?? undefined, lastCard: move.lastCard });
        await table.doDuties();
      },
      async checkTimeout() {
        await table.checkTimeout();
        await table.doDuties();
      },
    };
  };
}
