import { concat, keccak256, type Hex } from "viem";
import type { WhotLog } from "../events/narrate";
import { marketRoot } from "../proofs/marketTree";
import { deckHash, pointHash, samePoint, type Point } from "../proofs/point";
import type { EpochKey } from "./Prover";

/** A deck and the copies of the hands, as one shuffle left them. */
export interface ShuffledDeck {
  deck: readonly Point[];
  copies: readonly Point[];
}

/**
 * The points that a match's logs have carried, each filed under its own hash. Asking by the contract's commitment is
 * therefore the check against it, and logs that are forged or were dropped in a reorg can only fail to be found.
 */
export class DealHistory {
  readonly #points = new Map<Hex, Point>();
  readonly #keys = new Map<Hex, EpochKey>();
  readonly #decks = new Map<Hex, ShuffledDeck>();
  readonly #markets = new Map<Hex, { market: Point[]; root: Hex }>();

  add(logs: readonly WhotLog[]): void {
    for (const { eventName, args } of logs) {
      if (eventName === "Unlocked") this.#addPoints(args.points);
      if (eventName !== "Shuffled") continue;
      const { epoch, key, inputHash, deck, copies, hand } = args;
      this.#addPoints(hand);
      this.#keys.set(pointHash(key), { point: key, epoch, inputHash });
      this.#decks.set(keccak256(concat([deckHash(deck), deckHash(copies)])), { deck, copies });
    }
  }

  point(hash: Hex): Point | undefined {
    return this.#points.get(hash);
  }

  key(hash: Hex): EpochKey | undefined {
    return this.#keys.get(hash);
  }

  deck(hash: Hex): ShuffledDeck | undefined {
    return this.#decks.get(hash);
  }

  /** The final deck of that hash without the carried cards, if its Merkle root is `root`. */
  market(hash: Hex, root: Hex): Point[] | undefined {
    const final = this.deck(hash);
    if (final && !this.#markets.has(hash)) {
      const market = final.deck.filter((point) => !final.copies.some((copy) => samePoint(copy, point)));
      this.#markets.set(hash, { market, root: marketRoot(market) });
    }
    const known = this.#markets.get(hash);
    return known?.root === root ? known.market : undefined;
  }

  #addPoints(points: readonly Point[]): void {
    for (const point of points) this.#points.set(pointHash(point), point);
  }
}
