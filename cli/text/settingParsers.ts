import { BANK_KINDS, type Settings } from "../../client/game/settings";
import { oneOf, parseBoolean, parseDuration, parseInteger, type Parse } from "./values";

/** How each setting is read. Ranges are not checked here: they depend on the other settings. */
export const SETTING_PARSERS: { [Name in keyof Settings]: Parse<Settings[Name]> } = {
  maxPlayers: parseInteger,
  handSize: parseInteger,
  pickThree: parseBoolean,
  defendPicks: parseBoolean,
  generalMarketReplay: parseBoolean,
  finishOnSpecial: parseBoolean,
  lastCardPenalty: parseInteger,
  refills: parseInteger,
  allowUndo: parseBoolean,
  turnSeconds: parseDuration,
  graceSeconds: parseDuration,
  maxTimeouts: parseInteger,
  dutySeconds: parseDuration,
  bank: oneOf(BANK_KINDS),
  bankSeconds: parseDuration,
  bonusSeconds: parseDuration,
  awaySeconds: parseDuration,
};
