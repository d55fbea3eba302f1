import { parseEther, walletActions, type Address, type PublicClient } from "viem";

const DEVELOPMENT_NODE = /^(anvil|HardhatNetwork)\//;

/**
 * Fills an empty wallet where ether is free. The embedded chain pays whoever estimates a transaction; Anvil and Hardhat
 * have funded accounts that anyone may use. On any other chain nothing happens.
 */
export async function getTestEther(chain: PublicClient, address: Address): Promise<void> {
  if ((await chain.getBalance({ address })) > 0n) return;
  const node = await chain.request({ method: "web3_clientVersion" }).catch(() => "");
  if (!DEVELOPMENT_NODE.test(node)) return;

  const wallet = walletActions(chain);
  const giver = (await wallet.getAddresses().catch(() => [])).at(-1);
  if (!giver) return void (await chain.estimateGas({ account: address, to: address }).catch(() => undefined));
  const hash = await wallet.sendTransaction({ account: giver, to: address, value: parseEther("10"), chain: null });
  await chain.waitForTransactionReceipt({ hash, pollingInterval: 200 });
}
