import { stored } from "../storage/stored";

const MOST_BYTES = 32;
const MOODS = ["Sharp", "Lucky", "Bold", "Calm", "Swift", "Sly", "Jolly", "Cool", "Grand", "Steady", "Spicy", "Smooth"];
const THINGS = [
  "Jollof",
  "Suya",
  "Danfo",
  "Eagle",
  "Zobo",
  "Dodo",
  "Keke",
  "Akara",
  "Tortoise",
  "Kola",
  "Agbada",
  "Okra",
];

/** A name that nobody in `taken` has. */
export function suggestNickname(taken: string[] = []): string {
  const free = MOODS.flatMap((mood) => THINGS.map((thing) => `${mood} ${thing}`)).filter(
    (name) => !taken.includes(name),
  );
  return free[Math.floor(Math.random() * free.length)]!;
}

/** What was typed, without the spaces that nobody means. */
export function tidyNickname(text: string): string {
  return text.normalize("NFC").replace(/\s+/gu, " ").trim();
}

/** Why the contract would refuse a tidied nickname at a table where `taken` sit, or null. */
export function nicknameFault(name: string, taken: string[] = []): string | null {
  if (name === "") return "Type a nickname.";
  if (/[\p{Cc}\p{Cs}]/u.test(name)) return "A nickname cannot hold control characters.";
  if (new TextEncoder().encode(name).length > MOST_BYTES) {
    return `That is too long: ${MOST_BYTES} plain letters at most, and fewer with accents or emoji.`;
  }
  return taken.includes(name) ? "Someone at this table has that nickname. Pick another." : null;
}

/** The name last sat down under; until then, a suggestion. */
export const nickname = stored<string>({
  name: "nickname",
  version: 1,
  fallback: suggestNickname(),
  parse: (value) => (typeof value === "string" && nicknameFault(value) === null ? value : undefined),
});
