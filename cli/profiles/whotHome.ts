import { homedir } from "node:os";
import { join, resolve } from "node:path";

/** `WHOT_HOME`, or else `whot` in the user's data directory. */
export function whotHome(): string {
  const { WHOT_HOME, XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  if (WHOT_HOME) return resolve(WHOT_HOME);
  if (XDG_DATA_HOME) return resolve(XDG_DATA_HOME, "whot");
  if (process.platform === "darwin") return join(homedir(), "Library", "Application Support", "whot");
  if (process.platform === "win32") return join(LOCALAPPDATA || join(homedir(), "AppData", "Local"), "whot");
  return join(homedir(), ".local", "share", "whot");
}
