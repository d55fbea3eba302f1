// Writes one declaration file for each of the package's exports, with nothing in it that the export does not need.
import { rmSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { rollup } from "rollup";
import { dts } from "rollup-plugin-dts";
import ts from "typescript";
import { ENTRIES } from "./entries.mjs";

const LOOSE = ".build/declarations";

const { config } = ts.readConfigFile("frontend/tsconfig.json", ts.sys.readFile);
const { options } = ts.parseJsonConfigFileContent(config, ts.sys, "frontend");
rmSync(LOOSE, { recursive: true, force: true });
// `npm run typecheck` does the checking.
const { emitSkipped, diagnostics } = ts
  .createProgram(Object.values(ENTRIES), {
    ...options,
    noCheck: true,
    noEmit: false,
    incremental: false,
    declaration: true,
    emitDeclarationOnly: true,
    rootDir: ".",
    outDir: LOOSE,
  })
  .emit();
if (emitSkipped) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));

for (const [name, source] of Object.entries(ENTRIES)) {
  const bundle = await rollup({
    input: join(LOOSE, source.replace(/\.ts$/, ".d.ts")),
    external: (id) => !id.startsWith(".") && !isAbsolute(id),
    plugins: [dts()],
  });
  await bundle.write({ file: `dist/types/${name}.d.mts` });
}
