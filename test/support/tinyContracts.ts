/** Run-time code that is small enough to read. */
export const RETURNS_TIME = "4260005260206000f3"; // TIMESTAMP, stored and returned
export const REVERTS_WITH_TIME = "4260005260206000fd"; // TIMESTAMP, stored and reverted with
export const LOGS_TIME = "4260006000a1"; // LOG1 with TIMESTAMP as its topic

/** The data of a transaction that deploys `runtime`. */
export function creationCode(runtime) {
  return `0x61${(runtime.length / 2).toString(16).padStart(4, "0")}80600c6000396000f3${runtime}`;
}
