import { expect } from "chai";
import { deployOnLocalChain } from "../support/contract";
import { eventually } from "../support/eventually";
import { startProxy } from "../support/proxy";
import { failureOf, handOver, names, tapped, TWO_HANDS, useConnections } from "../support/seats";
import { useTestService } from "../support/service";
import { indexed, tableAt } from "../support/serviceTable";

function watching(connection, matchId, options = {}) {
  const seen = { matches: [], reorgs: 0, events: [], errors: [] };
  const onError = ({ code }) => seen.errors.push(code);
  const onMatch = (match, reorged) => {
    seen.matches.push(match);
    if (reorged) seen.reorgs++;
  };
  connection.watchMatch(matchId, onMatch, { onError });
  connection.watchEvents(matchId, (event) => seen.events.push(event), { ...options, onError });
  return seen;
}

const types = (events) => events.map(({ type }) => type);
const OPENING = ["PlayerJoined", "PlayerJoined", "MatchStarted", "CardTurnedUp"];

describe("watching a match", () => {
  const service = useTestService({ frozen: true });
  const connect = useConnections();
  const contract = () => service.running.embedded.contract;
  const MODES = {
    "a service": (url) => ({ server: url }),
    "HTTP RPC": (url) => ({ rpc: new URL("/rpc", url).href, contract: contract() }),
    "WebSocket RPC": (url) => ({ rpc: new URL("/rpc", url).href.replace("http", "ws"), contract: contract() }),
  };

  it("gives the same match and the same events with and without a service", async () => {
    const table = await tableAt(service, TWO_HANDS);
    await table.play(0, "circle-3");
    await table.play(1, "whot", { shape: "star" });
    await table.leave(0);
    await indexed(service);
    const reports = [];
    for (const optionsFor of Object.values(MODES)) {
      const connection = await connect(optionsFor(service.url));
      const { events } = watching(connection, table.matchId);
      await eventually(() => events.at(-1)?.type === "MatchEnded");
      reports.push({
        match: await connection.getMatch(table.matchId),
        events: events.map(({ cursor, ...event }) => event),
      });
    }
    expect(reports[0].match).to.deep.equal(table.match);
    expect(types(reports[0].events)).to.deep.equal([
      ...OPENING,
      "CardPlayed",
      "CardPlayed",
      "PlayerLeft",
      "MatchEnded",
    ]);
    expect(reports[0].events[5]).to.include({ seat: 1, player: "Bob", demand: "star", at: service.now() });
    expect(reports[1]).to.deep.equal(reports[0]);
    expect(reports[2]).to.deep.equal(reports[0]);
  });

  for (const [mode, optionsFor] of Object.entries(MODES)) {
    it(`through ${mode} misses nothing and repeats nothing across a lost connection, and resumes from a cursor`, async () => {
      const [table, proxy] = [await tableAt(service, TWO_HANDS), await startProxy(service.url)];
      try {
        const connection = await connect(optionsFor(proxy.url));
        const online = [];
        connection.watchOnline((is) => online.push(is));
        const { matches, events } = watching(connection, table.matchId);
        await eventually(() => matches.length && events.length === OPENING.length);
        proxy.cut();
        await table.play(0, "circle-3");
        await eventually(() => online.length);
        proxy.mend();
        await eventually(() => matches.at(-1).moveNumber === 1 && online.at(-1));
        await table.draw(1);
        await eventually(() => matches.at(-1).moveNumber === 2 && events.at(-1).type === "CardsDrawn");
        expect(matches.map(({ moveNumber }) => moveNumber)).to.deep.equal([0, 1, 2]);
        expect(types(events)).to.deep.equal([...OPENING, "CardPlayed", "CardsDrawn"]);

        const resumed = watching(connection, table.matchId, { after: events[3].cursor });
        await eventually(() => resumed.events.length >= 2);
        expect(resumed.events).to.deep.equal(events.slice(4));
        connection.close();
      } finally {
        await proxy.stop();
      }
    });

    it(`through ${mode} names a match that does not exist, and a cursor from elsewhere`, async () => {
      const [{ matchId }, connection] = [
        await tableAt(service, { stage: "hosted" }),
        await connect(optionsFor(service.url)),
      ];
      const [missing, foreign] = [watching(connection, "999999"), watching(connection, matchId, { after: "7.abcdef" })];
      await eventually(() => missing.errors.length === 2 && foreign.errors.length);
      expect([...missing.errors, ...foreign.errors]).to.deep.equal(["MatchNotFound", "MatchNotFound", "CursorExpired"]);
      expect((await failureOf(connection.getMatch("seven"))).code).to.equal("InvalidMatchId");
    });
  }

  describe("on the chain alone", () => {
    let local, chain;
    before(async () => ({ chain } = local = await deployOnLocalChain()));

    it("goes backwards only by an announced reorg, which names the events that it drops", async () => {
      const table = await local.table(TWO_HANDS);
      await table.doDuties();
      const restore = await chain.snapshot();
      await table.play(0, "circle-3");
      await table.play(1, "square-3");
      const seen = watching(await connect({ rpc: chain.transport, contract: local.address }), table.matchId);
      await eventually(() => seen.matches.length && seen.events.length === 6);

      await restore();
      await chain.mine();
      await table.refresh();
      await table.draw(0);
      await eventually(() => seen.matches.length === 2 && seen.events.length === 8);
      expect([seen.matches.map(({ moveNumber }) => moveNumber), seen.reorgs]).to.deep.equal([[2, 1], 1]);
      expect(types(seen.events.slice(4))).to.deep.equal(["CardPlayed", "CardPlayed", "Reorged", "CardsDrawn"]);
      expect(seen.events[6].dropped).to.deep.equal([seen.events[4].cursor, seen.events[5].cursor]);
    });

    it("splits a range of logs that the provider will not serve whole", async () => {
      const { keys, takeOver } = await handOver(chain.publicClient, local.target, local.wallets.slice(0, 2));
      const table = await local.table({ ...TWO_HANDS, keys });
      await table.doDuties();
      const { transport } = tapped(chain.transport, ({ method, params }, forward) => {
        if (method !== "eth_getLogs" || params[0].toBlock - params[0].fromBlock < 2) return forward();
        throw Object.assign(new Error("Ranges are limited to 2 blocks."), { code: -32005 });
      });
      const connection = await connect({ rpc: transport, contract: local.address });
      expect(names((await takeOver(connection, table.matchId, 0)).view.hand)).to.deep.equal([
        "circle-3",
        "cross-10",
        "star-4",
      ]);
      const { events } = watching(connection, table.matchId);
      await eventually(() => events.length);
      expect(types(events)).to.deep.equal(OPENING);
    });

    it("says so when the address holds no Whot contract", async () => {
      expect((await failureOf(connect({ rpc: chain.transport, contract: local.outsider.address }))).code).to.equal(
        "NoContract",
      );
    });
  });
});
