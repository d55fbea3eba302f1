import { askService } from "./askService";

/** The parts of `MatchState` that are not on chain. */
export interface ServiceFacts {
  version: number;
  sponsored: boolean;
  players: { connected: boolean; hostedBot: boolean }[];
}

const QUERY =
  "query ServiceFacts($id: ID!) { matchState(id: $id) { version sponsored players { connected hostedBot } } }";

export async function serviceFacts(server: string | undefined, id: string): Promise<ServiceFacts | undefined> {
  if (!server) return undefined;
  return (await askService<{ matchState: ServiceFacts | null }>(server, QUERY, { id })).matchState ?? undefined;
}
