import { expect } from "chai";
import {
  bankRunsOutFirst,
  charge,
  deadlineFor,
  increment,
  isLate,
  liveBank,
  warningAt,
} from "../../../client/game/clock";
import { countdown, formatClock } from "../../../client/game/countdown";
import { DEFAULT_SETTINGS } from "../../../client/game/settings";
import { referenceData } from "../../support/prerequisites";

const s = (seconds) => Math.round(seconds * 1e6);

/** Seat 0's clock, started at 0. */
function running(overrides = {}, phase = "TURN") {
  const settings = { ...DEFAULT_SETTINGS, ...overrides };
  const deadline = deadlineFor(settings, phase, s(settings.bankSeconds), 0);
  return { settings, phase, onClock: 0, turnStartedAt: 0, deadline, pausedUntil: null };
}

/** Plays recorded moves on the clock, and gives each mover's milliseconds left until a flag falls. */
function replay({ startMs, firstMover, incrementMs, moves }) {
  const control = { ...DEFAULT_SETTINGS, turnSeconds: 0, bank: "INCREMENT", bonusSeconds: incrementMs / 1000 };
  const banks = startMs.map((ms) => ms * 1000);
  const leftMs = [];
  let now = s(1_800_000_000);
  for (const [index, { spentMs }] of moves.entries()) {
    const side = (firstMover + index) % 2;
    const deadline = deadlineFor(control, "TURN", banks[side], now);
    now += spentMs * 1000;
    if (isLate({ deadline }, now)) return { leftMs, flagsAtMove: index };
    banks[side] = charge(control, "TURN", banks[side], spentMs * 1000) + increment(control);
    leftMs.push(banks[side] / 1000);
  }
  return { leftMs, flagsAtMove: null };
}

describe("the TypeScript clock", () => {
  it("reproduces recorded Fischer clocks to the millisecond", function () {
    const { cases } = referenceData(this, "fischer-games.json");
    expect(cases).to.have.length.above(0);
    for (const game of cases) {
      expect(replay(game), game.id).to.eql({ leftMs: game.moves.map(({ leftMs }) => leftMs), flagsAtMove: null });
    }
  });

  it("flags at the first move that overdraws, whatever the increment", function () {
    const { cases } = referenceData(this, "fischer-overdrafts.json");
    expect(cases).to.have.length.above(0);
    for (const { flagsAtMove, ...game } of cases) {
      const leftMs = game.moves.slice(0, flagsAtMove).map(({ leftMs }) => leftMs);
      expect(replay(game), game.id).to.eql({ leftMs, flagsAtMove });
    }
  });

  it("ends at the earlier of the limit with its grace and the bank, which takes a tie", () => {
    for (const [bankSeconds, deadline, isBank] of [
      [189, 189, true],
      [190, 190, true],
      [191, 190, false],
    ]) {
      const state = running({ graceSeconds: 10, bank: "STANDARD", bankSeconds });
      expect(state.deadline).to.equal(s(deadline));
      expect(bankRunsOutFirst(state.settings, "TURN", s(bankSeconds))).to.equal(isBank);
    }
  });

  it("gives a duty ten free seconds, and no delay on top", () => {
    const state = running({ bank: "DELAY", bankSeconds: 60, bonusSeconds: 30 }, "UNLOCKING");
    expect(state.deadline).to.equal(s(70));
    expect([10, 25, 500].map((now) => liveBank(state, 0, s(60), s(now)))).to.eql([s(60), s(45), 0]);
  });

  it("runs only the bank of the seat on the clock, to the deadline and without the increment", () => {
    const state = running({ bank: "INCREMENT", bankSeconds: 600, bonusSeconds: 5 });
    expect(liveBank(state, 0, s(600), s(4.23))).to.equal(s(595.77));
    expect(liveBank(state, 0, s(600), s(9999))).to.equal(s(420));
    expect(liveBank(state, 1, s(600), s(30))).to.equal(s(600));
  });

  it("warns at two thirds of the turn limit, if the turn lasts that long", () => {
    expect(warningAt(running({ graceSeconds: 60 }))).to.equal(s(120));
    expect(warningAt(running({ turnSeconds: 5 }))).to.equal(3_333_333);
    expect(warningAt(running({}, "SHUFFLING"))).to.equal(null);
    expect(warningAt(running({ bank: "STANDARD", bankSeconds: 120 }))).to.equal(null);
    expect(warningAt(running({ bank: "STANDARD", bankSeconds: 600, turnSeconds: 0 }))).to.equal(null);
  });
});

describe("the countdown", () => {
  const shown = (state, now) => {
    const { text, urgency } = countdown(state, s(now));
    return `${text} ${urgency}`;
  };

  it("rounds up, and turns yellow, red and late", () => {
    expect([-1, 0.5, 119.999, 120, 149.999, 150, 179.999999, 180].map((now) => shown(running(), now))).to.eql([
      "3:00 calm",
      "3:00 calm",
      "1:01 calm",
      "1:00 yellow",
      "0:31 yellow",
      "0:30 red",
      "0:01 red",
      "0:00 late",
    ]);
  });

  it("is red for the last sixth of a short turn, and the last 30 seconds of a long one", () => {
    expect([24.9, 25].map((now) => shown(running({ turnSeconds: 30 }), now))).to.eql(["0:06 yellow", "0:05 red"]);
    expect([3569, 3570].map((now) => shown(running({ turnSeconds: 3600 }), now))).to.eql(["0:31 yellow", "0:30 red"]);
  });

  it("reads 0:00 through the grace period, and is late only after it", () => {
    const state = running({ graceSeconds: 10 });
    expect(countdown(state, s(185))).to.include({ text: "0:00", urgency: "red", inGrace: true });
    expect(countdown(state, s(190))).to.include({ text: "0:00", urgency: "late", inGrace: false });
  });

  it("counts down to the bank's end when that comes first", () => {
    expect(shown(running({ bank: "STANDARD", bankSeconds: 60 }), 45)).to.equal("0:15 yellow");
  });

  it("is red for the last 30 seconds of a bank, however little of it the turn began with", () => {
    const state = running({ bank: "INCREMENT", bankSeconds: 300, turnSeconds: 0 });
    expect(shown({ ...state, deadline: s(12) }, 0)).to.equal("0:12 red");
    expect([9, 10].map((now) => shown({ ...state, deadline: s(40) }, now))).to.eql(["0:31 calm", "0:30 red"]);
  });

  it("stands still in a pause", () => {
    const state = { ...running(), turnStartedAt: s(600), deadline: s(780), pausedUntil: s(720) };
    expect(countdown(state, s(121))).to.include({ text: "1:00", paused: true });
    expect(countdown(state, s(719))).to.include({ text: "1:00", paused: true });
    expect(countdown(state, s(721))).to.include({ text: "0:59", paused: false });
  });

  it("shows nothing without a clock, and hours as minutes", () => {
    expect(countdown({ ...running(), turnStartedAt: null, deadline: null }, 0)).to.equal(null);
    expect(formatClock(s(3661))).to.equal("61:01");
  });
});
