import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { actualValue } from "../../../cli/scenarios/expectations";
import { readScenarioFile } from "../../../cli/scenarios/readScenarios";
import { stackDeck } from "../../../cli/scenarios/stackDeck";
import { OpenMatch } from "../../../cli/simulation/OpenMatch";

const FOLDER = join(__dirname, "..", "..", "scenarios");

/** Does a step on the model, and gives its events. */
function perform(match, offline, action, now) {
  const { model } = match;
  const { state } = model;
  const { seat, moveNumber = state.moveNumber } = action;
  const held = () => match.hand(seat).find(({ name }) => name === action.card.name);
  const result = {
    wait() {},
    offline: () => offline.add(seat),
    online: () => offline.delete(seat),
    play: () => model.playCard(seat, moveNumber, { ...action, card: held() ?? action.card, held: !!held() }, now),
    draw: () => model.drawCard(seat, moveNumber, now),
    leave: () => model.leaveMatch(seat, now),
    rejoin: () => model.rejoin(seat, now),
    checkTimeout: () => model.checkTimeout(now),
    away: () => model.reportAway(state.onClock, now),
    back: () => model.reportBack(state.onClock, now),
    propose: () => model.propose(seat, moveNumber, action, now),
    accept: () => model.answer(seat, state.proposal?.id ?? 0, true, now),
    decline: () => model.answer(seat, state.proposal?.id ?? 0, false, now),
  }[action.do]();
  return [{ type: "TurnTimeout", autoDrawn: result?.autoDrawn }];
}

async function run(scenario) {
  const dealer = (free, { state, sealed }) =>
    stackDeck(scenario, { match: state, free, takers: sealed.map(({ owner }) => owner ?? "opening") });
  const match = new OpenMatch(scenario.settings, scenario.hands.length, dealer, 0);
  const offline = new Set(scenario.offline);
  const isOnline = (seat) => !offline.has(seat);
  let now = 0;
  let state = match.doDuties(now, isOnline);
  for (const { line, action = { do: "wait", seconds: 0 }, fails, expectations } of scenario.steps) {
    let events = [];
    const step = () => (events = perform(match, offline, action, now));
    if (action.do === "wait") now += action.seconds * 1e6;
    if (fails) {
      expect(step, `line ${line}`).to.throw().with.property("name", fails);
      expect(match.model.state, `line ${line} changes nothing`).to.eql(state);
    } else step();
    state = match.doDuties(now, isOnline);
    const outcome = { match: state, startedAt: 0, now, events, hand: async (seat) => match.hand(seat) };
    for (const expectation of expectations) {
      expect(await actualValue(expectation, outcome), `line ${line}: ${expectation.key}`).to.eql(expectation.value);
    }
  }
}

for (const file of readdirSync(FOLDER).filter((name) => name.endsWith(".yaml"))) {
  describe(`the TypeScript model on ${file}`, () => {
    for (const scenario of readScenarioFile(join(FOLDER, file))) it(scenario.name, () => run(scenario));
  });
}
