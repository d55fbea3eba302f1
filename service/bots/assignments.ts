import { type Micros, secondsToMicros } from "../../client/game/time";
import type { LiveBot } from "./botRows";
import type { Assignment } from "./messages";

const IDLE_TIME = secondsToMicros(3_600);

/**
 * What each seated bot is to do. Bots leave a lobby that has nobody else. While the cap is reached they also leave the
 * match that has stood still longest, once that is an hour, so that forgotten tables cannot hold every bot.
 */
export function assignmentsOf(bots: readonly LiveBot[], cap: number, now: Micros): Assignment[] {
  const seated = bots.filter((bot) => bot.seated);
  const [stalest] = seated
    .map(({ match }) => match)
    .filter(({ updatedAt }) => seated.length >= cap && now - updatedAt > IDLE_TIME)
    .sort((a, b) => a.updatedAt - b.updatedAt);
  return seated.map(({ match, matchId, wallet, privateKey, level }) => {
    const botsThere = seated.filter((bot) => bot.matchId === matchId).length;
    const deserted = match.state.status === "WAITING" && botsThere === match.roster.players.length;
    return {
      matchId,
      wallet,
      privateKey,
      level,
      contract: match.contract,
      leave: deserted || match.id === stalest?.id,
    };
  });
}
