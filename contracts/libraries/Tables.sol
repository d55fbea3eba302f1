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
        t.pile[0] = m.pile[0];
        if (t.pileSize() > Pile.PER_WORD) t.pile[1] = m.pile[1];
    }

    function read(StoredTable storage stored, Table memory t) internal view {
        t.fields = stored.fields;
        t.seats[0] = stored.seats[0];
        if (t.seatCount() > 2) t.seats[1] = stored.seats[1];
        if (t.seatCount() > 4) t.seats[2] = stored.seats[2];
    }

    /// @notice Stores the table and announces it: the last step of every change.
    function publish(Match storage m, Table memory t) internal {
        m.current.fields = t.fields;
        m.current.seats[0] = t.seats[0];
        if (t.seatCount() > 2) m.current.seats[1] = t.seats[1];
        if (t.seatCount() > 4) m.current.seats[2] = t.seats[2];
        m.pile[0] = t.pile[0];
        if (t.pileSize() > Pile.PER_WORD) m.pile[1] = t.pile[1];
        emit IWhotEvents.MatchUpdated(t.id, words(t));
    }

    /// @return state The `Config` with the deadline from bit 192, the `Table`'s fields, three words of two `Seat`s each,
    /// and two of the `Pile`.
    function words(Table memory t) internal pure returns (uint256[7] memory state) {
        (uint256 deadline, ) = Timer.deadline(t);
        state[0] = Config.unwrap(t.config) | (deadline << 192);
        state[1] = t.fields;
        (state[2], state[3], state[4]) = (t.seats[0], t.seats[1], t.seats[2]);
        (state[5], state[6]) = (t.pile[0], t.pile[1]);
    }
}
