// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Deal} from "../types/Match.sol";
import {Seal, SealLibrary} from "../types/Seal.sol";
import {NOBODY, Seat, Table} from "../types/Table.sol";
import {Seats} from "./Seats.sol";

/// @title Which market position goes to whom, and who unlocks it next
/// @dev No proof is needed here. At most 53 cards are held, so a slot is always free.
library Dealing {
    /// @notice Gives each seat all it is owed from the top of the market, in turn order, and then the opening card.
    /// @param cause The seat after which the unlocks start.
    function deal(Deal storage d, Table memory t, uint256 firstSeat, uint256 cause) internal {
        unchecked {
            uint256 count = t.seats.length;
            for (uint256 step; step < count; ++step) {
                uint256 index = (firstSeat + step) % count;
                Seat memory seat = t.seats[index];
                for (; seat.owed != 0; --seat.owed) seat.hand |= 1 << _seal(d, t, index, cause);
            }
        }
        // No draw can come before the opening card is up, so its slot needs no holder to stay reserved.
        if (t.pileSize == 0) _seal(d, t, NOBODY, cause);
    }

    /// @notice At the start of an epoch, sealed cards go back. Their seats' `sealedCount` says what is owed again.
    function recall(Deal storage d, Table memory t) internal {
        uint256 sealedSlots;
        for (uint256 word; word < 4; ++word) {
            uint256 layers = d.seals[word] & SealLibrary.LAYERS;
            if (layers == 0) continue;
            d.seals[word] ^= layers;
            for (uint256 slot = word << 4; layers != 0; ++slot) {
                if (layers & 0xffff != 0) sealedSlots |= 1 << slot;
                layers >>= 16;
            }
        }
        for (uint256 seat; seat < t.seats.length; ++seat) t.seats[seat].hand &= ~sealedSlots;
    }

    /// @notice The seat next in line for the awaited card with the most layers left, the oldest on a tie.
    /// @dev The match awaits the opening card and the cards of the seat on turn; in a count, every card.
    function awaitedSeat(Deal storage d, Table memory t) internal view returns (uint256) {
        Seal best;
        for (uint256 word; word < 4; ++word) {
            for (uint256 seals = d.seals[word]; seals & SealLibrary.LAYERS != 0; seals >>= 16) {
                Seal seal = Seal.wrap(seals & 0xffff);
                if (!t.counting && seal.owner() != t.turn && seal.owner() != NOBODY) continue;
                if (
                    seal.layers() > best.layers() ||
                    (seal.layers() == best.layers() && seal.position() < best.position())
                ) {
                    best = seal;
                }
            }
        }
        return best.next();
    }

    /// @notice The seat that unlocks a card of `owner` after `seat` has.
    function nextInLine(Table memory t, uint256 seat, uint256 owner) internal pure returns (uint256 next) {
        next = Seats.next(t, seat);
        if (next == owner) next = Seats.next(t, next);
    }

    /// @dev Takes the lowest free slot: it is the likeliest to have been written before, which makes its unlock cheaper.
    function _seal(Deal storage d, Table memory t, uint256 owner, uint256 cause) private returns (uint256 slot) {
        unchecked {
            uint256 taken;
            for (uint256 seat; seat < t.seats.length; ++seat) taken |= t.seats[seat].hand;
            for (; taken & 0xf == 0xf; taken >>= 4) slot += 4;
            for (; taken & 1 == 1; taken >>= 1) ++slot;
            uint256 layers = Seats.activeCount(t) - (owner == NOBODY ? 0 : 1);
            Seal seal = SealLibrary.create(t.nextPosition++, owner, nextInLine(t, cause, owner), layers);
            SealLibrary.write(d.seals, slot, seal);
        }
    }
}
