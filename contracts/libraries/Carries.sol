// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IWhotErrors} from "../interfaces/IWhotErrors.sol";
import {Curve} from "../proofs/Curve.sol";
import {Dleq} from "../proofs/Dleq.sol";
import {Carry} from "../types/Arguments.sol";
import {Deal} from "../types/Match.sol";
import {Point} from "../types/Point.sol";
import {ProofKind} from "../types/Proofs.sol";
import {Table} from "../types/Table.sol";
import {Hands} from "./Hands.sol";

/// @title How hands survive an epoch unseen
/// @dev A copy of each hand point travels with the deck and takes on every seat's new key, so that it ends equal to the
/// deck's point for the same card.
library Carries {
    /// @notice An epoch's first copies are the stored hand points, by seat and then by slot.
    function requireStoredHands(Deal storage d, Table memory t, Point[] calldata copies) internal view {
        Hands.requireLength(_heldBefore(t, t.seatCount()), copies.length);
        uint256 start;
        for (uint256 seat; seat < t.seatCount(); ++seat) {
            uint256 end = start + _held(t, seat);
            Hands.requirePoints(d, t.seat(seat).hand(), copies[start:end]);
            start = end;
        }
    }

    /// @notice Checks one seat's carry and re-keys its hand. `c.copiesIn` must already have been checked.
    function carry(
        Deal storage d,
        Table memory t,
        uint256 seat,
        bytes32 context,
        Point calldata key,
        Carry calldata c
    ) internal {
        uint256 start = _heldBefore(t, seat);
        uint256 end = start + _held(t, seat);
        Hands.requireLength(c.copiesIn.length, c.copiesOut.length);
        Hands.requireLength(end - start, c.handIn.length);
        Hands.requireLength(end - start, c.handOut.length);

        if (c.copiesIn.length > end - start) {
            Point[] memory bases = _join(c.copiesIn[:start], c.copiesIn[end:]);
            Point[] memory images = _join(c.copiesOut[:start], c.copiesOut[end:]);
            if (!Dleq.verifyBatch(context, ProofKind.Carry, Curve.generator(), key, bases, images, c.othersProof)) {
                revert IWhotErrors.InvalidCarry();
            }
        }
        if (end > start) {
            Hands.requireKey(d, seat, c.oldKey);
            Hands.requirePoints(d, t.seat(seat).hand(), c.handIn);
            Point[] memory bases = _join(c.copiesIn[start:end], c.handIn);
            Point[] memory images = _join(c.copiesOut[start:end], c.handOut);
            if (!Dleq.verifyBatch(context, ProofKind.Rekey, c.oldKey, key, bases, images, c.ownProof)) {
                revert IWhotErrors.InvalidCarry();
            }
            _storeHand(d, t.seat(seat).hand(), c.handOut);
        }
    }

    /// @return struck A bit for each place of the final deck that is a held card.
    /// @dev The proofs leave each copy equal to exactly one point of the deck. Two points of a deck never share an `x`:
    /// one would be the other's negative, a known relation between two cards.
    function strike(Point[] calldata deck, Point[] calldata copies) internal pure returns (uint256 struck) {
        for (uint256 i; i < copies.length; ++i) {
            uint256 x = copies[i].x;
            uint256 place;
            while (deck[place].x != x) ++place;
            struck |= 1 << place;
        }
    }

    function _storeHand(Deal storage d, uint256 hand, Point[] calldata points) private {
        uint256 i;
        for (uint256 slot; hand >> slot != 0; ++slot) {
            if ((hand >> slot) & 1 == 1) d.held[slot] = Curve.hash(points[i++]);
        }
    }

    function _held(Table memory t, uint256 seat) private pure returns (uint256) {
        return t.seat(seat).cardCount() - t.seat(seat).sealedCount();
    }

    function _heldBefore(Table memory t, uint256 seat) private pure returns (uint256 count) {
        for (uint256 other; other < seat; ++other) count += _held(t, other);
    }

    function _join(Point[] calldata head, Point[] calldata tail) private pure returns (Point[] memory points) {
        points = new Point[](head.length + tail.length);
        for (uint256 i; i < head.length; ++i) points[i] = head[i];
        for (uint256 i; i < tail.length; ++i) points[head.length + i] = tail[i];
    }
}
