// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @title Fields of a packed word
library Word {
    function read(uint256 word, uint256 offset, uint256 width) internal pure returns (uint256) {
        unchecked {
            return (word >> offset) & ((1 << width) - 1);
        }
    }

    /// @dev What does not fit the width is dropped, so one field never spills into another.
    function with(uint256 word, uint256 offset, uint256 width, uint256 value) internal pure returns (uint256) {
        unchecked {
            return word ^ ((((word >> offset) ^ value) & ((1 << width) - 1)) << offset);
        }
    }
}
