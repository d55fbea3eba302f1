import { setTimeout as sleep } from "node:timers/promises";
import { findCard } from "../../client/game/cards";
import { isPlayable } from "../../client/game/rules";
import { spawnWhot } from "./whot";

/** Runs `whot create` or `whot join` under `--json` with commands on standard input, and waits for its seat. */
export async function sitDown(args, options = {}) {
  const table = spawnWhot([...args, "--json"], { stdin: "pipe", ...options });
  const first = await table.until(({ json }) => json[0]);
  const states = () => table.json.filter((line) => "players" in line);

  /** The state with this seat's hand, once the commands typed so far have been dealt with. Null once it has left. */
  async function status() {
    const seen = states().length;
    table.type("status");
    return table
      .until(() => states()[seen])
      .catch((error) => (table.child.exitCode === 0 ? null : Promise.reject(error)));
  }

  async function statusWhen(condition) {
    for (;;) {
      const state = await status();
      if (state === null || condition(state)) return state;
      await sleep(100);
    }
  }
  table.child.stdin?.on("error", () => {});
  return Object.assign(table, { first, matchId: first.matchId, status, statusWhen });
}

export const isOnTurn = ({ phase, currentPlayerIndex, seat }) => phase === "TURN" && currentPlayerIndex === seat;

/** The index in `hand` of a card that can be played, or -1. */
export function playableIndex({ settings, topCard, demand, pendingPick, hand }, allowed = (_name) => true) {
  const pile = { settings, topCard: findCard(topCard.name), demand: demand?.toLowerCase() ?? null, pendingPick };
  return hand.findIndex((name) => allowed(name) && isPlayable(pile, findCard(name)));
}

/** Types a legal move on every turn of this seat, until its process ends with the match. */
export async function playToTheEnd(table) {
  for (let state; (state = await table.statusWhen(isOnTurn));) {
    const index = playableIndex(state);
    const [shape] = (state.hand.find((name) => name !== "whot") ?? "star").split("-");
    table.type(index < 0 ? "draw" : `${index} ${state.hand[index] === "whot" ? shape : ""} last`);
  }
  return table.exited;
}
