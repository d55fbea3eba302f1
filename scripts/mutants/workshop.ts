// A compile takes a minute, so every mutant is compiled at once, into a copy of the project: each check asks whether it
// is the one to be removed. The answer is a constant in the bytecode, which `selectMutant` overwrites.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, relative, dirname } from "node:path";
import type { Check } from "./findChecks";

const ROOT = join(__dirname, "..", "..");
const PROJECT = ["cli", "client", "contracts", "scripts", "service", "test"];
const SETTINGS = [".mocharc.json", "hardhat.config.ts", "package.json", "tsconfig.json"];
const MARK = "a1b2c3d4";

// The word past the end of calldata is 0, which the optimizer cannot know, so the mark stays in the code.
const SWITCH = `// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

function isRemoved(uint256 check) pure returns (bool yes) {
    assembly ("memory-safe") {
        yes := eq(check, or(calldataload(calldatasize()), 0x${MARK}))
    }
}
`;

const WRAPPERS: Record<Check["kind"], (number: number) => [before: string, after: string]> = {
  refusal: (number) => [`(!isRemoved(${number}) && (`, "))"],
  requirement: (number) => [`(isRemoved(${number}) || (`, "))"],
  call: (number) => [`if (!isRemoved(${number})) `, ""],
};

/** Builds the copy in `folder`. Check `i` is mutant `i + 1`; mutant 0 removes nothing. */
export function buildWorkshop(folder: string, checks: Check[]): void {
  mkdirSync(folder, { recursive: true });
  for (const name of [...PROJECT, ...SETTINGS]) cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
  writeFileSync(join(folder, "contracts", "Removed.sol"), SWITCH);

  for (const file of new Set(checks.map((check) => check.file))) {
    const insertions = checks.flatMap((check, index) => {
      const [before, after] = WRAPPERS[check.kind](index + 1);
      return check.file === file ? [[check.start, before] as const, [check.end, after] as const] : [];
    });
    let source = readFileSync(join(ROOT, file));
    for (const [offset, text] of insertions.sort(([a], [b]) => b - a)) {
      source = Buffer.concat([source.subarray(0, offset), Buffer.from(text), source.subarray(offset)]);
    }
    const switchPath = `./${relative(dirname(file), "contracts/Removed.sol")}`;
    writeFileSync(join(folder, file), `${source}\nimport {isRemoved} from "${switchPath}";\n`);
  }
  // The switches need the room that optimizing for size makes.
  const config = join(folder, "hardhat.config.ts");
  writeFileSync(config, readFileSync(config, "utf8").replace(/runs: \d+/, "runs: 50"));
  execFileSync(process.execPath, ["scripts/build/contracts.mjs"], { cwd: folder, stdio: "inherit" });
}

/** Makes `bench`, a copy of the workshop, hold that one mutant. */
export function selectMutant(workshop: string, bench: string, number: number): void {
  const harnesses = join(".build", "artifacts", "test", "harnesses");
  const artifacts = readdirSync(join(workshop, harnesses), { recursive: true, encoding: "utf8" });
  const files = artifacts.filter((name) => name.endsWith(".json")).map((name) => join(harnesses, name));
  for (const file of [...files, join("client", "generated", "bytecode.ts")]) {
    const built = readFileSync(join(workshop, file), "utf8");
    writeFileSync(join(bench, file), built.replaceAll(MARK, number.toString(16).padStart(MARK.length, "0")));
  }
}
