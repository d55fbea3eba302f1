import { expect } from "chai";
import { loadCurve, multiply, multiplyAll, publicKey } from "../../client/proofs/curve";
import { deriveEpochSecrets } from "../../client/proofs/epochSecrets";
import { FIELD, GENERATOR, pointHash } from "../../client/proofs/point";
import { proveDleq } from "../../client/proofs/proveDleq";
import { proveShuffle } from "../../client/proofs/proveShuffle";
import { divide, inverse, ORDER, reduce } from "../../client/proofs/scalar";
import { ProofKind } from "../../client/proofs/transcript";
import { wordToHex } from "../../client/proofs/words";
import { firstCards, MALFORMED_POINTS, partsOf } from "../support/verifiers";

describe("the provers", () => {
  const [context, key, input] = [wordToHex(1n), 12345n, firstCards(3)];
  const order = { context, key, input, permutation: [2, 0, 1] };
  const claimFor = (bases) => ({ context, kind: ProofKind.Play, key, bases, images: multiplyAll(bases, key) });
  const stuck = (length) => new Uint8Array(length);
  before(loadCurve);

  it("work on the EVM's curve", () => {
    // Doubling (1, 2) by hand: the slope is 3/4, so x = 9/16 − 2 and y = 3/4·(1 − x) − 2.
    const { x, y } = publicKey(2n);
    expect([(16n * x + 23n) % FIELD, (64n * y + 11n) % FIELD]).to.deep.equal([0n, 0n]);
    expect(publicKey(ORDER - 1n)).to.deep.equal({ x: 1n, y: FIELD - 2n });
  });

  it("take a key off a point, and move a point from one key to another", () => {
    expect(multiply(publicKey(key), inverse(key))).to.deep.equal(GENERATOR);
    expect(multiply(publicKey(key), divide(77n, key))).to.deep.equal(publicKey(77n));
  });

  it("put input[permutation[j]] at place j", () => {
    expect(proveShuffle(order).output).to.deep.equal(multiplyAll([input[2], input[0], input[1]], key));
  });

  it("multiply no malformed point by a key", () => {
    for (const point of [...Object.values(MALFORMED_POINTS), { x: 1n, y: -2n }]) {
      expect(() => multiply(point, key)).to.throw("not a point of the curve");
      expect(() => proveDleq({ ...claimFor([GENERATOR]), bases: [point] })).to.throw(RangeError);
      expect(() => proveShuffle({ ...order, input: input.with(1, point) })).to.throw("not a point of the curve");
    }
  });

  it("refuse a key that is 0 or unreduced", () => {
    for (const key of [0n, -1n, ORDER]) {
      expect(() => inverse(key)).to.throw("A key must be");
      expect(() => proveShuffle({ ...order, key })).to.throw("A key must be");
      expect(() => proveDleq({ ...claimFor(input), to: GENERATOR, key })).to.throw("A key must be");
    }
  });

  it("say what is wrong with a permutation, a deck, a batch, a secret or a word", () => {
    for (const permutation of [
      [0, 1],
      [0, 1, 1],
      [1, 2, 3],
      [0, 1, 2, 3],
      [0, 1, 1.5],
    ]) {
      expect(() => proveShuffle({ ...order, permutation })).to.throw("each index from 0 to 2 once");
    }
    expect(() => proveShuffle({ ...order, input: [GENERATOR], permutation: [0] })).to.throw("2 to 54 cards, not 1");
    expect(() => proveShuffle({ ...order, input: Array(55).fill(GENERATOR) })).to.throw("2 to 54 cards, not 55");
    expect(() => proveDleq({ ...claimFor(input), images: [] })).to.throw("there are 3 and 0");
    const source = { secret: "0x1234", chainId: 1, contract: "0x01", matchId: 1, epoch: 1, input };
    expect(() => deriveEpochSecrets(source)).to.throw("32 bytes");
    for (const x of [-1n, 2n ** 256n]) expect(() => pointHash({ x, y: 0n })).to.throw("32-byte word");
  });

  function expectNothingShared(first, second) {
    const words = (proof) => partsOf(proof).map(({ value }) => value.x ?? value);
    expect(words(first).filter((word) => words(second).includes(word))).to.deep.equal([]);
  }

  it("blind every part of a proof afresh", () => {
    expectNothingShared(proveShuffle(order).proof, proveShuffle(order).proof);
    expectNothingShared(proveDleq(claimFor(input)), proveDleq(claimFor(input)));
  });

  it("share no nonce between statements even when the random generator is stuck", () => {
    const claim = claimFor(input);
    const claims = [
      claim,
      { ...claim, context: wordToHex(2n) },
      { ...claim, kind: ProofKind.Reveal },
      { ...claim, from: input[0] },
      claimFor(input.slice(0, 1)),
      claimFor(input.slice(1, 2)),
    ];
    const nonces = claims
      .map((each) => proveDleq(each, stuck))
      .map(({ challenge, response }) => reduce(response + challenge * key));
    expect(new Set(nonces).size).to.equal(claims.length);

    for (const change of [
      { context: wordToHex(2n) },
      { input: input.toReversed() },
      { permutation: [0, 1, 2] },
      { key: 7n },
    ]) {
      expectNothingShared(proveShuffle(order, stuck).proof, proveShuffle({ ...order, ...change }, stuck).proof);
    }
  });
});
