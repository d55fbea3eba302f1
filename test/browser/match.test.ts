import { expect } from "chai";
import { PHONE, useBrowser } from "../support/browser";
import { eventually } from "../support/eventually";
import {
  button,
  createTable,
  handOf,
  matchIdOf,
  ownTurn,
  playOut,
  result,
  startMatch,
  takeTurn,
} from "../support/pages";

const MATCH = `query ($id: ID) {
  matchState(id: $id) {
    status moveNumber currentPlayerIndex winnerIndex endReason private
    players { nickname cardCount timeouts hostedBot }
  }
}`;

describe("a match in the browser", function () {
  this.timeout(300_000);
  const suite = useBrowser();
  const stateOf = async (id) => (await suite.service.query(MATCH, { id })).matchState;

  it("is played to a win by two guests over plain HTTP, through a reload and a timeout that a page enforces", async () => {
    const ada = await suite.visit();
    const missing = "[isSecureContext, crypto.subtle, crypto.randomUUID, navigator.locks, navigator.clipboard]";
    expect(await ada.evaluate(`${missing}.some(Boolean)`), "what only a secure context has").to.equal(false);
    const { id, link } = await createTable(ada, { nickname: "Ada", settings: { handSize: 3, refills: 0 } });

    // The link is one tap, and this is the other.
    const bola = await suite.visit(link, PHONE);
    const suggested = await bola.getByLabel("Nickname").inputValue();
    await button(bola, "Join the table").tap();
    await ada.getByRole("list", { name: "Seats" }).getByText(suggested).waitFor();
    await startMatch(ada, bola);
    await ownTurn(ada).waitFor();
    const [adas, bolas] = [await handOf(ada), await handOf(bola)];
    expect([adas.length, bolas.length]).to.deep.equal([3, 3]);
    expect(adas.filter((card) => card !== "whot" && bolas.includes(card))).to.deep.equal([]);

    suite.service.advance(181);
    await bola.reload();
    for (const page of [ada, bola])
      await page
        .getByText(/Ada.? timed out and drew a penalty card/)
        .first()
        .waitFor();
    expect(await handOf(bola), "the hand after a reload").to.deep.equal(bolas);
    const afterTimeout = await stateOf(id);
    expect(afterTimeout).to.include({ moveNumber: 1, currentPlayerIndex: 1 });
    expect(afterTimeout.players[0]).to.include({ cardCount: 4, timeouts: 1 });

    await playOut(ada, bola);
    const { status, winnerIndex, endReason } = await stateOf(id);
    expect(status).to.equal("FINISHED");
    expect(endReason).to.be.oneOf(["WENT_OUT", "LOWEST_COUNT"]);
    await [ada, bola][winnerIndex].getByRole("heading", { name: "You win!" }).waitFor();
    await [bola, ada][winnerIndex]
      .getByRole("heading", { name: new RegExp(`${["Ada", suggested][winnerIndex]}.? wins`) })
      .waitFor();
  });

  it("is dealt against a bot in one click, with every proof made off the main thread", async () => {
    // Every proof needs the curve's WebAssembly. An init script reaches pages, and not their workers.
    const page = await suite.visit("/", { prepare: (context) => context.addInitScript("delete window.WebAssembly") });
    await button(page, "Play against bots").click();
    expect(await handOf(page)).to.have.length(6);
    expect(await page.evaluate("typeof WebAssembly")).to.equal("undefined");
    expect(page.workers()).to.have.length(1);

    const id = matchIdOf(page);
    const dealt = await stateOf(id);
    expect(dealt.players.map(({ hostedBot }) => hostedBot)).to.deep.equal([false, true]);
    await ownTurn(page).waitFor();
    await button(page, "Draw").click();
    await eventually(async () => (await stateOf(id)).moveNumber >= 2);
    await ownTurn(page).waitFor();
    await takeTurn(page);
    await eventually(async () => (await stateOf(id)).moveNumber >= 3);
    expect(await result(page).count()).to.equal(0);
  });

  it("goes on being dealt while its player is on another screen, who is then called back", async () => {
    const ada = await suite.visit();
    const { link } = await createTable(ada, { nickname: "Ada" });
    await ada.goto("/how-to-play");
    const bola = await suite.visit(link);
    await button(bola, "Join the table").click();
    await startMatch(bola);

    await ada.getByText(/Your turn at table \d+/).waitFor();
    await ada.getByRole("link", { name: "Go there" }).click();
    expect(await handOf(ada)).to.have.length(6);
  });
});
