import type { Command } from "commander";
import type { Shape } from "../../client/game/cards";
import { checked } from "../flags/checked";
import { defineOperation } from "../play/defineOperation";
import { parsePlay } from "../table/TableCommand";
import { parseShape } from "../text/values";

export function define(command: Command): void {
  defineOperation(command, (words: string[], flags: { shape?: Shape; lastCard?: boolean }) => {
    const play = parsePlay(words.join(" "));
    return { ...play, shape: flags.shape ?? play.shape, lastCard: flags.lastCard ?? play.lastCard };
  })
    .argument("<card...>", "a name such as circle-3 or whot, or an index (from 0) into the hand that whot status shows")
    .option("--shape <shape>", "what a Whot demands: circle, triangle, cross, square or star", checked(parseShape))
    .option("--last-card", 'call "last card", with the play that leaves you one');
}
