import { isAddressEqual } from "viem";
import { privateKeyToAddress } from "viem/accounts";
import { notify, observable } from "../connection/observable";
import { backoffMs } from "../connection/pause";
import type { Deal } from "../dealing/Deal";
import { Holder } from "../dealing/Holder";
import { InputError } from "../errors/classes";
import { rethrow, toWhotError } from "../errors/toWhotError";
import type { SeatKeys } from "../keys/seatKeys";
import { accountOf } from "../keys/Wallet";
import { sameMatch } from "../match/sameMatch";
import { seatOf } from "../match/seatOf";
import { presenceOf } from "../social/presenceOf";
import { sendChat } from "../social/sendChat";
import { DealFollower } from "./DealFollower";
import { DutyRunner } from "./DutyRunner";
import type { Seat, SeatView } from "./Seat";
import { seatOperations } from "./seatOperations";
import { seatSenders } from "./senders";
import type { Sitter } from "./Sitter";

/** How often the chain is read whatever the service says, so that its silence cannot make a seat miss a duty. */
const HEARTBEAT_MS = 10_000;

/** Brings to life a seat that is on chain at `blockNumber`. */
export async function openSeat(sitter: Sitter, keys: SeatKeys, matchId: string, blockNumber: number): Promise<Seat> {
  const { connection, deployment, prover, wallet } = sitter;
  const stopping = new AbortController();
  const stopped = stopping.signal;
  const close = (): void => stopping.abort();
  const holder = new Holder(deployment, keys.secret, prover);
  const views = observable<SeatView>(undefined as never);
  const follower = new DealFollower(connection, matchId, stopped, show);
  const senders = seatSenders(sitter, keys.seatKey, () => follower.deal.match);
  const duties = new DutyRunner({ sitter, follower, holder, senders, stopped, report: update, lookAgain });
  let retry: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;
  let finishedAt: number | undefined;

  function update(change: Partial<SeatView>): void {
    const view = views.get();
    const changed = Object.entries(change).some(([name, value]) => view?.[name as keyof SeatView] !== value);
    if (changed && !stopped.aborted) views.set({ ...(view ?? { duty: null, problem: null }), ...change });
  }

  async function show(deal: Deal): Promise<() => void> {
    const { match } = deal;
    const index = seatOf(match, accountOf(wallet).address);
    const cards = index === null ? [] : await holder.cards(deal, index);
    return () => {
      const view = views.get() as SeatView | undefined;
      update({
        match: view && sameMatch(view.match, match) ? view.match : match,
        index,
        hand: view && String(view.hand.map(({ id }) => id)) === String(cards.map(({ id }) => id)) ? view.hand : cards,
        onTurn: match.phase === "TURN" && match.currentPlayerIndex === index,
      });
      duties.wake();
    };
  }

  function look(hint?: number): void {
    if (stopped.aborted) return;
    (hint === undefined ? follower.readHead() : follower.reach(hint)).then(
      () => {
        duties.wake();
        failures = 0;
        finishedAt =
          follower.deal.match.status === "FINISHED" ? (finishedAt ?? follower.deal.match.blockNumber) : undefined;
        if (finishedAt !== undefined && follower.deal.match.blockNumber >= finishedAt + deployment.confirmations)
          unwatch();
      },
      (error: unknown) => {
        follower.forget();
        update({ problem: toWhotError(error) });
        lookAgain(backoffMs(failures++));
      },
    );
  }

  function lookAgain(ms: number): void {
    clearTimeout(retry);
    if (!stopped.aborted) retry = setTimeout(look, ms);
  }

  function until(condition: (view: SeatView) => boolean): Promise<SeatView> {
    return new Promise((resolve, reject) => {
      const end = (): void => {
        stopWatching();
        stopped.removeEventListener("abort", onClose);
      };
      const onClose = (): void => {
        end();
        reject(new InputError("SeatClosed", "This seat has been closed. Resume it to go on."));
      };
      const check = (view: SeatView): void => {
        try {
          if (!condition(view)) return;
          resolve(view);
        } catch (error) {
          reject(error);
        }
        end();
      };
      const stopWatching = views.watch(check);
      stopped.addEventListener("abort", onClose);
      check(views.get());
      if (stopped.aborted) onClose();
    });
  }

  connection.closed.addEventListener("abort", close, { signal: stopped });
  try {
    await follower.reach(blockNumber);
    connection.closed.throwIfAborted();
  } catch (error) {
    close();
    throw error;
  }
  const presence = sitter.presence ? presenceOf(connection, matchId, keys.seatKey) : undefined;
  const stopHints = connection.source.watchHints(matchId, look, presence);
  const heartbeat = setInterval(look, HEARTBEAT_MS);
  function unwatch(): void {
    stopHints();
    clearInterval(heartbeat);
    clearTimeout(retry);
  }
  stopped.addEventListener("abort", unwatch);

  const { inviteKey } = views.get().match;
  return {
    matchId,
    invite: inviteKey && isAddressEqual(inviteKey, privateKeyToAddress(keys.inviteKey)) ? keys.inviteKey : null,
    seatKey: keys.seatKey,
    get view() {
      return views.get();
    },
    watch(onView) {
      const stopWatching = views.watch(onView);
      notify(onView, views.get());
      return stopWatching;
    },
    until,
    async settle() {
      await follower.readHead().catch(rethrow);
      const problem = await duties.run();
      if (problem) throw problem;
      return views.get();
    },
    ...seatOperations({ connection, follower, holder, duties, send: senders.move, views, stopped }),
    say: (text) => sendChat(connection, matchId, keys.seatKey, text),
    close,
  };
}
