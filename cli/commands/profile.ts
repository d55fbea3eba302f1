import type { Command } from "commander";
import { addProfileFlags, openIdentity, type ProfileFlags } from "../flags/profileFlags";
import { print, type OutputFlags } from "../output/print";

export function define(command: Command): void {
  addProfileFlags(command).action(async (flags: ProfileFlags & OutputFlags) => {
    const { nickname, wallet, folder } = await openIdentity(flags);
    const { address } = wallet;
    print(flags, { name: nickname, address, folder }, [
      `Name     ${nickname}`,
      `Address  ${address}`,
      `Folder   ${folder}`,
    ]);
  });
}
