// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IWhotErrors} from "../interfaces/IWhotErrors.sol";
import {IWhotEvents} from "../interfaces/IWhotEvents.sol";
import {DrawReason, EndReason, Phase, ProposalKind, Shape, Status} from "../types/Enums.sol";
import {Seat} from "../types/Seat.sol";
import {Table} from "../types/Table.sol";
import {Cards} from "./Cards.sol";
import {Market} from "./Market.sol";
import {Pile} from "./Pile.sol";
import {Seats} from "./Seats.sol";
import {Timer} from "./Timer.sol";

/// @title The rules of a turn
/// @dev They work on a `Table` in memory, and know neither who sent an operation nor which cards a seat holds.
/// Unchecked sums are of fields a few bits wide.
library Rules {
    /// @dev The most that a seat's stored count of timeouts holds; only a match with no limit gets there.
    uint256 private constant MOST_TIMEOUTS = 15;

    function requireMayMove(Table memory t, uint256 seat, uint256 moveNumber) internal view {
        if (Timer.isPausedByAgreement(t)) revert IWhotErrors.MatchPaused(t.pausedUntil());
        if (!t.inPhase(Phase.Turn)) revert IWhotErrors.DealInProgress(t.phase(), t.onClock());
        Timer.requireInTime(t);
        if (seat != t.turn()) revert IWhotErrors.NotYourTurn(t.turn());
        requireCurrent(t, moveNumber);
    }

    function requireCurrent(Table memory t, uint256 moveNumber) internal pure {
        if (moveNumber != t.moveNumber()) revert IWhotErrors.StaleMove(t.moveNumber(), moveNumber);
    }

    /// @notice The seat on turn plays `card`, which it has proved to hold in `slot`.
    function play(Table memory t, uint256 card, uint256 slot, uint256 named, bool lastCard) internal {
        uint256 number = Cards.number(card);
        Shape demand = _requirePlayable(t, card, number, named);
        Timer.stop(t, true);
        advance(t);

        uint256 index = t.turn();
        Seat seat = t.seat(index);
        uint256 left;
        unchecked {
            left = seat.cardCount() - 1;
            t.setUndoablePlays(t.undoablePlays() + 1);
        }
        t.setSeat(index, seat.withHand(seat.hand() ^ (1 << slot)).withCardCount(left).withTimeouts(0));
        t.setEmptyDraws(0);
        Pile.push(t, card);
        emit IWhotEvents.CardPlayed(t.id, uint8(index), uint8(card), demand, lastCard && left == 1);

        if (left == 0) {
            if (t.config.finishOnSpecial() || !_isSpecial(t, number)) return end(t, index, EndReason.WentOut);
            Market.draw(t, index, 1, DrawReason.SpecialFinish);
        } else if (left == 1 && !lastCard) {
            Market.draw(t, index, t.config.lastCardPenalty(), DrawReason.LastCardPenalty);
        }
        t.setDemand(demand);
        _takeEffect(t, index, number);
        Market.countIfExhausted(t);
    }

    /// @notice The seat on turn draws.
    function draw(Table memory t) internal {
        Timer.stop(t, true);
        uint256 pick = t.pendingPick();
        _drawAndPass(t, pick == 0 ? 1 : pick, 0, DrawReason.Move);
    }

    /// @notice Whether a deadline that has passed costs a card, and not a seat or the lobby.
    function carriesPenalty(Table memory t, bool flagged) internal pure returns (bool) {
        unchecked {
            return t.inPhase(Phase.Turn) && !flagged && t.seat(t.turn()).timeouts() + 1 != t.config.maxTimeouts();
        }
    }

    /// @notice The turn penalty.
    /// @param player The nickname of the seat on turn.
    function timeOut(Table memory t, string memory player) internal {
        Timer.stop(t, false);
        t.setDemand(Shape.None);
        uint256 index = t.turn();
        uint256 timeouts = t.seat(index).timeouts();
        unchecked {
            if (timeouts < MOST_TIMEOUTS) ++timeouts;
            bool autoDrawn = _drawAndPass(t, t.pendingPick() + 1, timeouts, DrawReason.Timeout);
            emit IWhotEvents.TurnTimeout(t.id, uint8(index), player, autoDrawn);
        }
    }

    function end(Table memory t, uint256 winner, EndReason reason) internal {
        Timer.stop(t, false);
        Timer.clearPause(t);
        t.setStatus(Status.Finished);
        t.setWinner(winner);
        t.setEndReason(reason);
        t.setUndoablePlays(0);
        t.setPendingPick(0);
        t.setDemand(Shape.None);
        t.setProposalKind(ProposalKind.None);
        emit IWhotEvents.MatchEnded(t.id, uint8(winner), reason);
    }

    /// @notice Raises the move number, which ends any proposal.
    function advance(Table memory t) internal pure {
        unchecked {
            t.setMoveNumber(t.moveNumber() + 1);
        }
        t.setProposalKind(ProposalKind.None);
    }

    function _drawAndPass(
        Table memory t,
        uint256 count,
        uint256 timeouts,
        DrawReason reason
    ) private returns (bool drew) {
        advance(t);
        uint256 index = t.turn();
        t.setSeat(index, t.seat(index).withTimeouts(timeouts));
        drew = Market.draw(t, index, count, reason) != 0;
        unchecked {
            t.setEmptyDraws(drew ? 0 : t.emptyDraws() + 1);
        }
        t.setUndoablePlays(0);
        t.setPendingPick(0);
        t.setTurn(Seats.next(t, index));
        Market.countIfExhausted(t);
    }

    function _takeEffect(Table memory t, uint256 index, uint256 number) private {
        if (number == Cards.HOLD_ON) return;
        uint256 next = Seats.next(t, index);
        if (number == Cards.GENERAL_MARKET) {
            for (uint256 other = next; other != index; other = Seats.next(t, other)) {
                Market.draw(t, other, 1, DrawReason.GeneralMarket);
            }
            if (t.config.generalMarketReplay()) return;
        } else if (number == Cards.SUSPENSION) {
            next = Seats.next(t, next);
        } else if (number == Cards.PICK_TWO || (number == Cards.PICK_THREE && t.config.pickThree())) {
            t.setPendingPick(t.pendingPick() + (number == Cards.PICK_TWO ? 2 : 3));
        }
        t.setTurn(next);
    }

    function _requirePlayable(
        Table memory t,
        uint256 card,
        uint256 number,
        uint256 named
    ) private pure returns (Shape demand) {
        uint256 top = Pile.top(t);
        bool playable =
            t.pendingPick() == 0
                ? Cards.matches(card, top, t.demand())
                : t.config.defendPicks() && number == Cards.number(top);
        if (!playable) revert IWhotErrors.InvalidCardPlay(card, top, uint256(t.demand()), t.pendingPick());
        if (number != Cards.WHOT) return Shape.None;
        if (named == uint256(Shape.None) || named > uint256(type(Shape).max)) revert IWhotErrors.ShapeRequired();
        return Shape(named);
    }

    function _isSpecial(Table memory t, uint256 number) private pure returns (bool) {
        if (number == Cards.PICK_THREE) return t.config.pickThree();
        return
            number == Cards.HOLD_ON ||
            number == Cards.PICK_TWO ||
            number == Cards.SUSPENSION ||
            number == Cards.GENERAL_MARKET ||
            number == Cards.WHOT;
    }
}
