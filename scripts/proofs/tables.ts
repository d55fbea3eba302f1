import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { DECK } from "../../client/game/cards";
import { hashToCurve } from "../../client/proofs/hashToCurve";
import { coordinates, deckHash } from "../../client/proofs/point";
import { wordToHex } from "../../client/proofs/words";

export const TABLES_FOLDER = join(__dirname, "..", "..", "contracts", "proofs");

const HEADER = `// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

// Written by \`npx tsx scripts/proofs/tables.ts\`. Do not edit.
`;

function hexLines(words: bigint[]): string {
  return words.map((word) => `        hex"${wordToHex(word).slice(2)}"`).join("\n");
}

/** Statements that return `values[card - first]`. */
function searchLines(values: bigint[], first: number, indent: string): string[] {
  if (values.length === 1) return values.map((value) => `${indent}return ${wordToHex(value)};`);
  const half = values.length >> 1;
  return [
    `${indent}if (card < ${first + half}) {`,
    ...searchLines(values.slice(0, half), first, `${indent}    `),
    `${indent}}`,
    ...searchLines(values.slice(half), first + half, indent),
  ];
}

function cardTable(): string {
  const points = DECK.map(({ id }) => hashToCurve("card", id));
  if (points.some(({ attempt }) => attempt > 0xf)) throw new RangeError("An attempt's number needs more than 4 bits.");
  const attempts = points.reduce((word, { attempt }, id) => word | (BigInt(attempt) << BigInt(4 * id)), 0n);
  return `${HEADER}
/// @title The cards' points, hashed to the curve from the tag "whot-on-chain/v1/card"
library CardTable {
    uint256 internal constant COUNT = ${points.length};
    /// @notice The hash of all the points, packed in deck order.
    bytes32 internal constant DECK_HASH = ${deckHash(points)};
    /// @notice For each card, the first attempt whose hash is an x of the curve: four bits each, card 0 lowest.
    uint256 internal constant ATTEMPTS = ${wordToHex(attempts)};

    /// @notice A card's y. A binary search costs a sixth of loading a table into memory.
    // solhint-disable-next-line function-max-lines
    function y(uint256 card) internal pure returns (uint256) {
${searchLines(
  points.map(({ y }) => y),
  0,
  "        ",
).join("\n")}
    }
}
`;
}

function generatorTable(): string {
  const points = Array.from({ length: DECK.length + 1 }, (_, index) => hashToCurve("generator", index));
  return `${HEADER}
/// @title The generators of Pedersen commitments, hashed to the curve from the tag "whot-on-chain/v1/generator"
library GeneratorTable {
    uint256 internal constant COUNT = ${points.length};
    /// @notice A packed list: the blinder's generator, then one for each place in a deck.
    bytes internal constant POINTS =
${hexLines(coordinates(points))};
}
`;
}

/** The source of the contract's tables of points, by file name. */
export function solidityTables(): Record<string, string> {
  return { "CardTable.sol": cardTable(), "GeneratorTable.sol": generatorTable() };
}

if (require.main === module) {
  for (const [name, source] of Object.entries(solidityTables())) writeFileSync(join(TABLES_FOLDER, name), source);
}
