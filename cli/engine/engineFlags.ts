import { type Command, Option } from "commander";
import type { Seconds } from "../../client/game/time";
import { checked } from "../flags/checked";
import { note } from "../output/print";
import { parseDuration, quote, within } from "../text/values";
import { UsageError } from "../UsageError";
import { EngineBot } from "./EngineBot";

export interface EngineFlags {
  engine?: string[];
  engineOption?: [name: string, value: string][];
  engineTimeout: Seconds;
}

export function addEngineFlags(command: Command, meaning: string): Command {
  return command
    .option("--engine <command>", meaning, repeatable(parseCommand))
    .option("--engine-option <name=value>", "an option to set in the engine; repeatable", repeatable(parseOption))
    .addOption(
      new Option("--engine-timeout <time>", "the real time after which an engine that has not moved has hung")
        .argParser(checked(within(parseDuration, 1, 3_600)))
        .default(5, "5s"),
    );
}

/** Starts the engines that the flags name. Their faults go to standard error. */
export async function withEngines<Result>(
  { engine = [], engineOption = [], engineTimeout }: EngineFlags,
  { live }: { live: boolean },
  use: (engines: EngineBot[]) => Promise<Result>,
): Promise<Result> {
  if (engine.length === 0 && engineOption.length > 0) throw new UsageError("--engine-option needs --engine.");
  const onFault = (sentence: string): void => note(`EngineFault: ${sentence}`);
  const engines = engine.map(
    (command) => new EngineBot({ command, options: engineOption, timeout: engineTimeout, live, onFault }),
  );
  try {
    // Engines are in process groups of their own, which a signal to this one does not reach, but its exit does.
    const exit = (): never => process.exit(1);
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, exit);
    await Promise.all(engines.map((bot) => bot.start()));
    for (const signal of ["SIGINT", "SIGTERM"]) process.off(signal, exit);
    return await use(engines);
  } finally {
    await Promise.all(engines.map((bot) => bot.close()));
  }
}

function repeatable<Value>(parse: (text: string) => Value): (text: string, earlier?: Value[]) => Value[] {
  return (text, earlier = []) => [...earlier, checked(parse)(text)];
}

function parseCommand(text: string): string {
  if (text.trim() === "") throw new UsageError("A command cannot be empty.");
  return text.trim();
}

function parseOption(text: string): [string, string] {
  const [, name, value] = /^([^=\r\n]+)=([^\r\n]*)$/.exec(text.trim()) ?? [];
  if (name === undefined || value === undefined) throw new UsageError(`${quote(text)} is not like Level=hard.`);
  return [name.trim(), value.trim()];
}
