import { type ChildProcessByStdio, spawn } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import { wordsOf } from "./Fields";
import { LONGEST_LINE, readLines } from "./readLines";

/** Completes the sentence "The engine ...". */
export class EngineFailure extends Error {}

const QUIT_MS = 500;

/** A running engine, and the one answer that is awaited from it. */
export class EngineProcess {
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private readonly closed: Promise<void>;
  private failure: EngineFailure | undefined;
  private waiter: { hear(words: string[]): void; fail(failure: EngineFailure): void } | undefined;

  /** The shell reads `command`. The engine gets a process group, so that whatever it starts ends with it. */
  constructor(command: string) {
    this.child = spawn(command, {
      shell: true,
      detached: process.platform !== "win32",
      stdio: ["pipe", "pipe", "inherit"],
    });
    process.once("exit", this.kill);
    // A write to an engine that has gone fails, and "close" says why it went.
    this.child.stdin.on("error", () => undefined);
    this.child.on("error", ({ message }) => this.fail(`could not be started (${message})`));
    this.closed = new Promise((resolve) => {
      this.child.on("close", (status, signal) => {
        this.fail(`crashed (${signal ?? `exit status ${status}`})`);
        resolve();
      });
    });
    readLines(this.child.stdout, (line) => {
      if (line === null) this.fail(`wrote a line of more than ${LONGEST_LINE} characters`);
      else this.waiter?.hear(wordsOf(line));
    });
  }

  /** Sends `lines`, and resolves with the rest of the first line that starts with `reply`. */
  ask(lines: string[], reply: string, timeoutMs: number, onOther?: (words: string[]) => void): Promise<string[]> {
    return new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      const seconds = Math.round(timeoutMs / 100) / 10;
      const timer = setTimeout(() => this.fail(`hung (no ${reply} within ${seconds} s)`), timeoutMs);
      const settle = (outcome: () => void): void => {
        clearTimeout(timer);
        this.waiter = undefined;
        outcome();
      };
      this.waiter = {
        hear: (words) => (words[0]?.toLowerCase() === reply ? settle(() => resolve(words.slice(1))) : onOther?.(words)),
        fail: (failure) => settle(() => reject(failure)),
      };
      this.child.stdin.write(lines.map((line) => `${line}\n`).join(""));
    });
  }

  async quit(): Promise<void> {
    this.child.stdin.end("quit\n");
    await Promise.race([this.closed, new Promise((resolve) => setTimeout(resolve, QUIT_MS))]);
    this.fail("was told to quit");
  }

  /** An engine that has failed once cannot be trusted to answer the right question, so it is ended. */
  private fail(what: string): void {
    if (this.failure) return;
    this.failure = new EngineFailure(what);
    this.waiter?.fail(this.failure);
    process.off("exit", this.kill);
    this.kill();
  }

  private readonly kill = (): void => {
    const { pid } = this.child;
    try {
      if (pid !== undefined) process.kill(process.platform === "win32" ? pid : -pid, "SIGKILL");
    } catch {
      // The whole group has ended already.
    }
  };
}
