// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IWhotErrors} from "../interfaces/IWhotErrors.sol";
import {Player, Roster} from "../types/Match.sol";
import {NOBODY, Table} from "../types/Table.sol";
import {PlayerView, RosterView} from "../types/Views.sol";
import {Nicknames} from "./Nicknames.sol";

/// @title Reading a roster
library Players {
    /// @notice The seat whose wallet or seat key is `account`, or `NOBODY`. No address stands for two seats.
    /// @dev Starts at the seat on the clock, which is nearly always the sender, to read as little storage as it can.
    function find(Roster storage roster, Table memory t, address account) internal view returns (uint256) {
        uint256 count = t.seatCount();
        unchecked {
            for (uint256 step; step < count; ++step) {
                uint256 seat = (t.onClock() + step) % count;
                Player storage player = roster.players[seat];
                if (player.seatKey == account || player.wallet == account) return seat;
            }
        }
        return NOBODY;
    }

    function seatOf(Roster storage roster, Table memory t, address account) internal view returns (uint256 seat) {
        seat = find(roster, t, account);
        if (seat == NOBODY) revert IWhotErrors.NotSeated(account);
    }

    function nickname(Roster storage roster, uint256 seat) internal view returns (string memory) {
        return Nicknames.toString(roster.players[seat].nickname);
    }

    function toView(Roster storage roster, uint256 count) internal view returns (RosterView memory) {
        PlayerView[] memory players = new PlayerView[](count);
        for (uint256 seat; seat < count; ++seat) {
            Player storage player = roster.players[seat];
            players[seat] = PlayerView(player.wallet, player.seatKey, player.salt, nickname(roster, seat));
        }
        return RosterView(players, roster.watcher, roster.inviteKey);
    }
}
