import { expect } from "chai";
import { connect } from "../../client/connection/connect";
import { create } from "../../client/seat/create";
import { playOn } from "../support/botTable";
import { useTestService } from "../support/service";
import { spawnWhot, stopAll } from "../support/whot";

describe("whot bot", () => {
  const service = useTestService();
  let connection;
  before(async () => (connection = await connect({ server: service.url })));
  after(() => connection?.close());
  afterEach(stopAll);

  async function tableWithBot(name, flags, settings = {}) {
    const seat = await create(connection, { nickname: "Alice", settings });
    const args = ["bot", seat.matchId, "--as", name, "--server", service.url, "--json", "--pacing", "real", ...flags];
    const bot = spawnWhot(args);
    await bot.line({ matchId: seat.matchId, seat: 1 });
    await seat.start();
    return { seat, bot, args };
  }

  it("plays a whole match without a timeout, and exits when it ends", async () => {
    const { seat, bot } = await tableWithBot("Robo", ["--level", "hard"], { handSize: 3, refills: 0 });
    await playOn({ connection, seat });
    const { status, json, stderr } = await bot.exited;
    expect({ status, stderr }).to.eql({ status: 0, stderr: "" });
    expect(json.map(({ type }) => type)).not.to.include("TurnTimeout");
    expect(json.at(-1).type).to.equal("MatchEnded");
    expect(seat.view.match.endReason).to.be.oneOf(["WENT_OUT", "LOWEST_COUNT"]);
  });

  it("draws when its engine crashes, and says whose fault that was", async () => {
    const { seat, bot } = await tableWithBot("Crashy", ["--engine", "exit 7"]);
    await seat.until(({ onTurn }) => onTurn);
    await seat.draw();
    const { match } = await seat.until((view) => view.match.moveNumber === 2);
    expect(match.seats[1]).to.include({ cardCount: 7, timeouts: 0 });
    await bot.until(/EngineFault: The engine "exit 7" crashed \(exit status 7\)/);
    expect((await bot.stop()).status).to.equal(0);
  });
});
