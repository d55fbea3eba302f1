// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IWhotErrors} from "../interfaces/IWhotErrors.sol";
import {IWhotEvents} from "../interfaces/IWhotEvents.sol";
import {CardPoints} from "../proofs/CardPoints.sol";
import {Curve} from "../proofs/Curve.sol";
import {Dleq} from "../proofs/Dleq.sol";
import {Transcript} from "../proofs/Transcript.sol";
import {HeldCard} from "../types/Arguments.sol";
import {Phase} from "../types/Enums.sol";
import {Deal} from "../types/Match.sol";
import {Point} from "../types/Point.sol";
import {DleqProof, ProofKind} from "../types/Proofs.sol";
import {Seat} from "../types/Seat.sol";
import {Table} from "../types/Table.sol";
import {Cards} from "./Cards.sol";

/// @title The proofs about held cards: playing one, and revealing them all
library Hands {
    /// @dev For the seat on turn, which has no sealed card: every slot of its hand holds `k·C[c]`.
    function requireHeld(Deal storage d, Table memory t, uint256 card, HeldCard calldata held) internal view {
        uint256 seat = t.turn();
        uint256 slot = held.slot;
        Point memory point = held.point;
        bool holds =
            card < Cards.COUNT &&
                (t.seat(seat).hand() >> slot) & 1 == 1 &&
                Curve.hash(point) == d.held[slot] &&
                Curve.hash(held.key) == d.keys[seat] &&
                Dleq.verifyOne(
                    Transcript.context(t.id, t.epoch(), seat),
                    ProofKind.Play,
                    held.key,
                    CardPoints.pointOf(card),
                    point,
                    held.proof
                );
        if (!holds) revert IWhotErrors.CardNotInHand(card);
    }

    function reveal(
        Deal storage d,
        Table memory t,
        uint256 index,
        Point calldata key,
        uint8[] calldata cards,
        Point[] calldata points,
        DleqProof calldata proof
    ) internal {
        Seat seat = t.seat(index);
        if (!t.inPhase(Phase.Revealing) || seat.total() != 0) revert IWhotErrors.NoDutyDue(index);
        requireLength(seat.cardCount(), cards.length);
        requireLength(seat.cardCount(), points.length);
        requireKey(d, index, key);
        requirePoints(d, seat.hand(), points);

        Point[] memory bases = new Point[](cards.length);
        uint256 hand;
        uint256 total;
        for (uint256 i; i < cards.length; ++i) {
            uint256 card = cards[i];
            if (card >= Cards.COUNT) revert IWhotErrors.InvalidReveal();
            bases[i] = CardPoints.pointOf(card);
            hand |= 1 << card;
            total += Cards.score(card);
        }
        bytes32 context = Transcript.context(t.id, t.epoch(), index);
        if (!Dleq.verifyBatch(context, ProofKind.Reveal, Curve.generator(), key, bases, points, proof)) {
            revert IWhotErrors.InvalidReveal();
        }
        t.setSeat(index, seat.withHand(hand).withTotal(total));
        emit IWhotEvents.HandRevealed(t.id, uint8(index), cards, uint16(total));
    }

    function requireKey(Deal storage d, uint256 seat, Point calldata key) internal view {
        if (Curve.hash(key) != d.keys[seat]) revert IWhotErrors.WrongKey(seat);
    }

    /// @notice `points`, one for each slot of `hand` and in their order, must be the stored ones.
    function requirePoints(Deal storage d, uint256 hand, Point[] calldata points) internal view {
        uint256 i;
        for (uint256 slot; hand >> slot != 0; ++slot) {
            if ((hand >> slot) & 1 == 0) continue;
            if (Curve.hash(points[i++]) != d.held[slot]) revert IWhotErrors.WrongPoint(slot);
        }
    }

    function requireLength(uint256 expected, uint256 actual) internal pure {
        if (actual != expected) revert IWhotErrors.WrongLength(expected, actual);
    }

    function requireEpoch(Table memory t, uint256 epoch) internal pure {
        if (epoch != t.epoch()) revert IWhotErrors.StaleEpoch(t.epoch(), epoch);
    }
}
