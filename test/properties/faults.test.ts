import { writeFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { expect } from "chai";
import { builtInBot } from "../../client/bots/Bot";
import { driveSeat } from "../../client/bots/driveSeat";
import { seededRandom } from "../../client/bots/random";
import { connect } from "../../client/connection/connect";
import { create } from "../../client/seat/create";
import { join } from "../../client/seat/join";
import { getMatch } from "../../service/store/matches";
import { openStore } from "../../service/store/openStore";
import { startAnvil } from "../support/anvil";
import { eventually } from "../support/eventually";
import { deployRig, eventsOf, logger } from "../support/pipeline";
import { startPostgres } from "../support/postgres";
import { startProxy } from "../support/proxy";
import { SEED } from "../support/seed";
import { startServe, stopAll, tempFolder } from "../support/whot";

const BLOCK_SECONDS = 0.4;
const CONFIRMATIONS = 2;
const PATIENCE_MS = 240_000;

describe("two replicas under faults", function () {
  this.timeout(2 * PATIENCE_MS);
  const stops = [];
  const later = (resource, stop = resource.stop) => stops.unshift(() => stop.call(resource)) && resource;
  after(async () => {
    await stopAll();
    for (const stop of stops) await stop();
  });

  it("finish every match, store what the chain has, and give each subscriber every event once", async function () {
    const random = seededRandom(String(SEED), "faults");
    const below = (bound) => Math.floor(random() * bound);
    const postgres = later(await startPostgres(this));
    const anvil = later(await startAnvil({ blockSeconds: BLOCK_SECONDS }));
    const rig = await deployRig(anvil);
    const databaseUrl = await postgres.createDatabase();
    const keyFile = joinPath(tempFolder(), "relay.key");
    writeFileSync(keyFile, anvil.privateKeys.at(-1), { mode: 0o600 });

    // Each replica reaches the chain and the database through proxies of its own, and visitors reach it through a door.
    const replicas = await Promise.all(
      [anvil.url, anvil.wsUrl].map(async (rpcUrl) => {
        const [rpc, database] = [later(await startProxy(rpcUrl)), later(await startProxy(databaseUrl))];
        const flags = [
          "--rpc",
          rpc.url,
          "--contract",
          rig.contract,
          "--relay-key-file",
          keyFile,
          "--database",
          database.url,
        ];
        const launch = () => startServe([...flags, "--confirmations", CONFIRMATIONS]);
        const serve = await launch();
        return { rpc, database, launch, serve, door: later(await startProxy(serve.url)) };
      }),
    );
    const store = await openStore({ logger, url: databaseUrl });
    later(store, store.close);
    const connections = await Promise.all(replicas.map(({ door }) => connect({ server: door.url, rpc: anvil.url })));
    for (const connection of connections) later(connection, connection.close);

    async function seatTwo(settings) {
      const host = await create(connections[0], { nickname: "Alice", settings, presence: false });
      const guest = await join(connections[1], host.matchId, { nickname: "Bob", presence: false });
      await host.start();
      return [host, guest];
    }
    // Only the keeper can end the first match. Bots play the second. The third has a move under way in every fault.
    const tables = await Promise.all([
      seatTwo({ turnSeconds: 5, maxTimeouts: 3 }),
      seatTwo({ handSize: 3, refills: 0, pickThree: false }),
      seatTwo({ turnSeconds: 3_600, refills: 5 }),
    ]);
    const ids = tables.map(([host]) => host.matchId);
    const { signal } = later(new AbortController(), AbortController.prototype.abort);
    for (const [index, seat] of tables[1].entries()) {
      const now = () => connections[index].clock.now();
      void driveSeat(seat, {
        bot: builtInBot("medium"),
        pacing: "real",
        seed: `${SEED} ${index}`,
        now,
        onProblem() {},
        signal,
      });
    }
    const drawSoon = () =>
      tables[2]
        .find(({ view }) => view.onTurn)
        ?.draw()
        .catch(() => undefined);
    const subscribers = ids.flatMap((id) =>
      connections.map((connection) => {
        const subscriber = { id, cursors: [], errors: [] };
        const onError = (error) => subscriber.errors.push(error);
        connection.watchEvents(id, ({ cursor }) => subscriber.cursors.push(cursor), { onError });
        return subscriber;
      }),
    );

    const head = async () => Number(await anvil.publicClient.getBlockNumber());
    const blocksPass = async (count) => {
      const until = (await head()) + count;
      await eventually(async () => (await head()) >= until);
    };
    const matches = () => Promise.all(ids.map((id) => getMatch(store.db, id)));
    async function cutBoth(line) {
      for (const replica of replicas) replica[line].cut();
      await blocksPass(3 + below(4));
      for (const replica of replicas) replica[line].mend();
    }
    let relaunching;
    const faults = {
      async "kill -9 of the leader"() {
        const leads = async ({ serve }) => /^whot_leader 1$/m.test(await (await fetch(`${serve.url}/metrics`)).text());
        const leader = await eventually(async () => {
          for (const replica of replicas) if (await leads(replica)) return replica;
        });
        await leader.serve.stop("SIGKILL");
        leader.door.moveTo(replicas.find((other) => other !== leader).serve.url);
        relaunching = leader.launch().then((serve) => leader.door.moveTo((leader.serve = serve).url));
      },
      "RPC outage": () => relaunching?.then(() => cutBoth("rpc")) ?? cutBoth("rpc"),
      "database outage": () => relaunching?.then(() => cutBoth("database")) ?? cutBoth("database"),
      /** Until one takes back something that the store had. */
      async reorg() {
        const reorgs = async () => (await matches()).reduce((sum, match) => sum + match.reorgs, 0);
        for (const before = await reorgs(); (await reorgs()) === before; await blocksPass(CONFIRMATIONS + 1)) {
          void drawSoon();
          const blockOf = async () => Math.max(...(await matches()).map(({ blockNumber }) => blockNumber));
          const seen = await blockOf();
          await eventually(async () => (await blockOf()) > seen || (await head()) > seen + 10);
          await anvil.request("anvil_reorg", [CONFIRMATIONS, []]);
        }
      },
    };
    const isOver = ({ state }) => state.status === "FINISHED";
    const order = ["kill -9 of the leader", "RPC outage", "database outage", "reorg"]
      .map((name) => ({ name, place: random() }))
      .sort((a, b) => a.place - b.place);
    for (const { name } of order) {
      await blocksPass(1 + below(3));
      void drawSoon();
      await faults[name]();
    }
    await relaunching;
    await eventually(() => tables[2][1].leave().catch(() => null));

    await eventually(async () => (await matches()).every(isOver), PATIENCE_MS).catch(async () => {
      const states = (await matches()).map(({ state }) => `${state.phase} at move ${state.moveNumber}`);
      const problems = tables.flat().map(({ view }) => view.problem?.message);
      expect.fail(`${states}\n${problems}\n${replicas.map(({ serve }) => serve.stderr).join("\n")}`);
    });
    await blocksPass(CONFIRMATIONS);
    await rig.expectStoreToEqualChain(store);
    const [unattended, played, left] = (await matches()).map(({ state }) => state);
    expect(unattended.seats.map(({ out }) => out)).to.deep.equal(["TIMEOUTS", null]);
    expect(played.endReason).to.be.oneOf(["WENT_OUT", "LOWEST_COUNT"]);
    expect(left.seats.map(({ out }) => out)).to.deep.equal([null, "LEFT"]);
    expect((await matches()).some(({ reorgs }) => reorgs > 0)).to.equal(true);
    for (const { id, cursors, errors } of subscribers) {
      const stored = (await eventsOf(store, id)).map(({ cursor }) => cursor);
      await eventually(() => errors.length || cursors.includes(stored.at(-1)));
      expect(errors).to.deep.equal([]);
      expect(cursors).to.deep.equal(stored);
    }
  });
});
