import { expect } from "chai";
import { deployWhot } from "../../client/contract/deploy";
import { whotAbi } from "../../client/generated/abi";
import { openLobby, openTable } from "../../client/local/openTable";
import { createLocalChain } from "../../service/chain/createLocalChain";

/** The real contract on a fresh chain whose time moves only when told, and ways to sit down at it. */
export async function deployOnLocalChain(chainOptions = {}) {
  const chain = await createLocalChain(chainOptions);
  const [stranger, watcher, outsider, ...wallets] = chain.accounts;
  const deploy = (firstMatchId) =>
    deployWhot({ walletClient: chain.walletClient(stranger), publicClient: chain.publicClient, firstMatchId });
  const { address } = await deploy(1n);
  const optionsFor = ({ seats = 2, ...options }) => ({
    client: chain.publicClient,
    contract: address,
    wallets: wallets.slice(0, seats),
    stranger,
    watcher,
    seed: 1,
    ...options,
  });
  return {
    chain,
    address,
    target: { chainId: chain.chainId, address },
    stranger,
    watcher,
    outsider,
    wallets,
    deploy,
    lobby: (options = {}) => openLobby(optionsFor(options)),
    table: (options = {}) => openTable(optionsFor(options)),
    read: (functionName, ...args) => chain.publicClient.readContract({ address, abi: whotAbi, functionName, args }),
  };
}

/** Asserts that the contract refuses with that error, and with those of its values. */
export async function expectRefusal(sending, code, values = {}) {
  const error = await sending.then(
    () => expect.fail(`expected ${code}, but the operation succeeded`),
    (thrown) => thrown,
  );
  expect(error.code, error.stack).to.equal(code);
  expect(error.values).to.include(values);
}

/** A `stack` that deals these cards first, by name, and the rest in deck order. */
export function stackOf(names) {
  return ({ free }) => {
    const rest = [...free];
    const listed = names.flatMap((name) => {
      const index = rest.findIndex((card) => card.name === name);
      return index < 0 ? [] : rest.splice(index, 1);
    });
    return [...listed, ...rest];
  };
}
