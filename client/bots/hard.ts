import { dealGuesser } from "./guessDeal";
import { mediumMove } from "./medium";
import { Playout } from "./Playout";
import { legalMoves, type Move, type Position } from "./position";
import type { Random } from "./random";

const ROUNDS = 6;
const DEALS_A_ROUND = 24;

/** The head start, in wins a deal, of the move that the heuristics choose. It settles what the samples cannot. */
const HEAD_START = 0.03;

/**
 * Tries each move against the same guesses at the hidden cards, plays every one out, and takes the move that wins
 * most. Moves that fall clearly behind are dropped after each round. Unless time is up, the work is fixed.
 */
export function hardMove(position: Position, random: Random, timeIsUp: () => boolean): Move {
  const favourite = mediumMove(position);
  if (favourite === "draw") return favourite;
  const guess = dealGuesser(position, random);
  let candidates = legalMoves(position).map((move) => {
    const preferred = move !== "draw" && move.card.id === favourite.card.id && move.shape === favourite.shape;
    return { move, wins: 0, headStart: preferred ? HEAD_START : 0 };
  });
  let best: Move = favourite;
  for (let round = 1; round <= ROUNDS && candidates.length > 1 && !timeIsUp(); round++) {
    for (let sample = 0; sample < DEALS_A_ROUND; sample++) {
      const deal = guess();
      for (const candidate of candidates) {
        const playout = new Playout(position, deal, random);
        if (candidate.move === "draw") playout.draw();
        else playout.play(candidate.move.card, candidate.move.shape);
        candidate.wins += candidate.headStart + Number(playout.finish() === position.seat);
      }
    }
    const leader = candidates.reduce((a, b) => (b.wins > a.wins ? b : a));
    best = leader.move;
    // About two standard errors of the difference between two moves' wins.
    candidates = candidates.filter(({ wins }) => leader.wins - wins < Math.sqrt(round * DEALS_A_ROUND));
  }
  return best;
}
