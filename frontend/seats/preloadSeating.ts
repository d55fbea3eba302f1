/** Fetches the code that a seat needs, once a player looks like taking one. A failure shows when it is used. */
export function preloadSeating(): void {
  import("./seating").catch(() => undefined);
}
