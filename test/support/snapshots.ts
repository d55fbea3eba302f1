import { expect } from "chai";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Asserts that `value` is what test/snapshots/NAME holds. With UPDATE_SNAPSHOTS=1 it writes the file first. */
export function expectSnapshot(name, value) {
  const path = join(__dirname, "..", "snapshots", name);
  if (process.env.UPDATE_SNAPSHOTS) writeFileSync(path, `${JSON.stringify(value, null, 2)}\n`);
  const hint = `${name} (if the change is meant, run this test again with UPDATE_SNAPSHOTS=1)`;
  expect(value, hint).to.deep.equal(JSON.parse(readFileSync(path, "utf8")));
}
