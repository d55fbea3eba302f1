// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {NOBODY, Table} from "../types/Table.sol";

/// @title Going round the table
/// @dev A match in progress always has an active seat, so every search ends.
library Seats {
    function isActive(Table memory t, uint256 seat) internal pure returns (bool) {
        return (t.active() >> seat) & 1 == 1;
    }

    /// @notice The first active seat after `seat`, in turn order.
    function next(Table memory t, uint256 seat) internal pure returns (uint256) {
        unchecked {
            uint256 active = t.active();
            seat = active >> (seat + 1) == 0 ? 0 : seat + 1;
            while ((active >> seat) & 1 == 0) ++seat;
            return seat;
        }
    }

    function first(Table memory t) internal pure returns (uint256) {
        return next(t, NOBODY);
    }

    function firstUnrevealed(Table memory t) internal pure returns (uint256) {
        for (uint256 seat; seat < t.seatCount(); ++seat) {
            if (isActive(t, seat) && t.seat(seat).total() == 0) return seat;
        }
        return NOBODY;
    }

    function activeCount(Table memory t) internal pure returns (uint256 count) {
        unchecked {
            for (uint256 active = t.active(); active != 0; active &= active - 1) ++count;
        }
    }
}
