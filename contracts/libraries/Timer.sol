// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IWhotErrors} from "../interfaces/IWhotErrors.sol";
import {IWhotEvents} from "../interfaces/IWhotEvents.sol";
import {Phase, Status} from "../types/Enums.sol";
import {Seat, Table} from "../types/Table.sol";
import {Clock} from "./Clock.sol";

/// @title A table's one running clock: starting, stopping and pausing it
library Timer {
    uint256 private constant LOBBY_LIFE = 1 hours * Clock.SECOND;

    /// @notice The one deadline that every check uses. A finished match has none: 0.
    function deadline(Table memory t) internal pure returns (uint256 instant, bool flagged) {
        if (t.status == Status.InProgress) {
            return Clock.deadline(t.control, t.phase == Phase.Turn, t.turnStartedAt, t.seats[t.onClock].bank);
        }
        if (t.status == Status.Waiting) instant = t.turnStartedAt + LOBBY_LIFE;
    }

    function requireInTime(Table memory t) internal pure {
        (uint256 instant, ) = deadline(t);
        if (t.time >= instant) revert IWhotErrors.TurnTimeout(instant);
    }

    function isPaused(Table memory t) internal pure returns (bool) {
        return t.time < t.pausedUntil;
    }

    function isPausedByAgreement(Table memory t) internal pure returns (bool) {
        return isPaused(t) && !t.away;
    }

    /// @notice Puts `seat` on the clock, unless it already is in that phase: half a duty buys no time.
    function run(Table memory t, Phase phase, uint256 seat) internal {
        if (t.phase == phase && t.onClock == seat) return;
        stop(t, false);
        // Stopping ended any disconnect pause, so one that is left was agreed.
        if (!isPaused(t)) clearPause(t);
        t.phase = phase;
        t.onClock = seat;
        t.turnStartedAt = isPaused(t) ? t.pausedUntil : t.time;
        unchecked {
            ++t.clockId;
        }
    }

    /// @notice Charges the seat on the clock, if one is.
    function stop(Table memory t, bool moved) internal {
        if (t.phase == Phase.None) return;
        wake(t, t.onClock);
        Seat memory seat = t.seats[t.onClock];
        // A pause has already moved the start by its whole length, so the clock reads as it will at the pause's end.
        uint256 time = isPaused(t) ? t.pausedUntil : t.time;
        seat.bank = Clock.bankAfter(t.control, t.phase == Phase.Turn, t.turnStartedAt, seat.bank, time, moved);
        t.phase = Phase.None;
    }

    function requirePausable(Table memory t) internal pure {
        if (isPaused(t)) revert IWhotErrors.MatchPaused(t.pausedUntil);
    }

    function pause(Table memory t, uint256 length, bool away) internal {
        t.turnStartedAt += length;
        t.pausedUntil = t.time + length;
        t.away = away;
        emit IWhotEvents.ClockPaused(t.id, uint8(t.onClock), uint64(t.pausedUntil), away);
    }

    /// @notice Ends a running pause early.
    function resume(Table memory t) internal {
        uint256 unused = t.pausedUntil - t.time;
        t.turnStartedAt -= unused;
        if (t.away) t.seats[t.onClock].awayLeft += unused;
        emit IWhotEvents.ClockResumed(t.id, uint8(t.onClock), t.away);
        clearPause(t);
    }

    /// @notice Ends the disconnect pause of `seat`, if it is in one.
    function wake(Table memory t, uint256 seat) internal returns (bool woke) {
        woke = t.away && seat == t.onClock && isPaused(t);
        if (woke) resume(t);
    }

    function clearPause(Table memory t) internal pure {
        t.pausedUntil = 0;
        t.away = false;
    }
}
