// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IWhotErrors} from "../interfaces/IWhotErrors.sol";
import {Config} from "../types/Config.sol";
import {EndReason, OutReason, Phase, ProposalKind, Shape, Status} from "../types/Enums.sol";
import {Match, PackedTable} from "../types/Match.sol";
import {Seat, Table} from "../types/Table.sol";
import {Clock} from "./Clock.sol";
import {Pile} from "./Pile.sol";
import {Timer} from "./Timer.sol";

/// @title A table to and from its words
/// @notice The public state is seven words: the `Config` with the deadline from bit 192, the table, three words of two
/// seats each, and two of the `Pile`. The shifts below are the layout.
/// @dev Chain time moves in whole seconds, so banks, allowances and `pausedUntil` lose nothing by being stored in them.
/// The rules bound every field to its width, but for three counters that only ever need to differ from their last few
/// values, and wrap.
library Packing {
    function load(Match storage m, uint256 matchId) internal view returns (Table memory t) {
        Config config = m.config;
        if (Config.unwrap(config) == 0) revert IWhotErrors.MatchNotFound(matchId);
        t.id = matchId;
        t.config = config;
        unchecked {
            t.time = block.timestamp * Clock.SECOND;
            t.control.bank = config.bank();
            t.control.turnLimit = (config.turnSeconds() + config.graceSeconds()) * Clock.SECOND;
            t.control.dutyLimit = config.dutySeconds() * Clock.SECOND;
            t.control.bonus = config.bonusSeconds() * Clock.SECOND;
        }
        unpack(m.current, t);
        t.pile[0] = m.pile[0];
        if (t.pileSize > Pile.PER_WORD) t.pile[1] = m.pile[1];
    }

    /// @dev Words that the table does not reach keep what they held, and `load` passes over them.
    function store(Match storage m, Table memory t) internal returns (uint256[7] memory state) {
        state = pack(t);
        m.current.table = state[1];
        m.current.seats[0] = state[2];
        if (t.seats.length > 2) m.current.seats[1] = state[3];
        if (t.seats.length > 4) m.current.seats[2] = state[4];
        m.pile[0] = state[5];
        if (t.pileSize > Pile.PER_WORD) m.pile[1] = state[6];
    }

    function pack(Table memory t) internal pure returns (uint256[7] memory state) {
        (uint256 deadline, ) = Timer.deadline(t);
        state[0] = Config.unwrap(t.config) | (deadline << 192);
        state[1] = _packTable(t);
        unchecked {
            for (uint256 seat; seat < t.seats.length; ++seat) {
                state[2 + (seat >> 1)] |= _packSeat(t.seats[seat]) << ((seat & 1) << 7);
            }
        }
        state[5] = t.pile[0];
        state[6] = t.pile[1];
    }

    function unpack(PackedTable storage packed, Table memory t) internal view {
        uint256 word = packed.table;
        t.status = Status(word & 0x3);
        t.phase = Phase((word >> 2) & 0x7);
        t.turn = (word >> 8) & 0x7;
        t.onClock = (word >> 11) & 0x7;
        t.demand = Shape((word >> 14) & 0x7);
        t.pendingPick = (word >> 17) & 0x7f;
        t.moveNumber = (word >> 24) & 0xffffff;
        t.turnStartedAt = (word >> 48) & 0xffffffffffffff;
        unchecked {
            t.pausedUntil = ((word >> 104) & 0x7ffffffff) * Clock.SECOND;
        }
        t.away = word & (1 << 139) != 0;
        t.clockId = (word >> 140) & 0xfffff;
        t.epoch = (word >> 160) & 0x3f;
        t.refillsLeft = (word >> 166) & 0x7;
        t.pileSize = (word >> 169) & 0x3f;
        t.nextPosition = (word >> 175) & 0x3f;
        t.emptyDraws = (word >> 181) & 0x7;
        t.undoablePlays = (word >> 184) & 0x3f;
        t.dealt = word & (1 << 190) != 0;
        t.counting = word & (1 << 191) != 0;
        t.winner = (word >> 192) & 0x7;
        t.endReason = EndReason((word >> 195) & 0x7);
        t.proposalId = (word >> 198) & 0xfffff;
        t.proposalKind = ProposalKind((word >> 218) & 0x3);
        t.proposer = (word >> 220) & 0x7;
        t.accepted = (word >> 223) & 0x3f;
        t.proposalSize = (word >> 229) & 0x1ffff;
        t.deckSize = (word >> 246) & 0x3f;

        Seat[] memory seats = new Seat[]((word >> 5) & 0x7);
        for (uint256 seat; seat < seats.length; ++seat) {
            word = seat & 1 == 0 ? packed.seats[seat >> 1] : word >> 128;
            _unpackSeat(word, seats[seat]);
        }
        t.seats = seats;
    }

    function _packTable(Table memory t) private pure returns (uint256 word) {
        word = uint256(t.status);
        word |= uint256(t.phase) << 2;
        word |= t.seats.length << 5;
        word |= t.turn << 8;
        word |= t.onClock << 11;
        word |= uint256(t.demand) << 14;
        word |= t.pendingPick << 17;
        word |= (t.moveNumber & 0xffffff) << 24;
        word |= t.turnStartedAt << 48;
        word |= (t.pausedUntil / Clock.SECOND) << 104;
        if (t.away) word |= 1 << 139;
        word |= (t.clockId & 0xfffff) << 140;
        word |= t.epoch << 160;
        word |= t.refillsLeft << 166;
        word |= t.pileSize << 169;
        word |= t.nextPosition << 175;
        word |= t.emptyDraws << 181;
        word |= t.undoablePlays << 184;
        if (t.dealt) word |= 1 << 190;
        if (t.counting) word |= 1 << 191;
        word |= t.winner << 192;
        word |= uint256(t.endReason) << 195;
        word |= (t.proposalId & 0xfffff) << 198;
        word |= uint256(t.proposalKind) << 218;
        word |= t.proposer << 220;
        word |= t.accepted << 223;
        word |= t.proposalSize << 229;
        word |= t.deckSize << 246;
    }

    function _unpackSeat(uint256 word, Seat memory seat) private pure {
        seat.hand = word & 0x3fffffffffffff;
        seat.cardCount = (word >> 54) & 0x3f;
        seat.sealedCount = (word >> 60) & 0x3f;
        unchecked {
            seat.bank = ((word >> 66) & 0x1fffffff) * Clock.SECOND;
            seat.awayLeft = ((word >> 95) & 0x3ff) * Clock.SECOND;
        }
        seat.timeouts = (word >> 105) & 0xf;
        seat.out = OutReason((word >> 109) & 0x7);
        seat.returned = word & (1 << 112) != 0;
        seat.heldAtExit = (word >> 113) & 0x3f;
        seat.total = (word >> 119) & 0x1ff;
    }

    function _packSeat(Seat memory seat) private pure returns (uint256 word) {
        word = seat.hand;
        word |= seat.cardCount << 54;
        word |= seat.sealedCount << 60;
        word |= (seat.bank / Clock.SECOND) << 66;
        word |= (seat.awayLeft / Clock.SECOND) << 95;
        word |= seat.timeouts << 105;
        word |= uint256(seat.out) << 109;
        if (seat.returned) word |= 1 << 112;
        word |= seat.heldAtExit << 113;
        word |= seat.total << 119;
    }
}
