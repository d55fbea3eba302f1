// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IWhotErrors} from "../interfaces/IWhotErrors.sol";
import {IWhotEvents} from "../interfaces/IWhotEvents.sol";
import {DrawReason, EndReason, OutReason, Phase, ProposalKind, RejoinFault, Shape, Status} from "../types/Enums.sol";
import {NOBODY, Seat, Table} from "../types/Table.sol";
import {Cards} from "./Cards.sol";
import {Market} from "./Market.sol";
import {Pile} from "./Pile.sol";
import {Seats} from "./Seats.sol";
import {Timer} from "./Timer.sol";

/// @title The rules of Whot
/// @dev They work on a `Table` in memory, and know neither who sent an operation nor which cards a seat holds.
library Rules {
    /// @dev The most that a seat's stored count of timeouts holds; only a match with no limit gets there.
    uint256 private constant MOST_TIMEOUTS = 15;

    function requireMayMove(Table memory t, uint256 seat, uint256 moveNumber) internal pure {
        if (Timer.isPausedByAgreement(t)) revert IWhotErrors.MatchPaused(t.pausedUntil);
        if (t.phase != Phase.Turn) revert IWhotErrors.DealInProgress(t.phase, t.onClock);
        Timer.requireInTime(t);
        if (seat != t.turn) revert IWhotErrors.NotYourTurn(t.turn);
        requireCurrent(t, moveNumber);
    }

    function requireCurrent(Table memory t, uint256 moveNumber) internal pure {
        if (moveNumber != t.moveNumber) revert IWhotErrors.StaleMove(t.moveNumber, moveNumber);
    }

    /// @notice The seat on turn plays `card`, which it has proved to hold in `slot`.
    function play(Table memory t, uint256 card, uint256 slot, uint256 named, bool lastCard) internal {
        Shape demand = _requirePlayable(t, card, named);
        uint256 index = t.turn;
        Seat memory seat = t.seats[index];
        _move(t, seat);
        seat.hand ^= 1 << slot;
        unchecked {
            --seat.cardCount;
            ++t.undoablePlays;
        }
        t.emptyDraws = 0;
        Pile.push(t, card);
        emit IWhotEvents.CardPlayed(t.id, uint8(index), uint8(card), demand, lastCard && seat.cardCount == 1);

        uint256 number = Cards.number(card);
        if (seat.cardCount == 0) {
            if (t.config.finishOnSpecial() || !_isSpecial(t, number)) return end(t, index, EndReason.WentOut);
            Market.draw(t, index, 1, DrawReason.SpecialFinish);
        } else if (seat.cardCount == 1 && !lastCard) {
            Market.draw(t, index, t.config.lastCardPenalty(), DrawReason.LastCardPenalty);
        }
        t.demand = demand;
        _takeEffect(t, number);
        Market.countIfExhausted(t);
    }

    /// @notice The seat on turn draws.
    function draw(Table memory t) internal {
        _move(t, t.seats[t.turn]);
        _drawAndPass(t, t.pendingPick == 0 ? 1 : t.pendingPick, DrawReason.Move);
    }

    /// @notice Whether a deadline that has passed costs a card, and not a seat or the lobby.
    function carriesPenalty(Table memory t, bool flagged) internal pure returns (bool) {
        return t.phase == Phase.Turn && !flagged && t.seats[t.turn].timeouts + 1 != t.config.maxTimeouts();
    }

    /// @notice The turn penalty.
    /// @param player Its nickname.
    function timeOut(Table memory t, string memory player) internal {
        uint256 index = t.turn;
        Seat memory seat = t.seats[index];
        if (seat.timeouts < MOST_TIMEOUTS) ++seat.timeouts;
        Timer.stop(t, false);
        advance(t);
        t.demand = Shape.None;
        bool autoDrawn = _drawAndPass(t, t.pendingPick + 1, DrawReason.Timeout);
        emit IWhotEvents.TurnTimeout(t.id, uint8(index), player, autoDrawn);
    }

    function putOut(Table memory t, uint256 index, OutReason reason) internal {
        // A reveal leaves no card to deal, so it needs no new epoch, and its clock runs on unless it is this seat's.
        bool revealing = t.phase == Phase.Revealing;
        if (!revealing || index == t.onClock) Timer.stop(t, false);
        advance(t);
        t.undoablePlays = 0;
        t.emptyDraws = 0;

        Seat memory seat = t.seats[index];
        t.deckSize += seat.cardCount;
        seat.out = reason;
        seat.heldAtExit = seat.cardCount;
        (seat.hand, seat.cardCount, seat.sealedCount, seat.total) = (0, 0, 0, 0);
        emit IWhotEvents.PlayerLeft(t.id, uint8(index), reason);

        if (index == t.turn) {
            t.pendingPick = 0;
            t.demand = Shape.None;
            t.turn = Seats.next(t, index);
        }
        if (Seats.activeCount(t) == 1) {
            if (t.dealt) end(t, t.turn, EndReason.LastStanding);
            else end(t, NOBODY, EndReason.Abandoned);
        } else if (!revealing) {
            Market.startEpoch(t);
        }
    }

    function rejoin(Table memory t, uint256 index) internal {
        Seat memory seat = t.seats[index];
        uint256 count = seat.heldAtExit + 1;
        if (seat.out != OutReason.Absent) revert IWhotErrors.RejoinUnavailable(RejoinFault.NotAbsent);
        if (seat.returned) revert IWhotErrors.RejoinUnavailable(RejoinFault.AlreadyReturned);
        if (t.pileSize == 0) revert IWhotErrors.RejoinUnavailable(RejoinFault.NoOpeningCard);
        if (t.counting) revert IWhotErrors.RejoinUnavailable(RejoinFault.Counting);
        if (t.deckSize <= count) revert IWhotErrors.RejoinUnavailable(RejoinFault.MarketTooSmall);

        advance(t);
        t.undoablePlays = 0;
        seat.out = OutReason.None;
        seat.returned = true;
        Market.owe(t, index, count);
        Market.startEpoch(t);
        emit IWhotEvents.PlayerReturned(t.id, uint8(index), uint8(count));
    }

    /// @notice Once every active seat has revealed, the lowest total wins, then the fewest cards, then the lowest seat.
    function endCountIfRevealed(Table memory t) internal {
        if (t.status != Status.InProgress || Seats.firstUnrevealed(t) != NOBODY) return;
        uint256 winner = Seats.first(t);
        for (uint256 index = winner + 1; index < t.seats.length; ++index) {
            if (!Seats.isActive(t, index)) continue;
            (Seat memory seat, Seat memory best) = (t.seats[index], t.seats[winner]);
            if (seat.total < best.total || (seat.total == best.total && seat.cardCount < best.cardCount)) {
                winner = index;
            }
        }
        end(t, winner, EndReason.LowestCount);
    }

    function end(Table memory t, uint256 winner, EndReason reason) internal {
        Timer.stop(t, false);
        Timer.clearPause(t);
        t.status = Status.Finished;
        t.winner = winner;
        t.endReason = reason;
        t.pendingPick = 0;
        t.demand = Shape.None;
        t.proposalKind = ProposalKind.None;
        emit IWhotEvents.MatchEnded(t.id, uint8(winner), reason);
    }

    /// @notice Raises the move number, which ends any proposal.
    function advance(Table memory t) internal pure {
        unchecked {
            ++t.moveNumber;
        }
        t.proposalKind = ProposalKind.None;
    }

    function _move(Table memory t, Seat memory seat) private {
        Timer.stop(t, true);
        advance(t);
        seat.timeouts = 0;
    }

    function _drawAndPass(Table memory t, uint256 count, DrawReason reason) private returns (bool drew) {
        drew = Market.draw(t, t.turn, count, reason) != 0;
        t.emptyDraws = drew ? 0 : t.emptyDraws + 1;
        t.undoablePlays = 0;
        t.pendingPick = 0;
        t.turn = Seats.next(t, t.turn);
        Market.countIfExhausted(t);
    }

    function _takeEffect(Table memory t, uint256 number) private {
        if (number == Cards.HOLD_ON) return;
        uint256 next = Seats.next(t, t.turn);
        if (number == Cards.GENERAL_MARKET) {
            for (uint256 other = next; other != t.turn; other = Seats.next(t, other)) {
                Market.draw(t, other, 1, DrawReason.GeneralMarket);
            }
            if (t.config.generalMarketReplay()) return;
        } else if (number == Cards.SUSPENSION) {
            next = Seats.next(t, next);
        } else if (number == Cards.PICK_TWO) {
            t.pendingPick += 2;
        } else if (number == Cards.PICK_THREE && t.config.pickThree()) {
            t.pendingPick += 3;
        }
        t.turn = next;
    }

    function _requirePlayable(Table memory t, uint256 card, uint256 named) private pure returns (Shape demand) {
        uint256 top = Pile.top(t);
        bool playable =
            t.pendingPick == 0
                ? Cards.matches(card, top, t.demand)
                : t.config.defendPicks() && Cards.number(card) == Cards.number(top);
        if (!playable) revert IWhotErrors.InvalidCardPlay(card, top, uint256(t.demand), t.pendingPick);
        if (Cards.number(card) != Cards.WHOT) return Shape.None;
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
