// Writes one declaration file for each of the package's exports, with nothing in it that the export does not need.
import { mkdirSync, writeFileSync } from "node:fs";
import { generateDtsBundle } from "dts-bundle-generator";
import { ENTRIES } from "./entries.mjs";

const bundles = generateDtsBundle(
  Object.values(ENTRIES).map((filePath) => ({ filePath, output: { noBanner: true, exportReferencedTypes: false } })),
  { preferredConfigPath: "frontend/tsconfig.json" },
);
mkdirSync("dist/types", { recursive: true });
Object.keys(ENTRIES).forEach((name, index) => writeFileSync(`dist/types/${name}.d.mts`, bundles[index]));
