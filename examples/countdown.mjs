// Shows a match's clock and enforces its deadlines, with GraphQL alone. Usage: node countdown.mjs SERVER MATCH_ID
const [server, id] = process.argv.slice(2);

async function graphql(query) {
  const response = await fetch(new URL("/graphql", server), {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ query, variables: { id } }),
  });
  const { data, errors } = await response.json();
  if (errors) throw new Error(errors[0].message);
  return data;
}

for (;;) {
  const sent = performance.now();
  const { matchState: match } = await graphql(`
    query ($id: ID) {
      matchState(id: $id) {
        status
        onClock
        deadline
        pausedUntil
        chainTime
        players {
          nickname
        }
      }
    }
  `);
  if (!match) throw new Error(`There is no match ${id}.`);
  if (match.status === "FINISHED") break;

  let waitMs = 1000;
  if (match.status === "IN_PROGRESS") {
    // The chain's time is half a round trip old. The device's own date is never read.
    const now = match.chainTime + (1000 * (performance.now() - sent)) / 2;
    const leftMs = Math.max(0, match.deadline - Math.max(now, match.pausedUntil ?? 0)) / 1000;
    const seconds = Math.ceil(leftMs / 1000);
    const { nickname } = match.players[match.onClock];
    console.log(`${nickname} ${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
    if (leftMs > 0) waitMs = Math.min(waitMs, leftMs);
    else if ((await graphql("mutation ($id: ID) { checkTimeout(matchId: $id) }")).checkTimeout) {
      console.log(`Time's up for ${nickname}`);
    }
  }
  await new Promise((resolve) => setTimeout(resolve, waitMs));
}
console.log("The match is over");
