// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Cards} from "../../contracts/libraries/Cards.sol";
import {Clock} from "../../contracts/libraries/Clock.sol";
import {Nicknames} from "../../contracts/libraries/Nicknames.sol";
import {Shape} from "../../contracts/types/Enums.sol";
import {TimeControl} from "../../contracts/types/TimeControl.sol";

/// @notice Exposes the pure libraries of the game.
contract RulesHarness {
    function card(uint256 id) external pure returns (Shape shape, uint256 number, uint256 score) {
        return (Cards.shape(id), Cards.number(id), Cards.score(id));
    }

    function playable(uint256 top, Shape demand) external pure returns (bool[54] memory cards) {
        for (uint256 id; id < Cards.COUNT; ++id) cards[id] = Cards.matches(id, top, demand);
    }

    struct Run {
        TimeControl control;
        bool isTurn;
        uint256 startedAt;
        uint256 bank;
        uint256 time;
        bool moved;
    }

    struct Outcome {
        uint256 deadline;
        bool flagged;
        uint256 bank;
    }

    function clocks(Run[] calldata runs) external pure returns (Outcome[] memory outcomes) {
        outcomes = new Outcome[](runs.length);
        for (uint256 i; i < runs.length; ++i) {
            Run memory r = runs[i];
            (outcomes[i].deadline, outcomes[i].flagged) = Clock.deadline(r.control, r.isTurn, r.startedAt, r.bank);
            outcomes[i].bank = Clock.bankAfter(r.control, r.isTurn, r.startedAt, r.bank, r.time, r.moved);
        }
    }

    function nickname(bytes calldata text) external pure returns (bytes memory) {
        return bytes(Nicknames.toString(Nicknames.toWord(string(text))));
    }
}
