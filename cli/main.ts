#!/usr/bin/env node
import { runProgram } from "./runProgram";

// A reader that has gone (`| head`) is no reason for a seat to stop doing its duties.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => undefined);

void runProgram(process.argv.slice(2)).then(async (status) => {
  // Writes to a pipe may still be queued, and sockets or workers may still be closing.
  for (const stream of [process.stdout, process.stderr]) await new Promise((flushed) => stream.write("", flushed));
  process.exit(status);
});
