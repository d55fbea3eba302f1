import type { Logger } from "pino";
import { measureBlockSeconds, readChainTime } from "../../client/chain/chainTime";
import { micros, microsToSeconds, type Micros, type Seconds } from "../../client/game/time";
import { repeat, type Repeating } from "../pipeline/repeat";
import { Listeners } from "../store/Listeners";
import { BlockClock } from "./BlockClock";
import type { Head, Source } from "./openSource";

/** A chain with timed blocks that has made none for this many of them, and for `HALT_MS`, has halted. */
const HALT_BLOCKS = 5;
const HALT_MS = 10_000;
const SILENCE_MS = 3_000;

/** Follows the chain's latest block and its time. Every replica has one. */
export class Heads {
  readonly changes: Listeners<Head>;
  private readonly clock: BlockClock;
  private readonly following: Repeating;
  private failed = false;
  private askedAt: number | undefined;
  private changedAt = performance.now();

  private constructor(
    private readonly source: Source,
    public latest: Head,
    readonly blockSeconds: Seconds,
    logger: Logger,
  ) {
    this.changes = new Listeners(logger);
    this.clock = new BlockClock(() => micros(Date.now() * 1_000), blockSeconds);
    this.clock.observeOld(Number(latest.timestamp));
    this.following = repeat("reading the chain", logger, () => this.read());
  }

  static async start(source: Source, logger: Logger): Promise<Heads> {
    const blockSeconds = source.embedded ? 0 : await measureBlockSeconds(source.client);
    // The latest block of an idle chain that mines on demand may be of any age.
    const present = !source.now && blockSeconds === 0 ? await readChainTime(source.client) : undefined;
    const heads = new Heads(source, await source.client.getBlock(), blockSeconds, logger);
    if (present) heads.clock.observe(microsToSeconds(present));
    return heads;
  }

  get number(): number {
    return Number(this.latest.number);
  }

  now(): Micros {
    return this.source.now?.() ?? this.clock.now();
  }

  isReachable(): boolean {
    const silent = this.askedAt !== undefined && performance.now() - this.askedAt > SILENCE_MS;
    return !this.failed && (this.source.embedded || !silent);
  }

  isHalted(): boolean {
    const limit = Math.max(HALT_MS, HALT_BLOCKS * this.blockSeconds * 1_000);
    return this.blockSeconds > 0 && performance.now() - this.changedAt > limit;
  }

  /** Looks for a new block now. */
  refresh(): void {
    this.following.wake();
  }

  stop(): Promise<void> {
    return this.following.stop();
  }

  private async read(): Promise<number> {
    const followed = this.isReachable();
    this.askedAt = performance.now();
    try {
      const head = await this.source.client.getBlock();
      if (head.hash !== this.latest.hash) {
        if (followed && this.isReachable()) this.clock.observe(Number(head.timestamp));
        else this.clock.observeOld(Number(head.timestamp));
        this.latest = head;
        this.changedAt = performance.now();
        this.changes.tell(head);
      }
      this.failed = false;
      return this.source.pollMs;
    } catch (error) {
      this.failed = true;
      throw error;
    } finally {
      this.askedAt = undefined;
    }
  }
}
