// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IWhotErrors} from "../interfaces/IWhotErrors.sol";
import {IWhotEvents} from "../interfaces/IWhotEvents.sol";
import {Config} from "../types/Config.sol";
import {Match, StoredTable} from "../types/Match.sol";
import {Table} from "../types/Table.sol";
import {Pile} from "./Pile.sol";
import {Timer} from "./Timer.sol";

/// @title A table between storage, memory and the outside world
/// @dev Only the words that a table reaches are read or written. The others keep whatever they last held.
library Tables {
    function load(Match storage m, uint256 matchId) internal view returns (Table memory t) {
        t.id = matchId;
        t.config = m.config;
        if (Config.unwrap(t.config) == 0) revert IWhotErrors.MatchNotFound(matchId);
        read(m.current, t);
        t.pileLow = m.pile[0];
        if (t.pileSize() > Pile.PER_WORD) t.pileHigh = m.pile[1];
    }

    function read(StoredTable storage stored, Table memory t) internal view {
        t.fields = stored.fields;
        t.seats01 = stored.seats[0];
        if (t.seatCount() > 2) t.seats23 = stored.seats[1];
        if (t.seatCount() > 4) t.seats45 = stored.seats[2];
    }

    /// @notice Stores the table and announces it: the last step of every change.
    function publish(Match storage m, Table memory t) internal {
        m.current.fields = t.fields;
        m.current.seats[0] = t.seats01;
        if (t.seatCount() > 2) m.current.seats[1] = t.seats23;
        if (t.seatCount() > 4) m.current.seats[2] = t.seats45;
        m.pile[0] = t.pileLow;
        if (t.pileSize() > Pile.PER_WORD) m.pile[1] = t.pileHigh;
        emit IWhotEvents.MatchUpdated(t.id, words(t));
    }

    /// @return The `Config` with the deadline from bit 192, the `Table`'s fields, three words of two `Seat`s each,
    /// and two of the `Pile`.
    function words(Table memory t) internal pure returns (uint256[7] memory) {
        (uint256 deadline, ) = Timer.deadline(t);
        return
            [
                Config.unwrap(t.config) | (deadline << 192),
                t.fields,
                t.seats01,
                t.seats23,
                t.seats45,
                t.pileLow,
                t.pileHigh
            ];
    }
}
