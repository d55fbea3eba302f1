// Bundles the package's exports as ES modules, which browsers' bundlers take and Node 20.19 can also `require`. They
// share their chunks, so an error from a hook is an instance of the library's class.
import { rmSync } from "node:fs";
import { build } from "esbuild";
import { ENTRIES } from "./entries.mjs";

rmSync("dist/library", { recursive: true, force: true });
await build({
  entryPoints: ENTRIES,
  outdir: "dist/library",
  outExtension: { ".js": ".mjs" },
  bundle: true,
  splitting: true,
  packages: "external",
  platform: "neutral",
  format: "esm",
  target: "es2023",
  jsx: "automatic",
});
