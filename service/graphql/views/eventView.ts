import type { TableState } from "../../../client/game/state";
import type * as Schema from "../../generated/resolvers";
import type { StoredEvent } from "../../store/events";
import { cardView, shapeView } from "./cardView";

export type EventView = Schema.ResolversInterfaceTypes<Record<string, unknown>>["MatchEvent"];

function positionView({ seats, topCard, demand, ...state }: TableState): Schema.Position {
  return {
    ...state,
    topCard: topCard && cardView(topCard),
    demand: demand && shapeView(demand),
    cardCounts: seats.map(({ cardCount }) => cardCount),
    banks: seats.map(({ bank }) => bank),
    out: seats.map(({ out }) => out),
  };
}

export function eventView({
  matchId,
  sequence,
  cursor,
  at,
  transactionHash,
  state,
  elapsed,
  ...body
}: StoredEvent): EventView {
  const common = {
    matchId,
    cursor,
    at,
    transactionHash,
    elapsed,
    position: state && positionView(state),
    json: JSON.stringify(body),
  };
  const cards = {
    ...("card" in body && { card: cardView(body.card) }),
    ...("hand" in body && { hand: body.hand.map(cardView) }),
    ...("demand" in body && { demand: body.demand && shapeView(body.demand) }),
  };
  return { ...body, ...common, ...cards, __typename: body.type } as EventView;
}
