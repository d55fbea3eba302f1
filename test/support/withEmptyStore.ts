import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { dependencies } from "../../package.json";

const BUILD = join(__dirname, "..", "..", ".build");
const TEMPLATE = join(BUILD, `pglite-${dependencies["@electric-sql/pglite"]}`);

async function makeTemplate() {
  mkdirSync(BUILD, { recursive: true });
  const draft = mkdtempSync(`${TEMPLATE}-`);
  await (await PGlite.create(draft)).close();
  try {
    renameSync(draft, TEMPLATE);
  } catch (error) {
    // Another worker may have been quicker.
    if (!existsSync(TEMPLATE)) throw error;
    rmSync(draft, { recursive: true });
  }
}

/** Gives a new data directory a PGlite database without tables. Copying one is ten times as quick as making one. */
export async function withEmptyStore(dataDir: string) {
  if (!existsSync(TEMPLATE)) await makeTemplate();
  cpSync(TEMPLATE, join(dataDir, "store"), { recursive: true });
  return dataDir;
}
