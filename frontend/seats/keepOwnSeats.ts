import { linkState } from "../api/link";
import { ask } from "../api/requests";
import { GetOwnMatchesDocument } from "../generated/graphql";
import { guests, identity, ownAddresses } from "../identity/identity";
import { keepSeat } from "./heldSeats";

/** Opens every unfinished seat of this browser, so that no table waits for a player who is on another screen. */
export function keepOwnSeats(): void {
  const looked = new Set<string>();

  function look(): void {
    for (const player of ownAddresses().filter((address) => !looked.has(address))) {
      looked.add(player);
      ask(GetOwnMatchesDocument, { player }).then(
        ({ waiting, playing }) => [...playing.nodes, ...waiting.nodes].forEach(keepSeat),
        () => looked.delete(player),
      );
    }
  }

  look();
  for (const source of [guests, identity, linkState]) source.subscribe(look);
}
