import { spawn } from "node:child_process";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "chai";
import { openProfile } from "../../cli/profiles/openProfile";
import { follow, runWhot, stopAll, tempFolder } from "../support/whot";

describe("profiles", () => {
  let home;
  beforeEach(() => {
    home = join(tempFolder(), "home");
  });
  afterEach(stopAll);

  it("are one profile for a name in any letter case or Unicode form", () => {
    const folders = ["Ọlá", "ọlá", "ỌLÁ", "Ọlá".normalize("NFD")].map((name) => openProfile(name, home).folder);
    expect(new Set(folders).size).to.equal(1);
  });

  it("keep every name apart, and inside their folder", () => {
    const names = [
      "Ola",
      "Ọlá",
      "..",
      ".",
      "../../x",
      "/etc",
      "a/b",
      "a\\b",
      "ab",
      "CON",
      "李",
      "王",
      "😀",
      "x".repeat(500),
    ];
    const folders = names.map((name) => openProfile(name, home).folder);
    expect(new Set(folders).size).to.equal(names.length);
    expect(new Set(folders.map(dirname))).to.deep.equal(new Set([join(home, "profiles")]));
  });

  it("can be read by their owner only", async () => {
    await openProfile("Alice", home).storage.update("guest", () => "secret");
    const paths = [home, ...readdirSync(home, { recursive: true }).map((path) => join(home, path))];
    expect(paths.filter((path) => path.endsWith(".json"))).to.have.length(2);
    for (const path of paths) expect(statSync(path).mode & 0o077, path).to.equal(0);
  });

  it("keep a record, and free their lock, when a change throws", async () => {
    const { storage } = openProfile("Alice", home);
    await storage.update("n", () => "1");
    const error = await storage.update("n", () => expect.fail("refused")).catch((thrown) => thrown);
    await storage.update("n", (text) => `${text}2`);
    expect([error.message, await storage.get("n"), await storage.get("other")]).to.deep.equal([
      "refused",
      "12",
      undefined,
    ]);
  });

  it("lose no update between processes", async () => {
    const script = `const { storage } = require(process.argv[1]).openProfile("Alice", process.argv[2]);
      console.log("ready");
      process.stdin.resume().on("end", async () => {
        for (let n = 0; n < 40; n++) await storage.update("n", (text) => String(Number(text ?? 0) + 1));
      });`;
    const args = ["--import", "tsx", "-e", script, require.resolve("../../cli/profiles/openProfile"), home];
    const writers = [0, 1, 2].map(() => follow(spawn(process.execPath, args)));
    await Promise.all(writers.map((writer) => writer.until(/ready/)));
    await Promise.all(writers.map(({ child, exited }) => child.stdin.end() && exited));
    expect(await openProfile("Alice", home).storage.get("n")).to.equal("120");
  });

  it("give two processes that start at once the same wallet, and never print its key", async () => {
    const runs = await Promise.all(
      ["Alice", "ALICE"].map((name) => runWhot(["profile", "--as", name, "--json"], { env: { WHOT_HOME: home } })),
    );
    const [first, second] = runs.map(({ json }) => json[0]);
    expect(first.address)
      .to.match(/^0x\w{40}$/)
      .and.equal(second.address);
    expect(runs.map(({ stdout, stderr }) => stdout + stderr).join()).not.to.match(/[0-9a-f]{64}/i);
  });

  it("are refused, and left alone, when a newer release wrote them", () => {
    const path = join(openProfile("Alice", home).folder, "profile.json");
    writeFileSync(path, '{"version":2}');
    expect(() => openProfile("Alice", home)).to.throw(/newer release/);
    expect(readFileSync(path, "utf8")).to.equal('{"version":2}');
  });
});
