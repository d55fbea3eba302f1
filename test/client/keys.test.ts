import { expect } from "chai";
import { createWalletClient, custom } from "viem";
import { create, join, memoryStorage, resume, StorageError } from "../../client";
import { guestWallet } from "../../client/keys/guestWallet";
import { makeSeatKeys, recoverSeatKeys } from "../../client/keys/seatKeys";
import { deployOnLocalChain } from "../support/contract";
import { failureOf, tapped, useConnections } from "../support/seats";

describe("a seat's keys", () => {
  const connect = useConnections();
  let local, chain;
  before(async () => ({ chain } = local = await deployOnLocalChain()));

  const connectToChain = (rpc = chain.transport) => connect({ rpc, contract: local.address });
  const homeOf = (wallet) => ({
    chain: chain.publicClient,
    deployment: local.target,
    wallet,
    storage: memoryStorage(),
  });
  const playerOf = ({ salt, seatKey }) => ({ salt, seatKey: seatKey.address });

  /** A wallet such as a browser's, which notes what it is asked and holds the key elsewhere. */
  function promptingWallet(account, { address = account.address, resign = (signature) => signature } = {}) {
    const asked = [];
    async function request({ method, params }) {
      if (method === "eth_chainId") return chain.request(method);
      asked.push(method);
      if (method === "eth_signTypedData_v4") return resign(await account.signTypedData(JSON.parse(params[1])));
      return chain.request(method, params);
    }
    return {
      asked,
      wallet: createWalletClient({ account: address, transport: custom({ request }, { retryCount: 0 }) }),
    };
  }

  it("are stored before the join is sent", async () => {
    const { matchId } = await local.lobby();
    const order = [];
    const inner = memoryStorage();
    const storage = { ...inner, update: (...args) => inner.update(...args).then(() => void order.push("stored")) };
    const { transport } = tapped(chain.transport, ({ method }, forward) => {
      if (method === "eth_sendRawTransaction") order.push("sent");
      return forward();
    });
    await join(await connectToChain(transport), matchId, { nickname: "Bob", wallet: local.wallets[1], storage });
    expect(order).to.deep.equal(["stored", "sent"]);
  });

  it("cost a wallet one signature, none after a reload, and one on a second device", async () => {
    const { asked, wallet } = promptingWallet(local.wallets[0]);
    const [connection, storage] = [await connectToChain(), memoryStorage()];
    const { matchId, seatKey, invite } = await create(connection, {
      nickname: "Alice",
      wallet,
      storage,
      private: true,
    });
    expect(asked.splice(0)).to.deep.equal(["eth_signTypedData_v4", "eth_sendTransaction"]);

    expect((await resume(connection, matchId, { wallet, storage })).seatKey.address).to.equal(seatKey.address);
    expect(await resume(connection, matchId, { wallet, prompt: false })).to.equal(null);
    expect(asked).to.deep.equal([]);

    const second = await resume(connection, matchId, { wallet });
    expect([second.seatKey.address, second.invite]).to.deep.equal([seatKey.address, invite]);
    expect(asked).to.deep.equal(["eth_signTypedData_v4"]);
  });

  it("differ for each seat that a wallet takes", async () => {
    const [first, second] = [
      await makeSeatKeys(homeOf(local.wallets[0])),
      await makeSeatKeys(homeOf(local.wallets[0])),
    ];
    expect(first.secret).not.to.equal(second.secret);
    expect(first.seatKey.address).not.to.equal(second.seatKey.address);
  });

  it("come back from a wallet that writes v as 0 or 1", async () => {
    const keys = await makeSeatKeys(homeOf(local.wallets[0]));
    const resign = (signature) => `${signature.slice(0, -2)}0${parseInt(signature.slice(-2), 16) - 27}`;
    const { wallet } = promptingWallet(local.wallets[0], { resign });
    expect((await recoverSeatKeys(homeOf(wallet), playerOf(keys))).secret).to.equal(keys.secret);
  });

  it("are not recovered, nor stored, unless they give the registered seat key", async () => {
    const { salt } = await makeSeatKeys(homeOf(local.wallets[0]));
    const storage = { get: async () => undefined, update: async () => expect.fail("A wrong secret was stored.") };
    const recovering = recoverSeatKeys(
      { ...homeOf(local.wallets[0]), storage },
      { salt, seatKey: local.outsider.address },
    );
    expect((await failureOf(recovering)).code).to.equal("SeatUnrecoverable");
  });

  it("never derive from a contract wallet's signature, deployed or not", async () => {
    const deployed = promptingWallet(local.wallets[0], { address: local.address });
    const undeployed = promptingWallet(local.wallets[0], { address: local.outsider.address });
    for (const { wallet } of [deployed, undeployed]) {
      const keys = await makeSeatKeys(homeOf(wallet));
      expect((await failureOf(recoverSeatKeys(homeOf(wallet), playerOf(keys)))).code).to.equal("SeatUnrecoverable");
    }
    expect(deployed.asked).to.deep.equal([]);
  });

  it("belong to one guest, however many ask at once", async () => {
    const storage = memoryStorage();
    const [first, second] = await Promise.all([guestWallet(storage), guestWallet(storage)]);
    expect(first.address).to.equal(second.address);
  });

  for (const [text, code] of [
    ['{"version":2,"privateKey":"0xsecret"}', "StorageTooNew"],
    ['{"version":1,"privateKey":"0xsecret', "StorageDamaged"],
    ["null", "StorageDamaged"],
  ]) {
    it(`are left as they are, and unquoted, in the record ${text}`, async () => {
      const storage = memoryStorage();
      await storage.update("guest", () => text);
      const error = await failureOf(guestWallet(storage));
      expect(error).to.be.instanceOf(StorageError).and.include({ code });
      expect(error.message).not.to.include("secret");
      expect(await storage.get("guest")).to.equal(text);
    });
  }
});
