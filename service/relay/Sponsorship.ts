import { DECK } from "../../client/game/cards";
import type { Settings } from "../../client/game/settings";

/** How much gas the relay gives away in a day (UTC). */
export interface Sponsorship {
  dailyGas: number;
  /** For the matches that one wallet opens, and for what it asks beyond playing them. */
  addressGas: number;
  /** The same for one IPv4 address or IPv6 /64 network. */
  ipGas: number;
}

const DEFAULT_DAILY_GAS = 20_000_000_000;

export function withDefaults({ dailyGas = DEFAULT_DAILY_GAS, addressGas, ipGas }: Partial<Sponsorship>): Sponsorship {
  return {
    dailyGas,
    addressGas: addressGas ?? Math.floor(dailyGas / 20),
    ipGas: ipGas ?? Math.floor(dailyGas / 10),
  };
}

const SHUFFLE_GAS = 2_500_000;
const MOVE_GAS = 300_000;
const UNLOCK_GAS = 150_000;

/**
 * What is set aside for a match: a deal, every refill and every exit with a shuffle by each seat, and every card of
 * every market drawn, unlocked by the others and played. Most matches use a fraction of it.
 */
export function matchGas({ maxPlayers, refills }: Pick<Settings, "maxPlayers" | "refills">): number {
  const epochs = 1 + refills + (maxPlayers - 2);
  const cards = DECK.length * (1 + refills);
  return epochs * maxPlayers * SHUFFLE_GAS + cards * (MOVE_GAS + (maxPlayers - 1) * UNLOCK_GAS);
}
