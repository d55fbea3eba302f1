// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

struct PlayerView {
    address wallet;
    address seatKey;
    bytes12 salt;
    string nickname;
}

struct RosterView {
    PlayerView[] players;
    /// @dev May report the seat on the clock away. Zero for none.
    address watcher;
    /// @dev Zero unless the match is private.
    address inviteKey;
}
