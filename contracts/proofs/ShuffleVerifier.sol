// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IWhotErrors} from "../interfaces/IWhotErrors.sol";
import {Point} from "../types/Point.sol";
import {ProofKind, ShuffleProof} from "../types/Proofs.sol";
import {Curve} from "./Curve.sol";
import {GeneratorTable} from "./GeneratorTable.sol";
import {Transcript} from "./Transcript.sol";

/// @title Bayer and Groth's shuffle argument, with a single row
/// @notice Checks that output[j] = k·input[π(j)] for a permutation π, and that key = k·G. The letters are those of
/// docs/dealing.md.
library ShuffleVerifier {
    /// @dev In the order drawn. `w` folds the three commitment checks into one, so it hashes every response too.
    struct Challenges {
        uint256 x;
        uint256 y;
        uint256 z;
        uint256 e;
        uint256 w;
    }

    uint256 private constant MIN_CARDS = 2;
    uint256 private constant MAX_CARDS = GeneratorTable.COUNT - 1;
    uint256 private constant Q = Curve.ORDER;

    /// @notice A malformed point, scalar or length reverts with its named error. A wrong proof returns false.
    function verify(
        bytes32 context,
        Point calldata key,
        Point[] calldata input,
        Point[] calldata output,
        ShuffleProof calldata proof
    ) internal view returns (bool) {
        _checkLengths(input.length, output.length, proof);
        bytes memory packedInput = Curve.pack(input);
        bytes memory packedOutput = Curve.pack(output);
        Curve.check(key.x, key.y);
        Curve.checkAll(packedInput);
        Curve.checkAll(packedOutput);

        bytes32 statement = keccak256(
            abi.encode(context, ProofKind.Shuffle, input.length, key, keccak256(packedInput), keccak256(packedOutput))
        );
        Challenges memory c = _readProof(statement, proof);
        (uint256[] memory inputWeights, uint256 product) = _publicSide(input.length, c, proof.key);
        return
            _commitmentsOpen(c, product, proof) &&
            _keyHolds(key, c.e, proof) &&
            _decksAgree(packedInput, inputWeights, packedOutput, proof);
    }

    function _checkLengths(uint256 n, uint256 outputs, ShuffleProof calldata proof) private pure {
        if (n < MIN_CARDS) revert IWhotErrors.WrongLength(MIN_CARDS, n);
        if (n > MAX_CARDS) revert IWhotErrors.WrongLength(MAX_CARDS, n);
        if (outputs != n) revert IWhotErrors.WrongLength(n, outputs);
        if (proof.factors.length != n) revert IWhotErrors.WrongLength(n, proof.factors.length);
        if (proof.products.length != n - 2) revert IWhotErrors.WrongLength(n - 2, proof.products.length);
        if (proof.powers.length != n) revert IWhotErrors.WrongLength(n, proof.powers.length);
    }

    /// @dev Checks the form of each of the prover's messages and hashes it onto all that came before.
    function _readProof(bytes32 digest, ShuffleProof calldata proof) private pure returns (Challenges memory c) {
        digest = _absorb(digest, abi.encode(proof.permutationCommitment));
        c.x = Transcript.challenge(digest);
        digest = _absorb(digest, abi.encode(proof.powersCommitment));
        c.y = Transcript.challenge(digest);
        digest = _absorb(digest, "");
        c.z = Transcript.challenge(digest);
        digest = _absorb(
            digest,
            abi.encode(
                proof.factorMasksCommitment,
                proof.constantTermsCommitment,
                proof.linearTermsCommitment,
                proof.powerMasksCommitment,
                proof.deckMask,
                proof.keyMask
            )
        );
        c.e = Transcript.challenge(digest);

        bytes memory responses = abi.encodePacked(
            proof.factors,
            proof.products,
            proof.powers,
            proof.factorsBlinder,
            proof.productsBlinder,
            proof.powersBlinder,
            proof.key
        );
        Curve.checkScalars(responses);
        c.w = Transcript.challenge(keccak256(abi.encode(digest, keccak256(responses))));
    }

    function _absorb(bytes32 digest, bytes memory points) private pure returns (bytes32) {
        Curve.checkAll(points);
        return keccak256(bytes.concat(digest, points));
    }

    /// @return weights The masked key times xⁱ, for each point of the input.
    /// @return product ∏ (y·i + xⁱ − z), which the committed factors must multiply to.
    function _publicSide(
        uint256 n,
        Challenges memory c,
        uint256 maskedKey
    ) private pure returns (uint256[] memory weights, uint256 product) {
        weights = new uint256[](n);
        product = 1;
        (uint256 x, uint256 y, uint256 power) = (c.x, c.y, 1);
        unchecked {
            // `linear` is y·i − z. Like `power` it is at most Q, so their sum fits a word.
            uint256 linear = Q - c.z;
            for (uint256 i; i < n; ++i) {
                weights[i] = mulmod(maskedKey, power, Q);
                product = mulmod(product, linear + power, Q);
                power = mulmod(power, x, Q);
                linear = addmod(linear, y, Q);
            }
        }
    }

    /// @dev The sum of these three equations, weighted 1, w and w², with com(v; r) = r·H + Σ v[j]·G[j]:
    ///   e·(y·A + B) + D = com(factors + e·z; factorsBlinder)
    ///   e·F + E         = com(e·products[j + 1] − products[j]·factors[j + 1]; productsBlinder)
    ///   e·B + M         = com(powers; powersBlinder)
    function _commitmentsOpen(
        Challenges memory c,
        uint256 product,
        ShuffleProof calldata proof
    ) private view returns (bool) {
        uint256 ww = mulmod(c.w, c.w, Q);
        uint256[] memory weights = new uint256[](5);
        weights[0] = mulmod(c.e, c.y, Q);
        weights[1] = mulmod(c.e, ww + 1, Q);
        weights[2] = c.w;
        weights[3] = mulmod(c.e, c.w, Q);
        weights[4] = ww;
        bytes memory commitments = abi.encode(
            proof.permutationCommitment,
            proof.powersCommitment,
            proof.constantTermsCommitment,
            proof.linearTermsCommitment,
            proof.powerMasksCommitment
        );
        Point memory committed = Curve.weightedSum(proof.factorMasksCommitment, commitments, weights);
        Point memory opened = Curve.weightedSum(Point(0, 0), GeneratorTable.POINTS, _openings(c, product, proof));
        return Curve.hash(committed) == Curve.hash(opened);
    }

    /// @dev The weight of each generator on the right of the folded equation, H first. The running products start at
    /// the first factor and end at e·product: the verifier fills in both, which is how it checks them.
    function _openings(
        Challenges memory c,
        uint256 product,
        ShuffleProof calldata proof
    ) private pure returns (uint256[] memory weights) {
        (uint256[] calldata factors, uint256[] calldata products, uint256[] calldata powers) = (
            proof.factors,
            proof.products,
            proof.powers
        );
        (uint256 e, uint256 w) = (c.e, c.w);
        uint256 ez = mulmod(e, c.z, Q);
        // Every term is at most Q, and five of those fit a word.
        unchecked {
            weights = new uint256[](factors.length + 1);
            weights[0] = addmod(
                proof.factorsBlinder,
                mulmod(w, proof.productsBlinder + mulmod(w, proof.powersBlinder, Q), Q),
                Q
            );
            uint256 factor = factors[0];
            uint256 running = factor;
            for (uint256 j; j < powers.length; ++j) {
                uint256 own = factor + ez;
                uint256 step;
                if (j + 1 < factors.length) {
                    factor = factors[j + 1];
                    step = Q - mulmod(running, factor, Q);
                    running = j < products.length ? products[j] : mulmod(e, product, Q);
                    step += mulmod(e, running, Q);
                }
                weights[j + 1] = addmod(own, mulmod(w, step + mulmod(w, powers[j], Q), Q), Q);
            }
        }
    }

    /// @dev maskedKey·G − e·K = U.
    function _keyHolds(Point calldata key, uint256 e, ShuffleProof calldata proof) private view returns (bool) {
        (uint256 x, uint256 y) = Curve.combine(proof.key, Curve.GENERATOR_X, Curve.GENERATOR_Y, Q - e, key.x, key.y);
        return Curve.hash(Point(x, y)) == Curve.hash(proof.keyMask);
    }

    /// @dev Σ powers[j]·output[j] = T + maskedKey·Σ xⁱ·input[i].
    function _decksAgree(
        bytes memory input,
        uint256[] memory inputWeights,
        bytes memory output,
        ShuffleProof calldata proof
    ) private view returns (bool) {
        Point memory shuffled = Curve.weightedSum(Point(0, 0), output, proof.powers);
        return Curve.hash(shuffled) == Curve.hash(Curve.weightedSum(proof.deckMask, input, inputWeights));
    }
}
