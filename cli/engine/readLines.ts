import type { Readable } from "node:stream";

export const LONGEST_LINE = 65_536;

/** Calls `onLine` for each line that is not blank, and with null for one over the limit, of which it keeps nothing. */
export function readLines(stream: Readable, onLine: (line: string | null) => void): void {
  let partial: string | null = "";
  const endLine = (): void => {
    const line = partial?.trim() ?? null;
    partial = "";
    if (line !== "") onLine(line);
  };
  stream.setEncoding("utf8");
  stream.on("data", (chunk: string) => {
    chunk.split(/[\r\n]/).forEach((piece, index) => {
      if (index > 0) endLine();
      partial = partial === null || partial.length + piece.length > LONGEST_LINE ? null : partial + piece;
    });
  });
  stream.on("end", endLine);
}
