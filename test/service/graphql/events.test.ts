import { expect } from "chai";
import { getNamedType, isObjectType, type GraphQLInterfaceType, type GraphQLObjectType } from "graphql";
import { createSchema } from "../../../service/graphql/createSchema";
import { stackOf } from "../../support/contract";
import { useTestService } from "../../support/service";
import { indexed, tableAt } from "../../support/serviceTable";

/** Every field of a type, and of the types within it. */
function everyField(type: GraphQLObjectType): string {
  const selections = Object.values(type.getFields()).map(({ name, type: fieldType }) => {
    const inner = getNamedType(fieldType);
    return isObjectType(inner) ? `${name} { ${everyField(inner)} }` : name;
  });
  return selections.join(" ");
}

describe("a match in which everything happens", () => {
  const service = useTestService({ frozen: true });
  const schema = createSchema();

  it("can be asked for every field of its state and of each kind of event", async function () {
    this.timeout(300_000);
    const table = await tableAt(service, { seats: 3, settings: { allowUndo: true }, stack: stackOf(["whot"]) });
    const id = table.matchId;
    const states = await service.subscribe(
      `subscription { matchState(id: ${id}) { ${everyField(schema.getType("MatchState") as GraphQLObjectType)} } }`,
    );
    const agree = async (kind: "PAUSE" | "RESUME" | "UNDO", seconds?: number) => {
      await table.propose(0, kind, { seconds });
      await states.find(({ proposal }) => proposal?.kind === kind);
      for (const seat of [1, 2]) await table.answer(seat, true);
    };

    await agree("PAUSE", 60);
    await agree("RESUME");
    await table.play(0, "whot", { shape: "star" });
    await agree("UNDO");
    await table.play(0, "whot", { shape: "cross" });
    service.advance(180);
    await table.checkTimeout();
    await table.draw(2);
    await table.draw(0);
    service.advance(180);
    await table.checkTimeout();
    await table.rejoin(table.match.seats.findIndex(({ out }) => out === "ABSENT"));
    await table.doDuties();
    await indexed(service);
    service.advance(120);
    const warnings = await service.subscribe(`subscription { matchEvents(matchId: ${id}) { __typename at } }`);
    await warnings.find(
      ({ __typename, at }) => __typename === "TurnTimeoutWarning" && at >= table.match.turnStartedAt!,
    );
    while (table.match.status === "IN_PROGRESS") {
      await table.draw(table.match.currentPlayerIndex);
      if (table.match.phase !== "TURN") await table.doDuties();
    }

    const { players, winnerIndex, endReason } = await states.find(({ status }) => status === "FINISHED");
    expect([winnerIndex, endReason, states.errors]).to.deep.equal([table.match.winnerIndex, "LOWEST_COUNT", []]);
    for (const { hand, total } of players)
      expect(hand.reduce((sum: number, { score }: { score: number }) => sum + score, 0)).to.equal(total);

    const first: Record<string, unknown> = {};
    for (const type of schema.getPossibleTypes(schema.getType("MatchEvent") as GraphQLInterfaceType)) {
      const { matchEvents } = await service.query(
        `{ matchEvents(matchId: ${id}) { ... on ${type} { ${everyField(type)} } } }`,
      );
      first[type.name] = matchEvents.find(({ cursor }: { cursor?: string }) => cursor);
    }
    // The embedded chain never reorganises.
    expect(Object.keys(first).filter((name) => !first[name])).to.deep.equal(["Reorged"]);
    expect(first.CardPlayed).to.nested.include({ "card.shape": "WHOT", demand: "STAR", "position.demand": "STAR" });
    expect(first.MovesUndone).to.include({ player: "Alice", undoMoveCount: 1 });
  });
});
