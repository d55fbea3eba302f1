import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { withEmptyStore } from "./withEmptyStore";

const ROOT = join(__dirname, "..", "..");
const PATIENCE_MS = 100_000;

const running = new Set();
const folders = [];
process.once("exit", () => {
  for (const child of running) child.kill("SIGKILL");
  for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

/** A new folder that is removed when the tests end. */
export function tempFolder() {
  folders.push(mkdtempSync(join(tmpdir(), "whot-test-")));
  return folders.at(-1);
}

let sharedHome;

/** The program and arguments that run `whot` as it was last built. */
export function whotCommand(args) {
  return [process.execPath, join(ROOT, "dist", "cli", "main.js"), ...args.map(String)];
}

/** The environment of a user with none of this machine's settings, and a `WHOT_HOME` that all tests share. */
export function whotEnvironment(env = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(WHOT_|NO_COLOR$)/.test(name));
  return { ...Object.fromEntries(inherited), WHOT_HOME: (sharedHome ??= tempFolder()), ...env };
}

/** Starts `whot` as a real process. Its standard input is closed unless `stdin` is "pipe". */
export function spawnWhot(args, { env = {}, stdin = "ignore" } = {}) {
  const [program, ...rest] = whotCommand(args);
  return follow(spawn(program, rest, { cwd: ROOT, env: whotEnvironment(env), stdio: [stdin, "pipe", "pipe"] }));
}

/** Collects the output of a process, and lets a test wait for it. */
export function follow(child) {
  running.add(child);
  const parsed = [];
  let parsedTo = 0;
  const whot = {
    child,
    stdout: "",
    stderr: "",
    /** The complete lines of standard output, read as JSON. */
    get json() {
      const end = whot.stdout.lastIndexOf("\n") + 1;
      const lines = whot.stdout.slice(parsedTo, end).split("\n").slice(0, -1);
      parsed.push(...lines.map((line) => JSON.parse(line)));
      parsedTo = end;
      return parsed;
    },
    /** Resolves to `{ status, stdout, stderr, json }`. */
    exited: once(child, "close").then(([status]) => {
      running.delete(child);
      const { stdout, stderr } = whot;
      return {
        status,
        stdout,
        stderr,
        get json() {
          return whot.json;
        },
      };
    }),
    /** Waits for a pattern in either stream, or for a function of this object to give something. */
    async until(condition) {
      const test =
        condition instanceof RegExp ? () => condition.exec(whot.stdout + whot.stderr) : () => condition(whot);
      const giveUp = AbortSignal.timeout(PATIENCE_MS);
      for (;;) {
        const found = test();
        if (found) return found;
        if (!running.has(child) || giveUp.aborted) {
          throw new Error(`whot never showed ${condition}:\n${whot.stdout}${whot.stderr}`);
        }
        await Promise.race([once(child, "output", { signal: giveUp }).catch(() => {}), whot.exited]);
      }
    },
    /** Waits for a line of JSON that has these fields. */
    line: (fields) =>
      whot.until(({ json }) =>
        json.find((line) => Object.entries(fields).every(([key, value]) => line[key] === value)),
      ),
    type: (line) => child.stdin.write(`${line}\n`),
    stop(signal = "SIGTERM") {
      child.kill(signal);
      return whot.exited;
    },
  };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      whot[name] += text;
      child.emit("output");
    });
  }
  return whot;
}

/** Runs `whot` to its end. */
export function runWhot(args, options = {}) {
  return spawnWhot(args, options).exited;
}

/** Starts `whot serve` on a free port, unless `args` names one, and waits for its `url`. */
export async function startServe(args = [], options = {}) {
  const hasStore = args.includes("--data") || args.includes("--database");
  const data = hasStore ? tempFolder() : await withEmptyStore(tempFolder());
  const serve = spawnWhot(["serve", "--json", "--port", "0", "--data", data, ...args], options);
  const { url } = await serve.until(({ json }) => json[0]);
  return Object.assign(serve, { url });
}

/** Kills every process that these helpers started and that still runs. */
export async function stopAll() {
  await Promise.all([...running].map((child) => child.kill("SIGKILL") && once(child, "close")));
}
