// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Table} from "../types/Table.sol";
import {Cards} from "./Cards.sol";

/// @title The played cards, from the bottom up
/// @dev Six bits a card and 42 cards a word. An entry is its card plus one, so that a word in use is never zero, which
/// would make its next write dear. Entries past the top are zero.
library Pile {
    uint256 internal constant PER_WORD = 42;

    /// @dev The opening card must be up.
    function top(Table memory t) internal pure returns (uint256) {
        unchecked {
            return _cardAt(t, t.pileSize() - 1);
        }
    }

    function push(Table memory t, uint256 card) internal pure {
        unchecked {
            uint256 index = t.pileSize();
            t.pile[index / PER_WORD] |= (card + 1) << (6 * (index % PER_WORD));
            t.setPileSize(index + 1);
        }
    }

    function pop(Table memory t) internal pure {
        uint256 index = t.pileSize() - 1;
        t.pile[index / PER_WORD] &= ~(0x3f << (6 * (index % PER_WORD)));
        t.setPileSize(index);
    }

    function clearUnderTop(Table memory t) internal pure {
        uint256 card = top(t);
        (t.pile[0], t.pile[1]) = (0, 0);
        t.setPileSize(0);
        push(t, card);
    }

    /// @return mask A bit for each card that is not on the pile.
    function otherCards(Table memory t) internal pure returns (uint256 mask) {
        mask = (1 << Cards.COUNT) - 1;
        for (uint256 index; index < t.pileSize(); ++index) mask ^= 1 << _cardAt(t, index);
    }

    function _cardAt(Table memory t, uint256 index) private pure returns (uint256) {
        unchecked {
            return ((t.pile[index / PER_WORD] >> (6 * (index % PER_WORD))) & 0x3f) - 1;
        }
    }
}
