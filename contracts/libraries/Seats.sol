// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {OutReason} from "../types/Enums.sol";
import {NOBODY, Table} from "../types/Table.sol";

/// @title Going round the table
/// @dev A match in progress always has an active seat, so every search ends.
library Seats {
    function isActive(Table memory t, uint256 seat) internal pure returns (bool) {
        return t.seats[seat].out == OutReason.None;
    }

    /// @notice The first active seat after `seat`, in turn order.
    function next(Table memory t, uint256 seat) internal pure returns (uint256) {
        unchecked {
            do {
                seat = (seat + 1) % t.seats.length;
            } while (!isActive(t, seat));
            return seat;
        }
    }

    function first(Table memory t) internal pure returns (uint256) {
        return isActive(t, 0) ? 0 : next(t, 0);
    }

    function firstUnrevealed(Table memory t) internal pure returns (uint256) {
        for (uint256 seat; seat < t.seats.length; ++seat) {
            if (isActive(t, seat) && t.seats[seat].total == 0) return seat;
        }
        return NOBODY;
    }

    function activeCount(Table memory t) internal pure returns (uint256 count) {
        unchecked {
            for (uint256 seat; seat < t.seats.length; ++seat) {
                if (isActive(t, seat)) ++count;
            }
        }
    }
}
