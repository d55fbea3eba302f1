import { type Command, Option } from "commander";
import { DEFAULT_LEVEL, type Level, LEVELS } from "../../client/bots/levels";
import { Engine } from "../engine/Engine";
import { LONGEST_LINE, readLines } from "../engine/readLines";
import { checked } from "../flags/checked";
import { type OutputFlags, print } from "../output/print";
import { oneOf } from "../text/values";

export function define(command: Command): void {
  command
    .description("Run a built-in bot as an engine: it speaks the engine protocol on standard input and output.")
    .addOption(
      new Option("--level <level>", LEVELS.join(", ")).argParser(checked(oneOf(LEVELS))).default(DEFAULT_LEVEL),
    )
    .addHelpText(
      "after",
      "\nType whot for the handshake and the options, and quit to end. docs/engines.md has the rest.",
    )
    .action((flags: OutputFlags & { level: Level }) => {
      const engine = new Engine(
        (line) => print(flags, { line }, line),
        () => performance.now(),
        { Level: flags.level },
      );
      return new Promise<void>((resolve) => {
        let listening = true;
        const hear = (line: string): void => {
          listening &&= engine.hear(line);
          if (!listening) resolve();
        };
        readLines(process.stdin, (line) => {
          if (line === null) engine.complain(`A line has at most ${LONGEST_LINE} characters.`);
          else hear(line);
        });
        process.stdin.on("end", () => hear("quit"));
      });
    });
}
