// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Config} from "./Config.sol";
import {BankKind, EndReason, OutReason, Phase, ProposalKind, Shape, Status} from "./Enums.sol";

/// @dev Stands for "no seat": no winner, or the owner of the opening card.
uint256 constant NOBODY = 7;

/// @notice The limits that a deadline follows from, in microseconds.
struct TimeControl {
    BankKind bank;
    /// @dev Grace included; 0 is no limit.
    uint256 turnLimit;
    uint256 dutyLimit;
    uint256 bonus;
}

/// @notice One seat's public state. Times are microseconds.
struct Seat {
    /// @dev A bit for each slot that it holds; after its reveal, a bit for each card.
    uint256 hand;
    uint256 cardCount;
    /// @dev The cards that it cannot read yet: sealed, or owed until the epoch ends.
    uint256 sealedCount;
    uint256 bank;
    uint256 awayLeft;
    uint256 timeouts;
    OutReason out;
    bool returned;
    uint256 heldAtExit;
    /// @dev The score of its revealed hand. A hand is never empty in a count, so 0 means not revealed.
    uint256 total;
    /// @dev Not stored: cards that this operation drew and that have no market position yet.
    uint256 owed;
}

/// @notice A match's public state while one operation works on it. Times are microseconds.
struct Table {
    uint256 id;
    /// @dev The time of this block.
    uint256 time;
    Config config;
    TimeControl control;
    Seat[] seats;
    Status status;
    Phase phase;
    uint256 turn;
    uint256 onClock;
    Shape demand;
    uint256 pendingPick;
    uint256 moveNumber;
    /// @dev The start of the running clock, moved later by its pauses. In the lobby, the time of creation.
    uint256 turnStartedAt;
    uint256 pausedUntil;
    /// @dev Whether `pausedUntil` ends a disconnect pause and not an agreed one.
    bool away;
    uint256 clockId;
    uint256 epoch;
    uint256 refillsLeft;
    uint256 deckSize;
    /// @dev The top of this epoch's market.
    uint256 nextPosition;
    uint256 pileSize;
    uint256[2] pile;
    uint256 emptyDraws;
    uint256 undoablePlays;
    bool dealt;
    bool counting;
    uint256 winner;
    EndReason endReason;
    uint256 proposalId;
    ProposalKind proposalKind;
    uint256 proposer;
    /// @dev A bit for each seat that agrees.
    uint256 accepted;
    /// @dev The seconds of a pause, or the plays of an undo.
    uint256 proposalSize;
    /// @dev Not stored: this operation started an epoch.
    bool epochStarted;
}
