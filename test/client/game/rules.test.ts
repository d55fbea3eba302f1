import { expect } from "chai";
import { DECK, findCard } from "../../../client/game/cards";
import { effectOf, handTotal, isPlayable, needsLastCardCall } from "../../../client/game/rules";
import { DEFAULT_SETTINGS } from "../../../client/game/settings";
import { referenceData } from "../../support/prerequisites";

function playable(top, { demand = null, pendingPick = 0, ...settings } = {}) {
  const pile = { settings: { ...DEFAULT_SETTINGS, ...settings }, topCard: findCard(top) ?? null, demand, pendingPick };
  return [...new Set(DECK.filter((card) => isPlayable(pile, card)).map(({ name }) => name))];
}

describe("the TypeScript rules", () => {
  it("have the reference deck and scores", function () {
    const { cards } = referenceData(this, "whot-deck.json");
    expect(DECK.map(({ shape, number, score }) => ({ shape, number, score }))).to.have.deep.members(cards);
    expect(handTotal(DECK)).to.equal(472);
  });

  it("match as the reference table does", function () {
    const { cases } = referenceData(this, "whot-matching.json");
    expect(cases).to.have.length.above(0);
    for (const { top, demand, playable: expected } of cases) {
      expect(playable(top, { demand }), `${top} ${demand}`).to.have.members(expected);
    }
  });

  it("allow any card on a Whot without a demand, and none before the opening card", () => {
    expect(playable("whot")).to.have.length(50);
    expect(playable("")).to.eql([]);
  });

  it("allow only the same number against a pick, if that", () => {
    expect(playable("star-2", { pendingPick: 2 })).to.eql(["circle-2", "triangle-2", "cross-2", "square-2", "star-2"]);
    expect(playable("star-2", { pendingPick: 2, defendPicks: false })).to.eql([]);
  });

  it("follow the house rules on Pick Three and the call", () => {
    expect([true, false].map((pickThree) => effectOf(findCard("star-5"), { pickThree }))).to.eql(["PICK_THREE", null]);
    expect([1, 2, 3].map((cards) => needsLastCardCall({ lastCardPenalty: 2 }, cards))).to.eql([false, true, false]);
    expect(needsLastCardCall({ lastCardPenalty: 0 }, 2)).to.equal(false);
  });
});
