import { expect } from "chai";
import { clocksOf, thinkingBudget } from "../../../client/bots/clocks";
import { Pacer } from "../../../client/bots/Pacer";
import { seededRandom } from "../../../client/bots/random";
import { NO_THINK_TIMES, predictThinkTime } from "../../../client/bots/thinkTime";
import { openFastTable } from "../../../cli/simulation/openFastTable";
import { DEFAULT_SETTINGS } from "../../../client/game/settings";
import { position, turnsOf } from "../../support/positions";
import { referenceData } from "../../support/prerequisites";

const CHOICE = position("seat 0 hand circle-3,star-7,whot pile circle-7 counts 3,3");
const FORCED = position("seat 0 hand cross-1 pile circle-7 counts 1,3");
const bank = (seconds, increment = 0) => ({
  banks: [seconds * 1e6, seconds * 1e6],
  increments: [increment * 1e6, increment * 1e6],
  delays: [],
  limit: null,
});
const predict = (at, clocks, recent = NO_THINK_TIMES) => predictThinkTime(at, clocks, recent, seededRandom(1));

describe("think times", () => {
  it("have the median and the tail of lichess players at each time control", async function () {
    const { byTimeControl } = referenceData(this, "think-times.json");
    const turns = (await Promise.all([1, 2, 3, 4, 5].map((seed) => turnsOf(DEFAULT_SETTINGS, seed, "medium")))).flat();
    const random = seededRandom(1);
    expect(Object.keys(byTimeControl)).to.have.length.above(0);
    for (const [control, { games, moves, medianS, p90S, p99S }] of Object.entries(byTimeControl)) {
      const [initial, increment] = control.split("+").map(Number);
      const times = [];
      while (times.length < 20_000) {
        const pacer = new Pacer(random);
        for (let move = 0, left = initial; move < moves / games / 2; move++) {
          const { time } = pacer.pace("sample", turns[times.length % turns.length].position, bank(left, increment), 0);
          if (time >= left) break;
          times.push(time);
          left += increment - time;
        }
      }
      times.sort((a, b) => a - b);
      // The recorded times are whole seconds.
      for (const [share, recorded] of [
        [0.5, medianS],
        [0.9, p90S],
        [0.99, p99S],
      ]) {
        expect(times[Math.floor(share * times.length)], `${control} at ${share}`).to.be.closeTo(
          recorded,
          0.5 + 0.25 * recorded,
        );
      }
    }
  });

  it("are longer with more choice, more time and a slower recent pace", () => {
    const { expected, mode } = predict(CHOICE, bank(300));
    expect(mode).to.be.within(0.001, expected / 2);
    expect(predict(FORCED, bank(300)).expected).to.be.below(expected);
    expect(predict(CHOICE, bank(60)).expected).to.be.below(expected);
    const newest = predict(CHOICE, bank(300), [60, 0, 0, 0, 0, 0, 0, 0]).expected;
    expect(predict(CHOICE, bank(300), [0, 0, 0, 0, 0, 0, 0, 60]).expected)
      .to.be.above(expected)
      .and.below(newest);
  });

  it("are remembered eight deep, newest first, padded with zeros", () => {
    const pacer = new Pacer(seededRandom(1));
    const seen = Array.from({ length: 10 }, (_, move) => pacer.pace("real", CHOICE, bank(300), move + 1).recent);
    expect(seen[2]).to.eql([2, 1, 0, 0, 0, 0, 0, 0]);
    expect(seen[9]).to.eql([9, 8, 7, 6, 5, 4, 3, 2]);
  });
});

describe("a bot's budget", () => {
  for (const control of [
    { turnSeconds: 5 },
    { bank: "STANDARD", bankSeconds: 60, turnSeconds: 0 },
    { bank: "INCREMENT", bankSeconds: 10, bonusSeconds: 1 },
    { bank: "DELAY", bankSeconds: 10, bonusSeconds: 2 },
  ]) {
    it(`lasts through the longest match at ${JSON.stringify(control)}, with a quarter second to send each move`, () => {
      const table = openFastTable({ ...DEFAULT_SETTINGS, ...control, refills: 5 }, "1");
      while (table.state.status === "IN_PROGRESS") {
        const seat = table.state.currentPlayerIndex;
        table.wait(thinkingBudget(clocksOf(table.state, table.now()), seat) / 1e6 + 0.25);
        table.move(seat, "draw");
      }
      expect(table.state).to.include({ endReason: "LOWEST_COUNT", moveNumber: 43 });
    });
  }
});
