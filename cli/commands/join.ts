import type { Command } from "commander";
import { join } from "../../client/seat/join";
import { addConnectionFlags } from "../flags/connectionFlags";
import { matchArgument, type MatchLink } from "../flags/matchArgument";
import { addProfileFlags } from "../flags/profileFlags";
import { withPlayer, type PlayerFlags } from "../play/withPlayer";
import { followMatch } from "../table/followMatch";

export function define(command: Command): void {
  addConnectionFlags(addProfileFlags(command))
    .addArgument(matchArgument())
    .action((link: MatchLink, flags: PlayerFlags) =>
      withPlayer(flags, link, async (connection, identity, server) => {
        const seat = await join(connection, link.id, { ...identity, invite: link.invite });
        await followMatch({ connection, matchId: link.id, flags, seat, payer: async () => identity.wallet, server });
      }),
    );
}
