// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Hashes} from "@openzeppelin/contracts/utils/cryptography/Hashes.sol";
import {MerkleProof} from "@openzeppelin/contracts/utils/cryptography/MerkleProof.sol";
import {Point} from "../types/Point.sol";
import {Curve} from "./Curve.sol";

/// @title The Merkle tree by which one stored word stands for the whole market
/// @dev A leaf hashes three words (position, x, y) and a node two, so neither can pass for the other. A node hashes its
/// children in sorted order, and one with no sibling moves up as it is.
library MarketTree {
    /// @notice The root over the points of `deck` whose index has no bit in `struckMask`, or 0 if there are none.
    function root(Point[] calldata deck, uint256 struckMask) internal pure returns (bytes32) {
        // The spare node keeps `nodes[0]` in range for an empty deck.
        bytes32[] memory nodes = new bytes32[](deck.length + 1);
        uint256 count;
        unchecked {
            for (uint256 i; i < deck.length; ++i) {
                if ((struckMask >> i) & 1 == 1) continue;
                nodes[count] = Curve.hashWords(count, deck[i].x, deck[i].y);
                ++count;
            }
            for (uint256 gap = 1; gap < count; gap <<= 1) {
                for (uint256 left; left + gap < count; left += 2 * gap) {
                    nodes[left] = Hashes.commutativeKeccak256(nodes[left], nodes[left + gap]);
                }
            }
        }
        return nodes[0];
    }

    /// @notice Whether `point` lies at `position`, counted from 0, in the market with that root.
    function contains(
        bytes32 marketRoot,
        uint256 position,
        Point memory point,
        bytes32[] calldata path
    ) internal pure returns (bool) {
        return MerkleProof.verifyCalldata(path, marketRoot, Curve.hashWords(position, point.x, point.y));
    }
}
