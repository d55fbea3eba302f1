// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IWhotEvents} from "../interfaces/IWhotEvents.sol";
import {EndReason, OutReason, Phase, Status} from "../types/Enums.sol";
import {Match} from "../types/Match.sol";
import {Point} from "../types/Point.sol";
import {DleqProof} from "../types/Proofs.sol";
import {NOBODY, Table} from "../types/Table.sol";
import {Exits} from "./Exits.sol";
import {Flow} from "./Flow.sol";
import {Hands} from "./Hands.sol";
import {Players} from "./Players.sol";
import {Rules} from "./Rules.sol";
import {Tables} from "./Tables.sol";

/// @title The ways a seat's game ends other than by its last card, and the way back
/// @dev A linked library: each of these happens a few times a match at most.
library Endings {
    function leaveMatch(Match storage m, uint256 matchId, address sender) external {
        Table memory t = Tables.load(m, matchId);
        uint256 seat = Flow.begin(m, t, sender);
        Exits.putOut(t, seat, OutReason.Left);
        _commit(m, t);
    }

    function rejoin(Match storage m, uint256 matchId, address sender) external {
        Table memory t = Tables.load(m, matchId);
        Flow.requireInProgress(t);
        Exits.rejoin(t, Players.seatOf(m.roster, t, sender));
        Flow.commit(m, t);
    }

    /// @notice Enforces a deadline that has passed and carries no turn penalty: a lobby's, a duty's, a bank's, or the
    /// turn limit once too often.
    function expire(Match storage m, uint256 matchId, bool flagged) external {
        Table memory t = Tables.load(m, matchId);
        uint256 seat = t.onClock();
        if (t.hasStatus(Status.Waiting)) {
            Rules.end(t, NOBODY, EndReason.Abandoned);
        } else if (flagged || !t.inPhase(Phase.Turn)) {
            Exits.putOut(t, seat, flagged ? OutReason.Time : OutReason.Absent);
        } else {
            t.setSeat(seat, t.seat(seat).withTimeouts(t.config.maxTimeouts()));
            emit IWhotEvents.TurnTimeout(matchId, uint8(seat), Players.nickname(m.roster, seat), false);
            Exits.putOut(t, seat, OutReason.Timeouts);
        }
        _commit(m, t);
    }

    function reveal(
        Match storage m,
        uint256 matchId,
        address sender,
        Point calldata key,
        uint8[] calldata cards,
        Point[] calldata points,
        DleqProof calldata proof
    ) external {
        Table memory t = Tables.load(m, matchId);
        uint256 seat = Flow.begin(m, t, sender);
        Hands.reveal(m.deal, t, seat, key, cards, points, proof);
        _commit(m, t);
    }

    /// @dev A reveal or an exit may be the last thing that a count was waiting for.
    function _commit(Match storage m, Table memory t) private {
        Exits.endCountIfRevealed(t);
        Flow.commit(m, t);
    }
}
