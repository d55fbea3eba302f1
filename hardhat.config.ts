import { readdirSync } from "node:fs";
import { join } from "node:path";
import {
  TASK_COMPILE_SOLIDITY_GET_SOLC_BUILD,
  TASK_COMPILE_SOLIDITY_GET_SOURCE_PATHS,
} from "hardhat/builtin-tasks/task-names";
import { subtask, type HardhatUserConfig } from "hardhat/config";
import type { SolcBuild } from "hardhat/types";

const SOLC_VERSION = "0.8.39";
const HARNESSES = join(__dirname, "test", "harnesses");

// The compiler comes from the `solc` package, so a build downloads nothing.
subtask(TASK_COMPILE_SOLIDITY_GET_SOLC_BUILD, async (): Promise<SolcBuild> => ({
  compilerPath: require.resolve("solc/soljson.js"),
  isSolcJs: true,
  version: SOLC_VERSION,
  longVersion: SOLC_VERSION,
}));

// Harnesses expose the pure libraries to the tests. They stay outside `contracts/`, which is only what gets deployed.
subtask(TASK_COMPILE_SOLIDITY_GET_SOURCE_PATHS, async (args, _runtime, runSuper): Promise<string[]> => [
  ...((await runSuper(args)) as string[]),
  ...readdirSync(HARNESSES).map((name) => join(HARNESSES, name)),
]);

const config: HardhatUserConfig = {
  solidity: {
    version: SOLC_VERSION,
    settings: {
      viaIR: true,
      optimizer: { enabled: true, runs: 600 },
      evmVersion: "cancun",
      // Without the source hash, a changed comment changes neither the code nor its gas.
      metadata: { bytecodeHash: "none" },
    },
  },
  paths: { artifacts: ".build/artifacts", cache: ".build/hardhat" },
};

export default config;
