// The clocks of the device that a page runs on.
import type { BrowserContext, Page } from "playwright-core";
import type { TestService } from "./service";

/** For `prepare`: gives the device clocks that a test can move, with its date `wrongBy` seconds off. */
export function deviceClocks(wrongBy = 0): (context: BrowserContext) => Promise<unknown> {
  return (context) =>
    context.addInitScript(`{
      const ahead = (window.clocksAhead = { date: ${wrongBy * 1_000}, monotonic: 0 });
      const monotonic = performance.now.bind(performance);
      performance.now = () => monotonic() + ahead.monotonic;
      const TrueDate = Date;
      window.Date = class extends TrueDate {
        constructor(...values) { values.length ? super(...values) : super(TrueDate.now() + ahead.date); }
        static now() { return TrueDate.now() + ahead.date; }
      };
    }`);
}

async function moveClocks(pages: Page[], date: number, monotonic: number): Promise<void> {
  const script = `clocksAhead.date += ${date * 1_000}; clocksAhead.monotonic += ${monotonic * 1_000}`;
  await Promise.all(pages.map((page) => page.evaluate(script)));
}

/** Time passes for the chain and for the devices, but no timer of theirs fires for it. */
export async function passTime(service: TestService, seconds: number, ...pages: Page[]): Promise<void> {
  service.advance(seconds);
  await moveClocks(pages, seconds, seconds);
}

/** As `passTime`, but the devices are asleep, so their monotonic clocks stand still. */
export async function sleepThrough(service: TestService, seconds: number, ...pages: Page[]): Promise<void> {
  service.advance(seconds);
  await moveClocks(pages, seconds, 0);
}

/** A headless browser shows every tab, so this tells the page what a real one would. */
export async function setHidden(page: Page, hidden: boolean): Promise<void> {
  await page.evaluate(`
    Object.defineProperty(document, "hidden", { value: ${hidden}, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  `);
}
