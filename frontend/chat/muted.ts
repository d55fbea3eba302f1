import { stored } from "../storage/stored";

const MOST_MUTED = 500;

/** The addresses whose messages this browser hides, in every match. */
export const muted = stored<string[]>({
  name: "muted",
  version: 1,
  fallback: [],
  parse: (value) => (Array.isArray(value) && value.every((item) => typeof item === "string") ? value : undefined),
});

export function setMuted(sender: string, mute: boolean): void {
  const others = muted.get().filter((address) => address !== sender);
  muted.set(mute ? [...others, sender].slice(-MOST_MUTED) : others);
}
