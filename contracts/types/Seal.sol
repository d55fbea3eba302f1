// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @notice How far one sealed card is from being readable, in 16 bits: its market position (6), its owner (3), the seat
/// that unlocks it next (3), the layers left (3), and whether its point is still the one in the market (1).
/// @dev With no layer left, the other fields mean nothing.
type Seal is uint256;

using SealLibrary for Seal global;

library SealLibrary {
    /// @dev The layer bits of all sixteen seals in a word.
    uint256 internal constant LAYERS = 0x7000700070007000700070007000700070007000700070007000700070007000;

    function create(uint256 owner_, uint256 next_, uint256 layers_) internal pure returns (Seal) {
        return Seal.wrap((owner_ << 6) | (next_ << 9) | (layers_ << 12) | (1 << 15));
    }

    /// @dev For a seal fresh from `create`.
    function placedAt(Seal self, uint256 position_) internal pure returns (Seal) {
        return Seal.wrap(Seal.unwrap(self) | position_);
    }

    /// @dev With one layer less, which must be there.
    function unlocked(Seal self, uint256 next_) internal pure returns (Seal) {
        unchecked {
            return Seal.wrap((Seal.unwrap(self) & 0x1ff) | (next_ << 9) | ((self.layers() - 1) << 12));
        }
    }

    function position(Seal self) internal pure returns (uint256) {
        return Seal.unwrap(self) & 0x3f;
    }

    function owner(Seal self) internal pure returns (uint256) {
        return (Seal.unwrap(self) >> 6) & 0x7;
    }

    function next(Seal self) internal pure returns (uint256) {
        return (Seal.unwrap(self) >> 9) & 0x7;
    }

    function layers(Seal self) internal pure returns (uint256) {
        return (Seal.unwrap(self) >> 12) & 0x7;
    }

    function inMarket(Seal self) internal pure returns (bool) {
        return Seal.unwrap(self) & (1 << 15) != 0;
    }

    function read(uint256[4] storage seals, uint256 slot) internal view returns (Seal) {
        return Seal.wrap((seals[slot >> 4] >> ((slot & 0xf) << 4)) & 0xffff);
    }

    function write(uint256[4] storage seals, uint256 slot, Seal seal) internal {
        uint256 shift = (slot & 0xf) << 4;
        seals[slot >> 4] = (seals[slot >> 4] & ~(0xffff << shift)) | (Seal.unwrap(seal) << shift);
    }
}
