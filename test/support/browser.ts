import { expect } from "chai";
import { existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { chromium, type Browser, type BrowserContext, type BrowserContextOptions, type Page } from "playwright-core";
import { findChromium, LEAN_CHROMIUM } from "../../scripts/bench/chromium";
import { skipWithout } from "./prerequisites";
import { startTestService, type TestService } from "./service";

/** Resolves to this machine, but a browser treats it like any other machine on the LAN: as an insecure context. */
const LAN_HOST = "whot.test";
const WAIT_MS = 60_000;
/** Longer than mocha takes to get from one file to the next. */
const LINGER_MS = 5_000;

export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** Pages are drawn in software, so with few pixels unless someone will look at them. */
const LOOK = { reducedMotion: "reduce", deviceScaleFactor: process.env.SCREENSHOTS ? 1 : 0.25 } as const;

/** The built app. WHOT_APP_DIR names another build than the one that `npm test` makes. */
export const APP_DIR = process.env.WHOT_APP_DIR ?? join(__dirname, "..", "..", "dist", "app");

export interface VisitOptions extends BrowserContextOptions {
  /** Comes by 127.0.0.1, which is a secure context. */
  secure?: boolean;
  /** Runs before the first page loads, to add scripts or routes. */
  prepare?: (context: BrowserContext) => unknown;
}

export interface BrowserSuite {
  readonly service: TestService;
  /** Opens a path or a link in a browser context of its own, which is one person on one device. */
  visit(path?: string, options?: VisitOptions): Promise<Page>;
}

let shared: { browser: Browser; service: TestService } | undefined;
let lingering: NodeJS.Timeout | undefined;

async function startShared(executablePath: string) {
  const args = [`--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`, ...LEAN_CHROMIUM];
  const [browser, service] = await Promise.all([
    chromium.launch({ executablePath, args }),
    // Every page comes from one address, and most tests leave their match's gas reserved.
    startTestService({ appDir: APP_DIR, sponsorship: { dailyGas: 1e12 } }),
  ]);
  process.once("exit", () => rmSync(service.dataDir, { recursive: true, force: true }));
  return { browser, service };
}

async function closeShared(): Promise<void> {
  const { browser, service } = shared!;
  shared = undefined;
  await browser.close();
  await service.close();
}

/**
 * Gives the suite that calls it a service, with its keeper off, and a Chromium. Both are slow to start, so suites that
 * follow one another share them: a test must expect others' matches in the lobby, and the chain's time to be ahead.
 * After each test its contexts are closed, and it fails if a page threw or broke its content security policy.
 */
export function useBrowser(): BrowserSuite {
  let browser: Browser | undefined;
  let service: TestService | undefined;
  const faults: string[] = [];

  before(async function () {
    const executablePath = findChromium();
    if (!executablePath) return skipWithout(this, "Chromium");
    if (!existsSync(join(APP_DIR, "index.html"))) throw new Error("The app is not built. Run: npm run build");
    clearTimeout(lingering);
    ({ browser, service } = shared ??= await startShared(executablePath));
  });

  afterEach(async function () {
    const contexts = browser?.contexts() ?? [];
    if (this.currentTest?.isFailed()) {
      for (const [index, page] of contexts.flatMap((context) => context.pages()).entries()) {
        console.log(`      ${page.url()} showed: ${JSON.stringify(await page.locator("body").innerText())}`);
        await screenshot(page, `failed-${index}`);
      }
    }
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults.splice(0), "faults in the pages").to.deep.equal([]);
  });

  after(() => {
    if (browser) lingering = setTimeout(closeShared, LINGER_MS);
  });

  return {
    get service() {
      return service!;
    },
    async visit(path = "/", { secure = false, prepare, ...options } = {}) {
      const baseURL = secure ? service!.url : service!.url.replace("127.0.0.1", LAN_HOST);
      const context = await browser!.newContext({ baseURL, ...LOOK, ...DESKTOP, ...options });
      context.setDefaultTimeout(WAIT_MS);
      context.on("weberror", (fault) => faults.push(fault.error().stack ?? fault.error().message));
      context.on("console", (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()));
      await prepare?.(context);
      const page = await context.newPage();
      await page.goto(path);
      return page;
    },
  };
}

/** Fails on every serious or critical violation that axe finds in what the page shows now. */
export async function expectAccessible(page: Page): Promise<void> {
  if (!(await page.evaluate("'axe' in window"))) {
    await page.evaluate(readFileSync(require.resolve("axe-core/axe.min.js"), "utf8"));
  }
  const { violations } = await page.evaluate<import("axe-core").AxeResults>("axe.run({ resultTypes: ['violations'] })");
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  const lines = serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`));
  expect(lines, `axe on ${page.url()}`).to.deep.equal([]);
}

export async function expectNoSidewaysScroll(page: Page): Promise<void> {
  const width = await page.evaluate("document.documentElement.scrollWidth");
  expect(width, `the width of ${page.url()}`).to.be.at.most(page.viewportSize()!.width);
}

/** Saves a picture to look at, when SCREENSHOTS names a folder. */
export async function screenshot(page: Page, name: string, { fullPage = false } = {}): Promise<void> {
  const folder = process.env.SCREENSHOTS;
  if (!folder) return;
  mkdirSync(folder, { recursive: true });
  await page.screenshot({ path: join(folder, `${name}.png`), fullPage });
}
