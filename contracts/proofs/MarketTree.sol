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
    using {Curve.read, Curve.write} for bytes;

    uint256 private constant WORD = Curve.WORD;

    /// @notice The root over the points of `deck` whose index has no bit in `struckMask`, or 0 if there are none.
    function root(Point[] calldata deck, uint256 struckMask) internal pure returns (bytes32) {
        // The leaves, then each level of nodes, overwrite the list that they are made from.
        bytes memory words = Curve.pack(deck);
        uint256 end;
        unchecked {
            for (uint256 point; point < words.length; point += 2 * WORD) {
                if (struckMask & 1 == 0) {
                    words.write(end, uint256(Curve.hashWords(end / WORD, words.read(point), words.read(point + WORD))));
                    end += WORD;
                }
                struckMask >>= 1;
            }
            if (end == 0) return 0;
            for (uint256 gap = WORD; gap < end; gap *= 2) {
                for (uint256 left; left + gap < end; left += 2 * gap) {
                    bytes32 node = Hashes.commutativeKeccak256(
                        bytes32(words.read(left)),
                        bytes32(words.read(left + gap))
                    );
                    words.write(left, uint256(node));
                }
            }
        }
        return bytes32(words.read(0));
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
