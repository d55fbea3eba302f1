import { stripVTControlCharacters } from "node:util";

const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}\uFF01-\uFF60]/gu;
const INVISIBLE = /[\p{Mn}\p{Me}\p{Cf}]/gu;

/** About how many columns a terminal gives the text. Terminals differ on the rarer characters. */
export function widthOf(text: string): number {
  return [...stripVTControlCharacters(text).replace(INVISIBLE, "").replace(WIDE, "..")].length;
}
