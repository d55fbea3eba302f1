import { expect } from "chai";
import fc from "fast-check";
import { bytesToHex, hexToBytes } from "viem";
import { SEED } from "../support/seed";
import { openHarness } from "../support/verifiers";

/** By the platform's own UTF-8 decoder. */
function verdictOn(bytes) {
  const refusal = (fault) => ({ error: "InvalidNickname", args: [fault] });
  if (bytes.length < 1 || bytes.length > 32) return refusal(0);
  try {
    return /\p{Cc}/u.test(new TextDecoder("utf-8", { fatal: true }).decode(bytes)) ? refusal(1) : bytesToHex(bytes);
  } catch {
    return refusal(1);
  }
}

/** The first and last sequence of each kind that is allowed, and their neighbours that are not. */
const EDGES =
  `00 1f 20 7e 7f 80 bf bfbf c0a0 c1bf c280 c29f c2a0 c2 c220 c3c0 dfbf e09fbf e0a080 e0a0 ed9fbf eda080 edbfbf
  ee8080 efbfbf f08fbfbf f0908080 f09080 f48fbfbf f4908080 f7bfbfbf f8908080 ff`.split(/\s+/);

describe("a nickname on chain", () => {
  let harness;
  before(async () => (harness = await openHarness("RulesHarness")));
  const check = async (bytes) =>
    expect(await harness.nickname(bytesToHex(bytes)), bytesToHex(bytes)).to.deep.equal(verdictOn(bytes));

  it("is refused exactly at the edges of UTF-8 and of the control characters", async () => {
    for (const edge of EDGES) await check(hexToBytes(`0x${edge}`));
  });

  it("comes back whole at every length from 1 to 32 bytes, and no other", async () => {
    for (let length = 0; length <= 33; length++) await check(new Uint8Array(length).fill(0x61));
  });

  it("is accepted exactly when it is well-formed and has no control character", async () => {
    const text = fc.string({ unit: "binary", maxLength: 12 }).map((value) => new TextEncoder().encode(value));
    const spliced = fc
      .array(fc.constantFrom(...EDGES, "41", "c3a9"), { maxLength: 4 })
      .map((parts) => hexToBytes(`0x${parts.join("")}`));
    const property = fc.asyncProperty(
      fc.oneof(text, spliced, fc.uint8Array({ maxLength: 4 })),
      async (bytes) => void (await check(bytes)),
    );
    await fc.assert(property, { seed: SEED, numRuns: 300 });
  });
});
