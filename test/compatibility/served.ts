/** What a recorded data directory must go on serving. Cursors and chat are in the store alone, not on the chain. */
export const SERVED = `{
  finished: matchState(id: 1) { status winnerIndex endReason moveNumber players { nickname address } }
  running: matchState(id: 2) { status phase moveNumber deadline cursor topCard { name } players { nickname sealedCount } }
  chatMessages(matchId: 2) { id nickname text }
}`;
