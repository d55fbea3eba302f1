/** Few enough that a statement stays well under PostgreSQL's 65,535 parameters. */
const CHUNK = 500;

/** Runs a statement over any number of rows, and not at all over none. */
export async function inChunks<Row>(rows: readonly Row[], run: (chunk: Row[]) => Promise<unknown>): Promise<void> {
  for (let start = 0; start < rows.length; start += CHUNK) await run(rows.slice(start, start + CHUNK));
}
