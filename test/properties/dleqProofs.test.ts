import { expect } from "chai";
import { multiply, multiplyAll, publicKey } from "../../client/proofs/curve";
import { coordinates, GENERATOR } from "../../client/proofs/point";
import { proveDleq } from "../../client/proofs/proveDleq";
import { reduce } from "../../client/proofs/scalar";
import { proofContext, ProofKind, toChallenge } from "../../client/proofs/transcript";
import { hashWords, wordToHex } from "../../client/proofs/words";
import {
  expectEveryWordMatters,
  expectMalformedPartsNamed,
  firstCards,
  IDENTITY,
  invalidPoint,
  invalidScalar,
  openHarness,
  partsOf,
  seededDraws,
  sumOf,
  wrongLength,
} from "../support/verifiers";

describe("the DLEQ verifier", () => {
  let harness, seeded, key;
  before(async () => (harness = await openHarness()));
  beforeEach(() => {
    seeded = seededDraws();
    key = seeded.scalar();
  });

  const verifyBatch = ({ context, kind, from, to, bases, images, proof }) =>
    harness.verifyBatch(context, kind, from, to, bases, images, proof);
  const verifyOne = ({ context, kind, to, bases, images, proof }) =>
    harness.verifyOne(context, kind, to, bases[0], images[0], proof);

  /** A true claim about `count` pairs, with `changes` made to it before it is proved. */
  function proved(count, changes = {}) {
    const [bases, from] = [firstCards(count), changes.from ?? GENERATOR];
    const truth = {
      context: wordToHex(1n),
      kind: ProofKind.Unlock,
      from,
      to: multiply(from, key),
      bases,
      images: multiplyAll(bases, key),
    };
    return { ...truth, ...changes, proof: proveDleq({ ...truth, key, ...changes }, seeded.random) };
  }

  it("accepts any number of pairs, from the generator or from an older key", async () => {
    for (const count of [0, 1, 2, 3, 13, 54]) {
      expect(await verifyBatch(proved(count)), `${count} pairs`).to.equal(true);
      expect(await verifyBatch(proved(count, { from: publicKey(seeded.scalar()) })), `${count} pairs`).to.equal(true);
    }
  });

  for (const [name, verify, count] of [
    ["one pair", verifyOne, 1],
    ["a batch of one", verifyBatch, 1],
    ["a batch of three", verifyBatch, 3],
  ]) {
    describe(`for ${name}`, () => {
      /** `verifyOne` has no `from` to change. */
      const trueClaim = () => {
        const { from, ...claim } = proved(count);
        return verify === verifyOne ? claim : { from, ...claim };
      };

      it("refuses a proof with any one word changed", () => expectEveryWordMatters(verify, trueClaim()));

      it("names a malformed point or scalar wherever it is", () => expectMalformedPartsNamed(verify, trueClaim()));

      it("refuses the challenge 0", async () => {
        expect(await verify({ ...proved(count), proof: { challenge: 0n, response: 1n } })).to.deep.equal(
          invalidScalar(0n),
        );
      });

      it("refuses the key 0", async () => {
        const claim = proved(count);
        expect(await verify({ ...claim, to: IDENTITY, images: claim.images.map(() => IDENTITY) })).to.deep.equal(
          invalidPoint(IDENTITY),
        );
      });

      it("refuses a proof made for any other kind", async () => {
        for (const made of Object.values(ProofKind)) {
          const claim = proved(count, { kind: made });
          for (const kind of Object.values(ProofKind)) expect(await verify({ ...claim, kind })).to.equal(kind === made);
        }
      });

      it("refuses another key than the published one, whichever of the two the cheat answers for", async () => {
        const other = seeded.scalar();
        const images = multiplyAll(firstCards(count), other);
        expect(await verify(proved(count, { images }))).to.equal(false);
        expect(await verify(proved(count, { images, key: other }))).to.equal(false);
      });

      it("refuses one wrong image, in any place", async () => {
        const { images } = proved(count);
        for (const { replace } of partsOf(images)) {
          expect(await verify(proved(count, { images: replace(multiply(firstCards(9)[8], key)) }))).to.equal(false);
        }
      });
    });
  }

  it("refuses a proof whose nonce is 0", async () => {
    const claim = proved(1);
    const points = [claim.from, claim.to, IDENTITY, ...claim.bases, ...claim.images, IDENTITY];
    const challenge = toChallenge(hashWords([BigInt(claim.context), BigInt(claim.kind), 0n, ...coordinates(points)]));
    expect(await verifyOne({ ...claim, proof: { challenge, response: reduce(-challenge * key) } })).to.equal(false);
  });

  it("refuses two images that are swapped", async () => {
    expect(await verifyBatch(proved(2, { images: proved(2).images.toReversed() }))).to.equal(false);
  });

  it("refuses two errors that cancel under any weight known before the images are chosen", async () => {
    const { context, kind, from, to, bases, images } = proved(2);
    const header = hashWords([BigInt(context), BigInt(kind), ...coordinates([from, to])]);
    const chained = (entries) =>
      entries.reduce((digest, points) => hashWords([digest, ...coordinates(points)]), header);
    const digests = [
      0n,
      header,
      chained(bases.map((base) => [base])),
      chained(bases.map((base, i) => [base, images[i]])),
    ];
    for (const weight of digests.map(toChallenge)) {
      const shifted = images.map((image, i) => sumOf([image, GENERATOR], [1n, [1n, -weight][i]]));
      expect(await verifyBatch(proved(2, { images: shifted }))).to.equal(false);
      expect(await verifyBatch({ ...proved(2), images: shifted })).to.equal(false);
    }
  });

  it("refuses a batch's proof for part of the batch, and names lists of unequal length", async () => {
    const claim = proved(3);
    const [bases, images] = [claim.bases.slice(1), claim.images.slice(1)];
    expect(await verifyBatch({ ...claim, bases, images })).to.equal(false);
    expect(await verifyBatch({ ...claim, images })).to.deep.equal(wrongLength(3, 2));
    expect(await verifyBatch({ ...claim, bases })).to.deep.equal(wrongLength(2, 3));
  });

  it("refuses a proof replayed for another seat, epoch, match, contract or chain", async () => {
    const home = { chainId: 5, contract: `0x${"12".repeat(20)}`, matchId: 3, epoch: 2, seat: 1 };
    const claim = proved(1, { context: proofContext(home) });
    const verdictAt = async ({ chainId, contract, matchId, epoch, seat }) => {
      const there = await openHarness("ProofsHarness", { chainId, address: contract });
      return verifyOne({ ...claim, context: await there.proofContext(matchId, epoch, seat) });
    };
    expect(await verdictAt(home)).to.equal(true);
    const moves = [
      { chainId: 6 },
      { contract: `0x${"13".repeat(20)}` },
      { matchId: 4 },
      { epoch: 3 },
      { seat: 0 },
      { epoch: 1, seat: 2 },
    ];
    for (const move of moves) expect(await verdictAt({ ...home, ...move }), JSON.stringify(move)).to.equal(false);
  });
});
