// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IWhotErrors} from "../interfaces/IWhotErrors.sol";
import {Point} from "../types/Point.sol";
import {DleqProof, ProofKind} from "../types/Proofs.sol";
import {Curve} from "./Curve.sol";
import {Transcript} from "./Transcript.sol";

/// @title Proofs that one secret scalar k links several pairs of points (Chaum-Pedersen)
/// @notice A malformed point, scalar or length reverts with its named error. A wrong proof returns false.
library Dleq {
    /// @notice Whether key = k·G and image = k·base. It accepts what `verifyBatch` does for G and that one pair.
    function verifyOne(
        bytes32 context,
        ProofKind kind,
        Point calldata key,
        Point memory base,
        Point memory image,
        DleqProof calldata proof
    ) internal view returns (bool) {
        Curve.check(key.x, key.y);
        Curve.check(base.x, base.y);
        Curve.check(image.x, image.y);
        return _verify(context, kind, Curve.generator(), key, 0, base, image, proof);
    }

    /// @notice Whether to = k·from and images[i] = k·bases[i] for every i. There may be no pairs at all.
    /// @dev The pairs are folded into one by the powers of a weight that hashes them all. A wrong pair survives that
    /// only if the weight is a root of a polynomial fixed before it.
    function verifyBatch(
        bytes32 context,
        ProofKind kind,
        Point memory from,
        Point memory to,
        Point[] memory bases,
        Point[] memory images,
        DleqProof calldata proof
    ) internal view returns (bool) {
        if (images.length != bases.length) revert IWhotErrors.WrongLength(bases.length, images.length);
        Curve.check(from.x, from.y);
        Curve.check(to.x, to.y);
        bytes32 batch;
        if (bases.length != 1) {
            batch = keccak256(abi.encode(context, kind, from, to));
            for (uint256 i; i < bases.length; ++i) batch = keccak256(abi.encode(batch, bases[i], images[i]));
        }
        uint256 weight = Transcript.challenge(batch);
        return _verify(context, kind, from, to, batch, _fold(bases, weight), _fold(images, weight), proof);
    }

    /// @dev Checks the points and sums them by Horner's rule, so that a single point costs no multiplication.
    function _fold(Point[] memory points, uint256 weight) private view returns (Point memory sum) {
        for (uint256 i; i < points.length; ++i) {
            Point memory point = points[i];
            (uint256 x, uint256 y) = (point.x, point.y);
            Curve.check(x, y);
            if (i != 0) (x, y) = Curve.mulAdd(weight, sum.x, sum.y, x, y);
            (sum.x, sum.y) = (x, y);
        }
    }

    /// @dev Recovers the prover's two masks from the response, and sees whether they hash to the challenge.
    function _verify(
        bytes32 context,
        ProofKind kind,
        Point memory from,
        Point memory to,
        bytes32 batch,
        Point memory base,
        Point memory image,
        DleqProof calldata proof
    ) private view returns (bool) {
        (uint256 challenge, uint256 response) = (proof.challenge, proof.response);
        if (challenge == 0) revert IWhotErrors.InvalidScalar(0);
        Curve.checkScalar(challenge);
        Curve.checkScalar(response);
        (uint256 ux, uint256 uy) = Curve.combine(response, from.x, from.y, challenge, to.x, to.y);
        (uint256 vx, uint256 vy) = Curve.combine(response, base.x, base.y, challenge, image.x, image.y);
        bytes32 digest = keccak256(abi.encode(context, kind, from, to, batch, base, image, ux, uy, vx, vy));
        // Only the identity has y = 0, and a mask that is the identity hides nothing.
        return uy != 0 && Transcript.challenge(digest) == challenge;
    }
}
