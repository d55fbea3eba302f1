import { join } from "node:path";
import { build } from "esbuild";
import { chromium } from "playwright-core";
import { findChromium } from "./chromium";
import { provingTimes, type ProvingTimes } from "./provingTimes";

export interface ProvingReport {
  node: ProvingTimes;
  /** Absent if no Chromium is on the PATH. */
  chromium?: ProvingTimes;
}

/** Times proving a shuffle against a bare shuffle, in Node and then in a Chromium worker, as the app runs it. */
export async function benchProving(rounds: number): Promise<ProvingReport> {
  const node = await provingTimes(rounds);
  const executablePath = findChromium();
  return executablePath ? { node, chromium: await inChromium(executablePath, rounds) } : { node };
}

async function inChromium(executablePath: string, rounds: number): Promise<ProvingTimes> {
  const { outputFiles } = await build({
    entryPoints: [join(__dirname, "provingTimes.ts")],
    bundle: true,
    write: false,
    globalName: "bench",
    footer: { js: `bench.provingTimes(${rounds}).then(postMessage, reportError);` },
  });
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage();
    return await page.evaluate(
      (scripts) =>
        new Promise<ProvingTimes>((resolve, reject) => {
          const worker = new Worker(URL.createObjectURL(new Blob(scripts, { type: "text/javascript" })));
          worker.addEventListener("message", ({ data }) => resolve(data as ProvingTimes));
          worker.addEventListener("error", ({ message }) => reject(new Error(message)));
        }),
      outputFiles.map(({ text }) => text),
    );
  } finally {
    await browser.close();
  }
}
