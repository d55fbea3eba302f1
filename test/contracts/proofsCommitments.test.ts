import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { cardOfPoint, cardPoint } from "../../client/proofs/cardPoints";
import { hashToCurve } from "../../client/proofs/hashToCurve";
import { marketPath, marketRoot } from "../../client/proofs/marketTree";
import { FIELD, GENERATOR, isValidPoint, pointHash } from "../../client/proofs/point";
import { solidityTables, TABLES_FOLDER } from "../../scripts/proofs/tables";
import { firstCards, IDENTITY, openHarness, range, seededDraws } from "../support/verifiers";

const DECK = firstCards(54);
const maskOf = (indexes) => indexes.reduce((mask, index) => mask | (1n << BigInt(index)), 0n);

describe("the contract's commitments to points", () => {
  let harness;
  before(async () => (harness = await openHarness()));

  describe("the cards' points", () => {
    it("are in tables that follow from the public tags", () => {
      for (const [name, source] of Object.entries(solidityTables())) {
        expect(readFileSync(join(TABLES_FOLDER, name), "utf8"), name).to.equal(source);
      }
    });

    it("and the generators are on the curve, and no two are equal or opposite", () => {
      const points = [GENERATOR, ...DECK, ...range(55).map((index) => hashToCurve("generator", index))];
      expect(points.every(isValidPoint)).to.equal(true);
      expect(new Set(points.map(({ x }) => x)).size).to.equal(110);
    });

    it("are the client's, both ways", async () => {
      for (const card of range(54)) {
        expect(await harness.pointOf(card)).to.deep.equal(cardPoint(card));
        expect(await harness.cardOf(cardPoint(card))).to.equal(BigInt(card));
        expect(cardOfPoint(cardPoint(card))).to.equal(card);
      }
    });

    it("have none for a number beyond the deck", async () => {
      for (const card of [54n, 64n, 2n ** 255n]) expect(await harness.pointOf(card)).to.deep.equal(IDENTITY);
      expect(() => cardPoint(54)).to.throw("There is no card 54");
    });

    it("match no point that shares only one coordinate with a card", async () => {
      const { x, y } = DECK[7];
      for (const point of [{ x, y: FIELD - y }, { x: DECK[8].x, y }, IDENTITY]) {
        expect(await harness.cardOf(point)).to.equal(54n);
        expect(cardOfPoint(point)).to.equal(undefined);
      }
    });

    for (const [name, cards] of Object.entries({
      all: range(54),
      "all but the first": range(54).slice(1),
      three: [0, 20, 53],
    })) {
      it(`make a deck of ${name} of the cards only when complete and in order`, async () => {
        const [deck, mask] = [cards.map(cardPoint), maskOf(cards)];
        expect(await harness.isDeck(deck, mask)).to.equal(true);
        const wrongDecks = [
          [],
          deck.slice(0, -1),
          [...deck, deck[0]],
          deck.toReversed(),
          deck.with(1, { ...deck[1], x: deck[0].x }),
          deck.with(1, { ...deck[1], y: FIELD - deck[1].y }),
        ];
        for (const wrong of wrongDecks) expect(await harness.isDeck(wrong, mask)).to.equal(false);
        for (const bit of [0, 1, 53, 54]) expect(await harness.isDeck(deck, mask ^ maskOf([bit]))).to.equal(false);
      });
    }
  });

  describe("the market's tree", () => {
    it("has the client's root for every size, with any places struck", async () => {
      const { permutation } = seededDraws();
      for (const size of range(55)) {
        const struck = permutation(54).slice(size);
        const market = DECK.filter((_, place) => !struck.includes(place));
        expect(await harness.marketRoot(DECK, maskOf(struck)), `${size} cards`).to.equal(marketRoot(market));
      }
      expect(BigInt(marketRoot([]))).to.equal(0n);
      expect(await harness.marketRoot([], 0n)).to.equal(marketRoot([]));
    });

    it("holds each point at its own position and at no other", async () => {
      for (const size of [1, 2, 3, 5, 33, 54]) {
        const market = DECK.slice(0, size);
        const root = marketRoot(market);
        for (const [position, point] of market.entries()) {
          const path = marketPath(market, position);
          expect(await harness.marketContains(root, position, point, path)).to.equal(true);
          expect(await harness.marketContains(root, position ^ 1, point, path)).to.equal(false);
        }
      }
    });

    it("refuses another point, a changed path and an empty market", async () => {
      const [root, path, point] = [marketRoot(DECK), marketPath(DECK, 9), DECK[9]];
      expect(await harness.marketContains(root, 9, { ...point, y: FIELD - point.y }, path)).to.equal(false);
      expect(await harness.marketContains(root, 9, DECK[8], path)).to.equal(false);
      const changed = path.map((_, level) => path.with(level, pointHash(point)));
      for (const wrong of [[], path.slice(1), [...path, root], ...changed]) {
        expect(await harness.marketContains(root, 9, point, wrong)).to.equal(false);
      }
      expect(await harness.marketContains(marketRoot([]), 0, IDENTITY, [])).to.equal(false);
      expect(() => marketPath(DECK, 54)).to.throw("no position 54");
    });
  });
});
