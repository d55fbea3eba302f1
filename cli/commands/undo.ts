import type { Command } from "commander";
import { defineOperation } from "../play/defineOperation";

export function define(command: Command): void {
  defineOperation(command, () => ({ name: "undo" }));
}
