// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IWhotErrors} from "../interfaces/IWhotErrors.sol";
import {IWhotEvents} from "../interfaces/IWhotEvents.sol";
import {Phase, Status} from "../types/Enums.sol";
import {Match} from "../types/Match.sol";
import {Table} from "../types/Table.sol";
import {Dealing} from "./Dealing.sol";
import {Packing} from "./Packing.sol";
import {Players} from "./Players.sol";

import {Seats} from "./Seats.sol";
import {Timer} from "./Timer.sol";

/// @title How every operation begins and ends
library Flow {
    function loadInProgress(Match storage m, uint256 matchId) internal view returns (Table memory t) {
        t = Packing.load(m, matchId);
        if (t.status != Status.InProgress) revert IWhotErrors.MatchNotInProgress(t.status);
    }

    function activeSeat(Match storage m, Table memory t, address sender) internal view returns (uint256 seat) {
        seat = Players.seatOf(m.roster, t, sender);
        if (!Seats.isActive(t, seat)) revert IWhotErrors.NotSeated(sender);
    }

    /// @notice Begins an active seat's operation, which ends its disconnect pause.
    function begin(Match storage m, uint256 matchId, address sender) internal returns (Table memory t, uint256 seat) {
        t = loadInProgress(m, matchId);
        seat = activeSeat(m, t, sender);
        Timer.wake(t, seat);
    }

    /// @notice Ends a move or a timeout of `seat`: deals what it caused to be drawn, unless an epoch will.
    function commitMove(Match storage m, Table memory t, uint256 seat) internal {
        if (t.status == Status.InProgress && !t.epochStarted) Dealing.deal(m.deal, t, seat, seat);
        commit(m, t);
    }

    /// @notice Puts the one seat that the match now waits for on the clock, then stores and announces the state.
    function commit(Match storage m, Table memory t) internal {
        if (t.status == Status.InProgress) _runClock(m, t);
        publish(m, t);
    }

    /// @notice Ends an operation that changed nothing of whom the match waits for.
    function publish(Match storage m, Table memory t) internal {
        emit IWhotEvents.MatchUpdated(t.id, Packing.store(m, t));
    }

    function _runClock(Match storage m, Table memory t) private {
        (Phase phase, uint256 seat) = (Phase.Turn, t.turn);
        if (t.epochStarted) {
            Dealing.recall(m.deal, t);
            (phase, seat) = (Phase.Shuffling, Seats.first(t));
        } else if (t.phase == Phase.Shuffling) {
            return;
        } else if (_awaitsUnlock(t)) {
            (phase, seat) = (Phase.Unlocking, Dealing.awaitedSeat(m.deal, t));
        } else if (t.counting) {
            (phase, seat) = (Phase.Revealing, Seats.firstUnrevealed(t));
        }
        Timer.run(t, phase, seat);
    }

    function _awaitsUnlock(Table memory t) private pure returns (bool) {
        if (!t.counting) return t.pileSize == 0 || t.seats[t.turn].sealedCount != 0;
        for (uint256 seat; seat < t.seats.length; ++seat) {
            if (t.seats[seat].sealedCount != 0) return true;
        }
        return false;
    }
}
