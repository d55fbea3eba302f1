// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @notice A point of BN254 G1, in affine coordinates.
struct Point {
    uint256 x;
    uint256 y;
}
