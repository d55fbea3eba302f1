import { isatty } from "node:tty";
import type { Connection } from "../../client/connection/Connection";
import type { WhotError } from "../../client/errors/WhotError";
import type { Wallet } from "../../client/keys/Wallet";
import type { Seat } from "../../client/seat/Seat";
import { formatMatchLink } from "../flags/matchArgument";
import { describeError, note, print, type OutputFlags } from "../output/print";
import { perform } from "../play/perform";
import { untilStopped } from "../untilStopped";
import { UsageError } from "../UsageError";
import { spectatorView } from "./board";
import type { Display } from "./Display";
import { inBackground } from "./inBackground";
import { lineDisplay } from "./lineDisplay";
import { screenDisplay } from "./screenDisplay";
import { watchChat } from "./watchChat";
import { parseTableCommand, SEAT_HELP, SPECTATOR_HELP } from "./TableCommand";

export interface FollowOptions {
  connection: Connection;
  matchId: string;
  flags: OutputFlags;
  /** Without one, a spectator. */
  seat?: Seat;
  /** Pays for enforcing a timeout where no service does. */
  payer?: () => Promise<Wallet | undefined>;
  /** The service, for the match's link and its chat. */
  server?: string;
  /** Whether it takes commands from standard input: true unless given. */
  listen?: boolean;
}

/** Shows a match until it ends, the seat is given up or the user stops it. It enforces nothing unasked. */
export async function followMatch(options: FollowOptions): Promise<void> {
  const { connection, matchId, flags, seat, payer, server } = options;
  const stopped = untilStopped();
  let view = seat?.view ?? spectatorView(await connection.getMatch(matchId));
  const link = formatMatchLink({ id: matchId, server, invite: seat?.invite ?? undefined });
  if (seat) {
    const first = { matchId, seat: view.index, ...(seat.invite && { invite: seat.invite, link }) };
    print(flags, first, `Match ${matchId}: you have seat ${view.index}.`);
  }

  let finish!: (error?: WhotError) => void;
  const finished = new Promise<WhotError | undefined | void>((resolve) => (finish = resolve));
  const listens = options.listen !== false && !(isatty(0) && inBackground());
  const onScreen = listens && !flags.json && isatty(0) && isatty(1) && process.env.TERM !== "dumb";
  const surroundings = {
    view: () => view,
    now: () => connection.clock.now()!,
    onLine: listens ? (line: string) => obey(line).catch((error) => refuse(error)) : undefined,
    onQuit: () => finish(),
  };
  const display: Display = onScreen ? screenDisplay(surroundings) : lineDisplay(flags, surroundings);
  const { status, players, settings, inviteKey } = view.match;
  const canInvite = status === "WAITING" && players.length < settings.maxPlayers && (!inviteKey || seat?.invite);
  if (seat && canInvite && !flags.json) {
    display.remark(`Others join with: whot join ${link} --as NAME`);
  }

  function refuse(error: unknown): void {
    display.refusal(error instanceof UsageError ? error.message : describeError(error));
  }

  async function obey(line: string): Promise<void> {
    if (line.trim() === "") return;
    const command = parseTableCommand(line);
    if (command.name === "quit") return finish();
    if (command.name === "status") return display.status();
    if (command.name === "help") return (seat ? SEAT_HELP : SPECTATOR_HELP).forEach(display.remark);
    if (command.name === "check-timeout") {
      if (!(await connection.checkTimeout(matchId, await payer?.()))) display.remark("No deadline has passed.");
    } else if (seat && command.name === "say") await seat.say(command.text);
    else if (seat) {
      const { match } = await perform(seat, command as Parameters<typeof perform>[1]);
      if (command.name === "leave" && match.status !== "FINISHED") finish();
    } else throw new UsageError(`A spectator cannot ${command.name}. Take a seat with whot join.`);
  }

  // The last event and the last state come separately, and the user is to see both.
  let sawEnd = false;
  let problem: string | undefined;
  function changed(): void {
    display.changed();
    if (view.match.status === "FINISHED" ? sawEnd : seat && view.index === null) finish();
  }
  const watches = [
    seat?.watch((next) => {
      if (next.problem && next.problem.code !== problem) refuse(next.problem);
      [view, problem] = [next, next.problem?.code];
      changed();
    }) ??
      connection.watchMatch(
        matchId,
        (match) => {
          view = spectatorView(match);
          changed();
        },
        { onError: finish },
      ),
    connection.watchEvents(
      matchId,
      (event) => {
        display.event(event);
        sawEnd = event.type === "MatchEnded" || (sawEnd && event.type !== "Reorged");
        changed();
      },
      { onError: finish },
    ),
    watchOutages(connection, display),
    ...(server && !flags.json ? [watchChat(server, matchId, display.remark)] : []),
  ];
  // A seat has duties whether or not anyone reads its output; a spectator has no other purpose.
  if (!seat) process.stdout.once("error", () => finish());

  const error = await Promise.race([finished, stopped]);
  watches.forEach((unwatch) => unwatch());
  display.close();
  if (error) throw error;
  if (!seat || view.match.status === "FINISHED") return;
  const out = view.index === null ? "LEFT" : view.match.seats[view.index]?.out;
  const nickname = view.match.players[view.index ?? -1]?.nickname;
  if (out && out !== "ABSENT") note(`You no longer have a seat in match ${matchId}.`);
  else note(`The seat is still yours, but nobody does its duties. Return with: whot join ${matchId} --as ${nickname}`);
}

function watchOutages(connection: Connection, display: Display): () => void {
  let wasOnline = true;
  return connection.watchOnline((online) => {
    if (online !== wasOnline) display.remark(online ? "Connected again." : "The connection is lost. Trying again…");
    wasOnline = online;
  });
}
