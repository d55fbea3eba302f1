import type { Seconds } from "./time";

/** In the contract's order. */
export const BANK_KINDS = ["NONE", "STANDARD", "INCREMENT", "DELAY"] as const;
export type BankKind = (typeof BANK_KINDS)[number];

/** The house rules and time controls of a match, fixed when it is created. */
export interface Settings {
  maxPlayers: number;
  handSize: number;
  pickThree: boolean;
  defendPicks: boolean;
  generalMarketReplay: boolean;
  finishOnSpecial: boolean;
  lastCardPenalty: number;
  refills: number;
  allowUndo: boolean;
  turnSeconds: Seconds;
  graceSeconds: Seconds;
  maxTimeouts: number;
  dutySeconds: Seconds;
  bank: BankKind;
  bankSeconds: Seconds;
  bonusSeconds: Seconds;
  awaySeconds: Seconds;
}

export const DEFAULT_SETTINGS: Readonly<Settings> = {
  maxPlayers: 2,
  handSize: 6,
  pickThree: true,
  defendPicks: true,
  generalMarketReplay: true,
  finishOnSpecial: true,
  lastCardPenalty: 2,
  refills: 1,
  allowUndo: false,
  turnSeconds: 180,
  graceSeconds: 0,
  maxTimeouts: 3,
  dutySeconds: 180,
  bank: "NONE",
  bankSeconds: 0,
  bonusSeconds: 0,
  awaySeconds: 120,
};

export type NumericSetting = { [Name in keyof Settings]: Settings[Name] extends number ? Name : never }[keyof Settings];

export interface SettingRange {
  setting: NumericSetting;
  min: number;
  max: number;
}

const DAY = 86_400;

/** What each number may be, given the other settings. The contract checks the same ranges in the same order. */
export function settingRanges({ bank, turnSeconds }: Settings): SettingRange[] {
  const unlimitedTurn = bank !== "NONE" && turnSeconds === 0;
  return [
    { setting: "maxPlayers", min: 2, max: 6 },
    { setting: "handSize", min: 3, max: 6 },
    { setting: "lastCardPenalty", min: 0, max: 3 },
    { setting: "refills", min: 0, max: 5 },
    { setting: "turnSeconds", min: unlimitedTurn ? 0 : 5, max: 7 * DAY },
    { setting: "graceSeconds", min: 0, max: unlimitedTurn ? 0 : 60 },
    { setting: "maxTimeouts", min: 0, max: 10 },
    { setting: "dutySeconds", min: 30, max: 7 * DAY },
    { setting: "bankSeconds", min: bank === "NONE" ? 0 : 10, max: bank === "NONE" ? 0 : 30 * DAY },
    { setting: "bonusSeconds", min: 0, max: bank === "INCREMENT" || bank === "DELAY" ? DAY : 0 },
    { setting: "awaySeconds", min: 0, max: 600 },
  ];
}

/** The first setting that the contract would refuse, with its range. */
export function findInvalidSetting(settings: Settings): SettingRange | undefined {
  return settingRanges(settings).find(({ setting, min, max }) => {
    const value = settings[setting];
    return !Number.isInteger(value) || value < min || value > max;
  });
}
