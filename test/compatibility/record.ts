// npx tsx test/compatibility/record.ts
// Records a data directory and two profiles as this release writes them. Run it once for a release, never after.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";
import { version } from "../../package.json";
import { eventually } from "../support/eventually";
import { startTestService } from "../support/service";
import { isOnTurn, playToTheEnd, sitDown } from "../support/terminalTable";
import { tempFolder } from "../support/whot";
import { SERVED } from "./served";

async function record() {
  const root = tempFolder();
  const service = await startTestService({ dataDir: join(root, "service"), frozen: true });
  const options = { env: { WHOT_HOME: root, WHOT_SERVER: service.url } };
  async function openMatch() {
    const alice = await sitDown(
      ["create", "--as", "Alice", "--hand-size", "3", "--refills", "0", "--away-seconds", "0"],
      options,
    );
    const bob = await sitDown(["join", alice.matchId, "--as", "Bob"], options);
    bob.type("start");
    return [alice, bob];
  }

  await Promise.all((await openMatch()).map(playToTheEnd));
  const tables = await openMatch();
  for (const table of tables) {
    await table.statusWhen(isOnTurn);
    table.type("draw");
  }
  tables[0].type("say Back in a moment");
  const states = await Promise.all(tables.map((table) => table.statusWhen(({ hand }) => hand.length === 4)));
  await Promise.all(tables.map((table) => table.stop()));
  const served = await eventually(async () => {
    const data = await service.query(SERVED);
    return data.running.phase === "TURN" && data.running.players.every(({ sealedCount }) => sealedCount === 0) && data;
  });
  await service.close();

  const folder = join(__dirname, "released", version);
  mkdirSync(folder, { recursive: true });
  const tar = execFileSync("tar", ["-c", "--owner=0", "--group=0", "--numeric-owner", "-f", "-", "-C", root, "."], {
    maxBuffer: Infinity,
  });
  const params = { [constants.BROTLI_PARAM_LGWIN]: 24, [constants.BROTLI_PARAM_QUALITY]: 10 };
  writeFileSync(join(folder, "home.tar.br"), brotliCompressSync(tar, { params }));
  const expected = { now: service.now(), hands: states.map(({ hand }) => hand), served };
  writeFileSync(join(folder, "expected.json"), `${JSON.stringify(expected, null, 2)}\n`);
}

record().then(() => process.exit(0));
