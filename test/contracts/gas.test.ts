import { expect } from "chai";
import { libraryBytecodes } from "../../client/generated/bytecode";
import { deployOnLocalChain } from "../support/contract";
import { expectSnapshot } from "../support/snapshots";

const CODE_LIMIT = 24_576;

/** One of each operation, by name. Seat 0 holds the first six circles, and the opening card is one too. */
async function gasOf(world, seats, route) {
  const table = await world.table({
    seats,
    route,
    stack: ({ free }) => free.toSpliced(11, 1).toSpliced(6 * seats, 0, free[11]),
  });
  const [create, join] = table.sent;
  const start = table.sent.at(-1);
  const shuffles = (await table.doDuties()).filter(({ operation }) => operation === "shuffle");
  const draw = await table.draw(0);
  const [unlock] = await table.doDuties();
  for (let seat = 1; seat < seats; seat++) await table.draw(seat);
  await table.doDuties();
  const play = await table.play(0, "circle-3");
  world.chain.advance(180);
  const timeout = await table.checkTimeout();
  const leave = await table.leave(1);
  const sent = {
    create,
    join,
    start,
    firstShuffle: shuffles[0],
    lastShuffle: shuffles.at(-1),
    draw,
    unlock,
    play,
    timeout,
    leave,
  };
  return Object.fromEntries(Object.entries(sent).map(([name, { gas }]) => [name, gas]));
}

describe("gas and code size", () => {
  it("are those of the snapshot", async () => {
    const world = await deployOnLocalChain();
    const { receipts } = await world.deploy(1n);
    const codeBytes = {};
    for (const [index, name] of [...libraryBytecodes.map((library) => library.name), "Whot"].entries()) {
      const code = await world.chain.publicClient.getCode({ address: receipts[index].contractAddress });
      codeBytes[name] = code.length / 2 - 1;
      expect(codeBytes[name], name).to.be.below(CODE_LIMIT - 1_000);
    }
    expectSnapshot("gas.json", {
      codeBytes,
      "2 seats": await gasOf(world, 2, "seatKey"),
      "4 seats": await gasOf(world, 4, "seatKey"),
      "6 seats": await gasOf(world, 6, "seatKey"),
      "2 seats, relayed": await gasOf(world, 2, "relay"),
    });
  });
});
