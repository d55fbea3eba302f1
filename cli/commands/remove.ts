import type { Command } from "commander";
import { defineOperation } from "../play/defineOperation";

export function define(command: Command): void {
  defineOperation(command, (seat: string) => ({ name: "remove", seat })).argument("<seat>", "its index or nickname");
}
