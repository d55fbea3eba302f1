import { WalletError } from "../../client/errors/classes";
import { walletPrompt } from "./walletStatus";

/** The codes of EIP-1193 and EIP-1474. */
const REFUSED = 4001;
const ALREADY_ASKING = -32002;

/** Waits for a prompt, telling the player where to look, and turns the answers that are no fault into sentences. */
export async function askWallet<Result>(prompt: string, request: () => Promise<Result>): Promise<Result> {
  walletPrompt.set(prompt);
  try {
    return await request();
  } catch (cause) {
    if (isRefusal(cause)) {
      throw new WalletError(
        "WalletDeclined",
        "You declined in your wallet, so nothing was sent. Try again when you are ready.",
        {},
        { cause },
      );
    }
    if (codeOf(cause) !== ALREADY_ASKING) throw cause;
    throw new WalletError(
      "WalletBusy",
      "Your wallet is already asking you something. Open it and answer that first.",
      {},
      { cause },
    );
  } finally {
    walletPrompt.set(null);
  }
}

export function isRefusal(error: unknown): boolean {
  return codeOf(error) === REFUSED;
}

/** The wallet's own code, which is the innermost: wagmi wraps any failure to add a chain as a refusal. */
function codeOf(error: unknown): number | undefined {
  const { code, cause } = Object(error) as { code?: unknown; cause?: unknown };
  return (cause ? codeOf(cause) : undefined) ?? (typeof code === "number" ? code : undefined);
}
