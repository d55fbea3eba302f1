import { expect } from "chai";
import fc from "fast-check";
import { checkCursor, formatCursor, sequenceOf } from "../../service/store/cursor";
import { SEED } from "../support/seed";

const log = fc.record({
  storeId: fc.stringMatching(/^[0-9a-f]{12}$/),
  matchId: fc.integer({ min: 1, max: 2 ** 48 }).map(String),
  lastSequence: fc.nat(200),
});
const issued = ({ storeId, matchId, lastSequence }) =>
  Array.from({ length: lastSequence + 1 }, (_, sequence) => formatCursor(storeId, matchId, sequence));
const check = (property) => fc.assert(property, { seed: SEED, numRuns: 500 });

function expectVerdict(cursor, log) {
  const place = issued(log).indexOf(cursor);
  if (place < 0)
    return void expect(() => checkCursor(cursor, log))
      .to.throw()
      .with.property("code", "CursorExpired");
  checkCursor(cursor, log);
  expect(sequenceOf(cursor)).to.equal(place);
}

describe("cursors", () => {
  it("stand for their place in their own log, and for nothing in another", () => {
    check(
      fc.property(log, log, fc.nat(300), (own, other, sequence) => {
        const cursor = formatCursor(own.storeId, own.matchId, sequence);
        for (const asked of [own, { ...own, storeId: other.storeId }, { ...own, matchId: other.matchId }]) {
          expectVerdict(cursor, asked);
        }
      }),
    );
  });

  it("are refused once altered, unless that makes another of the same log", () => {
    const patch = fc.oneof(fc.string({ unit: "binary", maxLength: 3 }), fc.stringMatching(/^[0-9.e+ -]{0,12}$/));
    check(
      fc.property(log, fc.nat(), fc.nat(3), patch, (own, place, cut, text) => {
        const cursor = issued(own).at(-1);
        const at = cursor.length - (place % (cursor.length + 1));
        expectVerdict(cursor.slice(0, at) + text + cursor.slice(at + cut), own);
      }),
    );
  });

  it("give a number that the database can compare, whatever the text", () => {
    const text = fc.oneof(fc.string({ unit: "binary" }), fc.stringMatching(/^[0-9.]{0,40}$/));
    check(fc.property(text, (cursor) => void expect(sequenceOf(cursor)).to.be.within(0, 2 ** 31 - 1)));
  });
});
