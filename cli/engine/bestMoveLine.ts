import type { Move, Position } from "../../client/bots/position";
import { isPlayable } from "../../client/game/rules";
import { parseCard, parseShape } from "../text/values";
import { UsageError } from "../UsageError";

const LAST_CARD = "lastcard";

export function writeBestMove(move: Move): string {
  if (move === "draw") return "bestmove draw";
  return ["bestmove", move.card.name, move.shape, move.lastCard && LAST_CARD].filter(Boolean).join(" ");
}

/** Throws unless the move is legal in `position`. Forgetting the call is legal: the contract has a penalty for it. */
export function readBestMove(words: readonly string[], position: Position): Move {
  const lower = words.map((word) => word.toLowerCase());
  const [what, detail] = lower.filter((word) => word !== LAST_CARD);
  if (what === undefined) throw new UsageError("It names no move.");
  if (what === "draw") return "draw";
  const { name } = parseCard(what);
  const card = position.hand.find((held) => held.name === name);
  if (!card) throw new UsageError(`${name} is not in its hand.`);
  if (!isPlayable(position, card)) throw new UsageError(`${name} is not playable.`);
  const lastCard = lower.includes(LAST_CARD);
  if (card.shape !== "whot") return { card, shape: null, lastCard };
  if (detail === undefined) throw new UsageError("A Whot needs a shape.");
  return { card, shape: parseShape(detail), lastCard };
}
