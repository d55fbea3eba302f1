import { spawnSync } from "node:child_process";

/** This list replaces Playwright's own, so it begins with what Playwright needs of that. */
const DISABLED_FEATURES = [
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  // Even headless, each context would start a spare renderer and one for its address bar: two thirds of its cost.
  "SpareRendererForSitePerProcess",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxPopup",
];

/** Arguments for a Chromium that spends its time on the pages. */
export const LEAN_CHROMIUM = ["--disable-gpu", "--disable-quic", `--disable-features=${DISABLED_FEATURES.join()}`];

/** Empty if there is none on the PATH. */
export function findChromium(): string {
  const command = "command -v chromium || command -v chromium-browser || command -v google-chrome";
  return spawnSync(command, { shell: true, encoding: "utf8" }).stdout.trim();
}
