import { Option, type Command } from "commander";
import { DEFAULT_SETTINGS, type Settings } from "../../client/game/settings";
import { SETTING_PARSERS } from "../text/settingParsers";
import { checked } from "./checked";

const MEANINGS: Record<keyof Settings, string> = {
  maxPlayers: "seats at the table, 2 to 6",
  handSize: "cards dealt to each, 3 to 6",
  pickThree: "a 5 is Pick Three",
  defendPicks: "a pick can be passed on",
  generalMarketReplay: "the same seat moves again after a 14",
  finishOnSpecial: "a special card or a Whot can be the last",
  lastCardPenalty: "cards drawn for not calling last card, 0 to 3",
  refills: "times that the pile refills the market, 0 to 5",
  allowUndo: "plays can be taken back by agreement",
  turnSeconds: "limit for a move, 5s to 7d; 0 (none) only with a bank",
  graceSeconds: "added to the turn limit, 0 to 60s",
  maxTimeouts: "timeouts in a row that put a seat out, 0 (no limit) to 10",
  dutySeconds: "limit for a shuffle, an unlock or a reveal, 30s to 7d",
  bank: "time bank: none, standard, increment or delay",
  bankSeconds: "each seat's bank at the start, 10s to 30d",
  bonusSeconds: "the increment or the delay, 0 to 1d",
  awaySeconds: "each seat's allowance for disconnect pauses, 0 to 10m",
};

const NAMES = Object.keys(MEANINGS) as (keyof Settings)[];
const HEADING = "Settings (a time is seconds, or like 3m; a switch takes true or false, or a --no- prefix):";

/** One flag for each setting, named after it. */
export function addSettingsFlags(command: Command): Command {
  for (const name of NAMES) {
    const flag = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    const isSwitch = typeof DEFAULT_SETTINGS[name] === "boolean";
    const value = isSwitch ? "[on]" : name.endsWith("Seconds") ? "<time>" : name === "bank" ? "<kind>" : "<n>";
    const meaning = `${MEANINGS[name]} (default: ${String(DEFAULT_SETTINGS[name]).toLowerCase()})`;
    const parse = checked<unknown>(SETTING_PARSERS[name]);
    command.addOption(new Option(`--${flag} ${value}`, meaning).argParser(parse).helpGroup(HEADING));
    if (isSwitch) command.addOption(new Option(`--no-${flag}`).hideHelp());
  }
  return command;
}

/** The settings that were given, and no others. */
export function settingsFrom(flags: Partial<Settings>): Partial<Settings> {
  return Object.fromEntries(NAMES.filter((name) => flags[name] !== undefined).map((name) => [name, flags[name]]));
}
