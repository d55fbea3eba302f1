import { spawn } from "node:child_process";
import { once } from "node:events";
import { createPublicClient, createWalletClient, defineChain, http, toHex, type Account, type Hash } from "viem";
import { mnemonicToAccount, privateKeyToAccount } from "viem/accounts";
import { eventually } from "./eventually";

const MNEMONIC = "test test test test test test test test test test test junk";
const ACCOUNTS = 10;

/** The program itself: the package's launcher would leave it running when killed. */
function anvilProgram() {
  const arch = process.arch === "x64" ? "amd64" : process.arch;
  const name = process.platform === "win32" ? "anvil.exe" : "anvil";
  return require.resolve(`@foundry-rs/anvil-${process.platform}-${arch}/bin/${name}`);
}

/**
 * Starts Anvil on a free loopback port, with ten funded accounts. With `blockSeconds` it mines on a timer, and
 * without it on demand. `request` takes any method, such as `evm_increaseTime` or `anvil_reorg`.
 */
export async function startAnvil({ blockSeconds = 0, chainId = 31337, args = [] as string[] } = {}) {
  const timed = blockSeconds ? ["--block-time", String(blockSeconds)] : [];
  const options = ["--host", "127.0.0.1", "--port", "0", "--chain-id", String(chainId), "--mnemonic", MNEMONIC];
  const child = spawn(anvilProgram(), [...options, ...timed, ...args], { stdio: ["ignore", "pipe", "inherit"] });
  const kill = () => child.kill("SIGKILL");
  process.once("exit", kill);
  const exited = once(child, "exit");

  const address = await new Promise<string>((resolve, reject) => {
    let output = "";
    child.stdout.on("data", function read(chunk) {
      const found = /Listening on (\S+)\s/.exec((output += chunk));
      if (!found) return;
      child.stdout.off("data", read).resume();
      resolve(found[1]!);
    });
    exited.then(() => reject(new Error(`Anvil ended before it listened:\n${output}`)), reject);
  });

  const url = `http://${address}`;
  const definition = defineChain({
    id: chainId,
    name: "Anvil",
    nativeCurrency: { name: "Ether", symbol: "ETH", decimals: 18 },
    rpcUrls: { default: { http: [url] } },
  });
  const client = { chain: definition, transport: http(url, { timeout: 60_000 }), cacheTime: 0, pollingInterval: 50 };
  const publicClient = createPublicClient(client);
  // Even on demand, Anvil mines a moment after it has taken a transaction.
  const getTransactionReceipt = ({ hash }: { hash: Hash }) =>
    eventually(() => publicClient.getTransactionReceipt({ hash }).catch(() => null));
  const privateKeys = Array.from({ length: ACCOUNTS }, (_, addressIndex) =>
    toHex(mnemonicToAccount(MNEMONIC, { addressIndex }).getHdKey().privateKey!),
  );
  const request = (method: string, params: unknown[] = []) => publicClient.request({ method, params } as never);
  await request("anvil_setLoggingEnabled", [false]);
  return {
    url,
    wsUrl: `ws://${address}`,
    chainId,
    definition,
    privateKeys,
    accounts: privateKeys.map((key) => privateKeyToAccount(key)),
    publicClient,
    /** Waits for a receipt that is not there yet, as a local table needs. */
    patientClient: { ...publicClient, getTransactionReceipt },
    walletClient: (account: Account) => createWalletClient({ ...client, account }),
    request,
    async stop() {
      process.off("exit", kill);
      kill();
      await exited;
    },
  };
}
