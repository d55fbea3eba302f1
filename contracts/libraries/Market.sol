// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IWhotEvents} from "../interfaces/IWhotEvents.sol";
import {DrawReason} from "../types/Enums.sol";
import {Seat, Table} from "../types/Table.sol";
import {Pile} from "./Pile.sol";
import {Seats} from "./Seats.sol";
import {Timer} from "./Timer.sol";

/// @title How many cards a draw gets, and what happens when they run out
/// @dev Counts only: `Dealing` gives the cards their market positions. No count exceeds the deck, and a draw is cut
/// down before it is subtracted, so nothing wraps.
library Market {
    /// @notice Draws `count` cards, or as many as there are, with a refill if that takes one.
    function draw(Table memory t, uint256 seat, uint256 count, DrawReason reason) internal returns (uint256) {
        unchecked {
            uint256 reachable = t.refillsLeft == 0 ? t.deckSize : t.deckSize + t.pileSize - 1;
            if (count > reachable) count = reachable;
            if (count > t.deckSize) _refill(t);
        }
        if (count != 0) {
            owe(t, seat, count);
            t.undoablePlays = 0;
        }
        if (count != 0 || reason == DrawReason.Move)
            emit IWhotEvents.CardsDrawn(t.id, uint8(seat), uint8(count), reason);
        return count;
    }

    /// @notice Moves `count` cards, which the market must hold, to a seat's account.
    function owe(Table memory t, uint256 index, uint256 count) internal pure {
        Seat memory seat = t.seats[index];
        unchecked {
            t.deckSize -= count;
            seat.cardCount += count;
            seat.sealedCount += count;
            seat.owed += count;
        }
    }

    /// @notice After a move: begins the count if the cards have run out for good, or nobody could draw for a round.
    function countIfExhausted(Table memory t) internal {
        if (t.deckSize != 0) return;
        if (t.refillsLeft != 0 && t.emptyDraws < Seats.activeCount(t)) return;
        t.counting = true;
        emit IWhotEvents.CountBegan(t.id);
    }

    /// @notice Has every card off the pile shuffled again, with the hands carried.
    function startEpoch(Table memory t) internal {
        Timer.stop(t, false);
        t.epochStarted = true;
        ++t.epoch;
    }

    function _refill(Table memory t) private {
        t.deckSize += t.pileSize - 1;
        --t.refillsLeft;
        Pile.clearUnderTop(t);
        startEpoch(t);
        emit IWhotEvents.MarketRefilled(t.id, uint8(t.refillsLeft));
    }
}
