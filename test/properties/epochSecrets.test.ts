import { expect } from "chai";
import { cardOfPoint } from "../../client/proofs/cardPoints";
import { loadCurve, multiplyAll } from "../../client/proofs/curve";
import { dealHash, deriveEpochKey, deriveEpochSecrets } from "../../client/proofs/epochSecrets";
import { proveShuffle } from "../../client/proofs/proveShuffle";
import { inverse, ORDER, reduce } from "../../client/proofs/scalar";
import { wordToHex } from "../../client/proofs/words";
import { deployOnLocalChain } from "../support/contract";
import { SEED } from "../support/seed";
import { firstCards, range, seededDraws } from "../support/verifiers";

const SOURCE = {
  secret: wordToHex(BigInt(SEED)),
  chainId: 1,
  contract: `0x${"12".repeat(20)}`,
  matchId: 1,
  epoch: 1,
  input: firstCards(54),
};

/** Pearson's statistic for equal counts, in standard deviations above its mean, by Wilson and Hilferty's cube root. */
function surprise(counts, degrees, scale = 1) {
  const expected = counts.reduce((sum, count) => sum + count) / counts.length;
  const statistic = scale * counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  return (Math.cbrt(statistic / degrees) - 1 + 2 / (9 * degrees)) / Math.sqrt(2 / (9 * degrees));
}

/** How far the count of each card in each place is from even. A fair deal passes 5 once in three million seeds. */
function placeSurprise(deals) {
  const size = deals[0].length;
  const counts = new Array(size * size).fill(0);
  for (const deal of deals) deal.forEach((card, place) => counts[card * size + place]++);
  return surprise(counts, (size - 1) ** 2, (size - 1) / size);
}

describe("an epoch's key and permutation", () => {
  before(loadCurve);

  const permutations = (count, input) =>
    range(count).map((matchId) => deriveEpochSecrets({ ...SOURCE, matchId, input }).permutation);

  it("differ when a reorg repeats an epoch and its deck with other hands to carry", async () => {
    const world = await deployOnLocalChain();
    const table = await world.table({ seats: 3 });
    await table.doDuties();
    const restore = await world.chain.snapshot();
    const steps = [];
    for (const leaver of [1, 2]) {
      await table.leave(leaver);
      steps.push((await table.dutyCall(0)).args[2]);
      await restore();
      await table.refresh();
    }
    expect(steps[0].deckIn).to.deep.equal(steps[1].deckIn);
    expect(steps[0].key).to.not.deep.equal(steps[1].key);
  });

  it("never repeat across epochs with the same input deck", () => {
    const epochs = range(256).map((epoch) => deriveEpochSecrets({ ...SOURCE, epoch }));
    expect(new Set(epochs.map(({ key }) => key)).size).to.equal(256);
    expect(new Set(epochs.map(({ permutation }) => String(permutation))).size).to.equal(256);
    for (const { key, permutation } of epochs) {
      expect(key > 0n && key < ORDER).to.equal(true);
      expect(permutation).to.have.members(range(54));
    }
  });

  it("change with the secret, chain, contract, match and deck, and with nothing else", () => {
    const usual = deriveEpochSecrets(SOURCE);
    const changes = {
      secret: wordToHex(BigInt(SEED) + 1n),
      chainId: 2,
      contract: `0x${"13".repeat(20)}`,
      matchId: 2,
      input: SOURCE.input.toReversed(),
    };
    for (const [name, value] of Object.entries(changes)) {
      const { key, permutation } = deriveEpochSecrets({ ...SOURCE, [name]: value });
      expect(key, name).to.not.equal(usual.key);
      expect(permutation, name).to.not.deep.equal(usual.permutation);
    }
    expect(deriveEpochSecrets({ ...SOURCE, chainId: 1n, matchId: 1n })).to.deep.equal(usual);
    expect(deriveEpochKey({ ...SOURCE, inputHash: dealHash(SOURCE.input) })).to.equal(usual.key);
  });

  it("put each of 54 cards in each place equally often", () => {
    expect(placeSurprise(permutations(1000, SOURCE.input))).to.be.below(5);
  });

  it("give each of the 24 orders of four cards equally often", () => {
    const counts = new Map();
    for (const order of permutations(2400, firstCards(4)).map(String)) counts.set(order, (counts.get(order) ?? 0) + 1);
    expect(counts.size).to.equal(24);
    expect(surprise([...counts.values()], 23)).to.be.below(5);
  });

  it("would fail that measure with the common slip of never leaving a card in place", () => {
    const { index } = seededDraws();
    const slipped = range(1000).map(() => {
      const deck = range(54);
      for (let last = 53; last > 0; last--) {
        const other = index(last);
        [deck[last], deck[other]] = [deck[other], deck[last]];
      }
      return deck;
    });
    expect(placeSurprise(slipped)).to.be.above(5);
  });

  it("deal evenly when one honest seat, in any position, is among two that do not permute", () => {
    for (const honestSeat of range(3)) {
      const deals = range(48).map((matchId) => {
        let [deck, keys] = [firstCards(4), 1n];
        for (const seat of range(3)) {
          if (seat === honestSeat) {
            const secrets = deriveEpochSecrets({ ...SOURCE, matchId, input: deck });
            deck = proveShuffle({ context: wordToHex(0n), input: deck, ...secrets }).output;
            keys = reduce(keys * secrets.key);
          } else {
            deck = multiplyAll(deck, 7n);
            keys = reduce(keys * 7n);
          }
        }
        return multiplyAll(deck, inverse(keys)).map(cardOfPoint);
      });
      for (const deal of deals) expect(deal).to.have.members(range(4));
      expect(placeSurprise(deals), `seat ${honestSeat}`).to.be.below(5);
    }
  });
});
