// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

// solhint-disable no-inline-assembly

import {Shuffle} from "./Arguments.sol";

/// @title A shuffle on its way to a linked library, as the bytes it came in
/// @dev Passed as a struct, it would be encoded again point by point, for 20,000 gas and 2 kB of code. Solidity checks
/// each of its offsets and lengths against the end of calldata when it is used, wherever the struct starts.
library CalldataShuffle {
    /// @return encoded The rest of calldata, from the start of `step`.
    function toBytes(Shuffle calldata step) internal pure returns (bytes calldata encoded) {
        // Assembly, because Solidity does not tell where in calldata a struct is.
        assembly ("memory-safe") {
            encoded.offset := step
            encoded.length := sub(calldatasize(), step)
        }
    }

    function fromBytes(bytes calldata encoded) internal pure returns (Shuffle calldata step) {
        // Assembly, because `abi.decode` would copy it to memory.
        assembly ("memory-safe") {
            step := encoded.offset
        }
    }
}
