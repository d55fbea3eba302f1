import { readMatch } from "../chain/readMatch";
import type { Connection } from "../connection/Connection";
import { rethrow } from "../errors/toWhotError";
import { recoverSeatKeys, storedSeatKeys } from "../keys/seatKeys";
import { accountOf } from "../keys/Wallet";
import type { Match } from "../match/Match";
import { parseMatchId } from "../match/parseMatchId";
import { seatOf } from "../match/seatOf";
import { openSeat } from "./openSeat";
import type { ResumeOptions, Seat } from "./Seat";
import { sitterOf, type Sitter } from "./Sitter";

/** Returns to the wallet's seat, with its keys from the storage or else from one signature. Null when it has none. */
export async function resume(connection: Connection, matchId: string, options: ResumeOptions): Promise<Seat | null> {
  try {
    const sitter = await sitterOf(connection, options);
    return await returnTo(sitter, await readLatest(sitter, matchId), options.prompt ?? true);
  } catch (error) {
    return rethrow(error);
  }
}

/** From the chain, since the salt that a wallet signs over is not taken on a service's word. */
export async function readLatest({ chain, deployment }: Sitter, matchId: string): Promise<Match> {
  return readMatch(chain, deployment.address, parseMatchId(matchId), Number(await chain.getBlockNumber()));
}

export async function returnTo(sitter: Sitter, match: Match, prompt: boolean): Promise<Seat | null> {
  const player = match.players[seatOf(match, accountOf(sitter.wallet).address) ?? -1];
  if (!player) return null;
  const keys = (await storedSeatKeys(sitter, player)) ?? (prompt ? await recoverSeatKeys(sitter, player) : null);
  return keys && openSeat(sitter, keys, match.id, match.blockNumber);
}
