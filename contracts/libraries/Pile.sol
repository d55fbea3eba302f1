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
            _toggle(t, index, card);
            t.setPileSize(index + 1);
        }
    }

    function pop(Table memory t) internal pure {
        uint256 index = t.pileSize() - 1;
        _toggle(t, index, _cardAt(t, index));
        t.setPileSize(index);
    }

    function clearUnderTop(Table memory t) internal pure {
        uint256 card = top(t);
        (t.pileLow, t.pileHigh) = (0, 0);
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
            return (((index < PER_WORD ? t.pileLow : t.pileHigh) >> (6 * (index % PER_WORD))) & 0x3f) - 1;
        }
    }

    /// @dev Writes a card into an empty entry, or takes it out again.
    function _toggle(Table memory t, uint256 index, uint256 card) private pure {
        unchecked {
            uint256 entry = (card + 1) << (6 * (index % PER_WORD));
            if (index < PER_WORD) t.pileLow ^= entry;
            else t.pileHigh ^= entry;
        }
    }
}
