import { DEFAULT_SETTINGS, findInvalidSetting, type Settings } from "../../client/game/settings";
import { SETTING_PARSERS } from "../text/settingParsers";
import { UsageError } from "../UsageError";
import { Fields, writeFields } from "./Fields";

export function writeNewGame(settings: Settings): string {
  return writeFields("newgame", { ...settings });
}

/** A setting that is left out has its default. */
export function readNewGame(words: readonly string[]): Settings {
  const fields = new Fields(words);
  const given = Object.entries(SETTING_PARSERS).map(([name, parse]) => [name, fields.optional<unknown>(name, parse)]);
  const settings: Settings = {
    ...DEFAULT_SETTINGS,
    ...Object.fromEntries(given.filter(([, value]) => value !== undefined)),
  };
  const invalid = findInvalidSetting(settings);
  if (invalid) throw new UsageError(`${invalid.setting} must be ${invalid.min} to ${invalid.max}.`);
  return settings;
}
