// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IWhotErrors} from "../interfaces/IWhotErrors.sol";
import {IWhotEvents} from "../interfaces/IWhotEvents.sol";
import {Phase, ProposalKind} from "../types/Enums.sol";
import {Match} from "../types/Match.sol";
import {Seat, Table} from "../types/Table.sol";
import {Clock} from "./Clock.sol";
import {Flow} from "./Flow.sol";
import {Packing} from "./Packing.sol";
import {Pile} from "./Pile.sol";
import {Rules} from "./Rules.sol";
import {Seats} from "./Seats.sol";
import {Timer} from "./Timer.sol";

/// @title What the seats have agreed may stop the clock or turn it back: pause, resume, undo, and the watcher
/// @dev A linked library.
library Agreements {
    function propose(
        Match storage m,
        uint256 matchId,
        address sender,
        uint256 moveNumber,
        uint256 kind,
        uint256 pauseSeconds
    ) external {
        (Table memory t, uint256 seat) = Flow.begin(m, matchId, sender);
        Timer.requireInTime(t);
        Rules.requireCurrent(t, moveNumber);
        if (t.proposalKind != ProposalKind.None) revert IWhotErrors.ProposalOpen(t.proposalId);

        if (kind == uint256(ProposalKind.Pause)) {
            if (pauseSeconds == 0 || pauseSeconds > 1 days) {
                revert IWhotErrors.InvalidSettings("seconds", pauseSeconds, 1, 1 days);
            }
            Timer.requirePausable(t);
            t.proposalSize = pauseSeconds;
        } else if (kind == uint256(ProposalKind.Resume)) {
            _requireAgreedPause(t);
            t.proposalSize = 0;
        } else if (kind == uint256(ProposalKind.Undo)) {
            t.proposalSize = _undoMoveCount(m, t, seat);
        } else {
            revert IWhotErrors.InvalidSettings("kind", kind, 1, uint256(type(ProposalKind).max));
        }
        t.proposalId = (t.proposalId + 1) & 0xfffff;
        t.proposalKind = ProposalKind(kind);
        t.proposer = seat;
        t.accepted = 1 << seat;
        emit IWhotEvents.ProposalMade(
            matchId,
            uint32(t.proposalId),
            uint8(seat),
            t.proposalKind,
            uint32(t.proposalSize)
        );
        Flow.publish(m, t);
    }

    function answer(Match storage m, uint256 matchId, address sender, uint256 proposalId, bool accept) external {
        Table memory t = Flow.loadInProgress(m, matchId);
        uint256 seat = Flow.activeSeat(m, t, sender);
        ProposalKind kind = t.proposalKind;
        if (kind == ProposalKind.None || proposalId != t.proposalId) revert IWhotErrors.NoProposal(proposalId);
        if (accept) {
            Timer.requireInTime(t);
            if (kind == ProposalKind.Resume) _requireAgreedPause(t);
            // Before the wake: anyone can send a signed acceptance again, and that must not end a seat's pause.
            if ((t.accepted >> seat) & 1 == 1) return;
            t.accepted |= 1 << seat;
        }
        Timer.wake(t, seat);
        emit IWhotEvents.ProposalAnswered(matchId, uint32(proposalId), uint8(seat), kind, accept);

        if (!accept) t.proposalKind = ProposalKind.None;
        else if (_isUnanimous(t)) _carryOut(m, t);
        Flow.commit(m, t);
    }

    function reportAway(Match storage m, uint256 matchId, address sender, uint256 index) external returns (bool) {
        Table memory t = _loadForWatcher(m, matchId, sender);
        if (index != t.onClock) revert IWhotErrors.NotOnClock(index, t.onClock);
        Timer.requireInTime(t);
        Timer.requirePausable(t);
        Seat memory seat = t.seats[index];
        if (seat.awayLeft == 0) return false;
        Timer.pause(t, seat.awayLeft, true);
        seat.awayLeft = 0;
        Flow.publish(m, t);
        return true;
    }

    function reportBack(Match storage m, uint256 matchId, address sender, uint256 seat) external returns (bool woke) {
        Table memory t = _loadForWatcher(m, matchId, sender);
        woke = Timer.wake(t, seat);
        if (woke) Flow.publish(m, t);
    }

    function _carryOut(Match storage m, Table memory t) private {
        ProposalKind kind = t.proposalKind;
        t.proposalKind = ProposalKind.None;
        if (kind == ProposalKind.Pause) {
            Timer.requirePausable(t);
            Timer.pause(t, t.proposalSize * Clock.SECOND, false);
        } else if (kind == ProposalKind.Resume) {
            Timer.resume(t);
        } else {
            _undo(m, t);
        }
    }

    /// @dev Nothing was drawn since, so the played cards' slots still hold their points, and only unlocks have changed
    /// `sealedCount`, which stays.
    function _undo(Match storage m, Table memory t) private {
        Table memory before = _beforeLastPlay(m, t.proposer);
        Timer.stop(t, false);
        Rules.advance(t);
        t.undoablePlays = 0;
        t.turn = before.turn;
        t.demand = before.demand;
        t.pendingPick = before.pendingPick;
        while (t.pileSize > before.pileSize) Pile.pop(t);
        for (uint256 index; index < t.seats.length; ++index) {
            (Seat memory seat, Seat memory was) = (t.seats[index], before.seats[index]);
            (seat.hand, seat.cardCount, seat.bank) = (was.hand, was.cardCount, was.bank);
        }
        emit IWhotEvents.MovesUndone(t.id, uint8(t.proposer), uint8(t.proposalSize));
    }

    function _undoMoveCount(Match storage m, Table memory t, uint256 seat) private view returns (uint256 count) {
        Table memory before = _beforeLastPlay(m, seat);
        count = t.moveNumber - before.moveNumber;
        // A seat that has not played, like every seat without `allowUndo`, has an empty record.
        if (before.phase != Phase.Turn || count > t.undoablePlays)
            revert IWhotErrors.UndoUnavailable(t.config.allowUndo());
    }

    function _beforeLastPlay(Match storage m, uint256 seat) private view returns (Table memory before) {
        Packing.unpack(m.beforeLastPlay[seat], before);
    }

    function _loadForWatcher(Match storage m, uint256 matchId, address sender) private view returns (Table memory t) {
        t = Flow.loadInProgress(m, matchId);
        if (sender != m.roster.watcher) revert IWhotErrors.OnlyWatcher(m.roster.watcher);
    }

    function _requireAgreedPause(Table memory t) private pure {
        if (!Timer.isPausedByAgreement(t)) revert IWhotErrors.NotPaused();
    }

    function _isUnanimous(Table memory t) private pure returns (bool) {
        for (uint256 seat; seat < t.seats.length; ++seat) {
            if (Seats.isActive(t, seat) && (t.accepted >> seat) & 1 == 0) return false;
        }
        return true;
    }
}
