// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {EIP712} from "@openzeppelin/contracts/utils/cryptography/EIP712.sol";
import {IWhot} from "./interfaces/IWhot.sol";
import {Agreements} from "./libraries/Agreements.sol";
import {Endings} from "./libraries/Endings.sol";
import {Epochs} from "./libraries/Epochs.sol";
import {Flow} from "./libraries/Flow.sol";
import {Hands} from "./libraries/Hands.sol";
import {Lobby} from "./libraries/Lobby.sol";
import {Players} from "./libraries/Players.sol";
import {Rules} from "./libraries/Rules.sol";
import {Tables} from "./libraries/Tables.sol";
import {Timer} from "./libraries/Timer.sol";
import {Unlocks} from "./libraries/Unlocks.sol";
import {SignedRequests} from "./SignedRequests.sol";
import {Entrant, HeldCard, Shuffle, Unlock} from "./types/Arguments.sol";
import {CalldataShuffle} from "./types/CalldataShuffle.sol";
import {Status} from "./types/Enums.sol";
import {Deal, Match} from "./types/Match.sol";
import {Point} from "./types/Point.sol";
import {DleqProof} from "./types/Proofs.sol";
import {Settings} from "./types/Settings.sol";
import {Table} from "./types/Table.sol";
import {SECOND} from "./types/TimeControl.sol";
import {RosterView} from "./types/Views.sol";

/// @title The entry contract, which alone has storage
/// @dev What happens on every turn runs here. The rest is in linked libraries, to keep each under the code size limit.
contract Whot is IWhot, SignedRequests {
    uint256 public constant VERSION = 1;
    /// @notice The usual turn limit. A match has its own in its settings.
    uint256 public constant TURN_TIMEOUT_MICROS = 180 * SECOND;
    /// @notice When the warning is due under the usual limit: at two thirds of it.
    uint256 public constant TURN_WARNING_MICROS = 120 * SECOND;

    bytes32 private constant INVITE_TYPEHASH = keccak256("Invite(uint256 matchId,address player)");

    uint256 public immutable FIRST_MATCH_ID;
    /// @notice No log of this contract is older, so an indexer may start here.
    uint256 public immutable DEPLOYED_BLOCK = block.number;
    uint256 public nextMatchId;
    mapping(uint256 matchId => Match) private _matches;

    /// @param firstMatchId 1 for a first deployment. A later one starts beyond the ids of those before it.
    constructor(uint256 firstMatchId) EIP712("Whot", "1") {
        FIRST_MATCH_ID = firstMatchId;
        nextMatchId = firstMatchId;
    }

    /// @inheritdoc IWhot
    function createMatch(
        Settings calldata settings,
        Entrant calldata host,
        address watcher,
        address inviteKey
    ) external returns (uint256 matchId) {
        matchId = nextMatchId++;
        Lobby.create(_matches[matchId], matchId, _sender(), settings, host, watcher, inviteKey);
    }

    /// @inheritdoc IWhot
    function joinMatch(uint256 matchId, Entrant calldata entrant, bytes calldata invite) external {
        bytes32 inviteHash = _hashTypedDataV4(keccak256(abi.encode(INVITE_TYPEHASH, matchId, _sender())));
        Lobby.join(_matches[matchId], matchId, _sender(), entrant, inviteHash, invite);
    }

    /// @inheritdoc IWhot
    function removeSeat(uint256 matchId, address wallet) external {
        Lobby.remove(_matches[matchId], matchId, _sender(), wallet);
    }

    /// @inheritdoc IWhot
    function setSeatKey(uint256 matchId, address seatKey) external {
        Lobby.setSeatKey(_matches[matchId], matchId, _sender(), seatKey);
    }

    /// @inheritdoc IWhot
    function startMatch(uint256 matchId) external {
        Lobby.start(_matches[matchId], matchId, _sender());
    }

    /// @inheritdoc IWhot
    function shuffle(uint256 matchId, uint256 epoch, Shuffle calldata step) external {
        Epochs.shuffle(_matches[matchId], matchId, _sender(), epoch, CalldataShuffle.toBytes(step));
    }

    /// @inheritdoc IWhot
    function unlock(
        uint256 matchId,
        uint256 epoch,
        Point calldata key,
        Unlock[] calldata cards,
        DleqProof calldata proof
    ) external {
        Unlocks.unlock(_matches[matchId], matchId, _sender(), epoch, key, cards, proof);
    }

    /// @inheritdoc IWhot
    function playCard(
        uint256 matchId,
        uint256 moveNumber,
        uint8 card,
        uint8 demand,
        bool lastCard,
        HeldCard calldata held
    ) external {
        Match storage m = _matches[matchId];
        Table memory t = Tables.load(m, matchId);
        uint256 seat = Flow.begin(m, t, _sender());
        Rules.requireMayMove(t, seat, moveNumber);
        Hands.requireHeld(m.deal, t, card, held);
        if (t.config.allowUndo()) m.beforeLastPlay[seat] = m.current;
        Rules.play(t, card, held.slot, demand, lastCard);
        Flow.commitMove(m, t, seat);
    }

    /// @inheritdoc IWhot
    function drawCard(uint256 matchId, uint256 moveNumber) external {
        Match storage m = _matches[matchId];
        Table memory t = Tables.load(m, matchId);
        uint256 seat = Flow.begin(m, t, _sender());
        Rules.requireMayMove(t, seat, moveNumber);
        Rules.draw(t);
        Flow.commitMove(m, t, seat);
    }

    /// @inheritdoc IWhot
    function reveal(
        uint256 matchId,
        Point calldata key,
        uint8[] calldata cards,
        Point[] calldata points,
        DleqProof calldata proof
    ) external {
        Endings.reveal(_matches[matchId], matchId, _sender(), key, cards, points, proof);
    }

    /// @inheritdoc IWhot
    function leaveMatch(uint256 matchId) external {
        Match storage m = _matches[matchId];
        if (Tables.load(m, matchId).hasStatus(Status.Waiting)) Lobby.leaveMatch(m, matchId, _sender());
        else Endings.leaveMatch(m, matchId, _sender());
    }

    /// @inheritdoc IWhot
    function rejoin(uint256 matchId) external {
        Endings.rejoin(_matches[matchId], matchId, _sender());
    }

    /// @inheritdoc IWhot
    function checkTimeout(uint256 matchId) external returns (bool enforced) {
        Match storage m = _matches[matchId];
        Table memory t = Tables.load(m, matchId);
        (uint256 deadline, bool flagged) = Timer.deadline(t);
        if (t.hasStatus(Status.Finished) || Timer.present() < deadline) return false;

        if (Rules.carriesPenalty(t, flagged)) {
            uint256 seat = t.turn();
            Rules.timeOut(t, Players.nickname(m.roster, seat));
            Flow.commitMove(m, t, seat);
        } else {
            Endings.expire(m, matchId, flagged);
        }
        return true;
    }

    /// @inheritdoc IWhot
    function propose(uint256 matchId, uint256 moveNumber, uint8 kind, uint32 pauseSeconds) external {
        Agreements.propose(_matches[matchId], matchId, _sender(), moveNumber, kind, pauseSeconds);
    }

    /// @inheritdoc IWhot
    function answer(uint256 matchId, uint256 proposalId, bool accept) external {
        Agreements.answer(_matches[matchId], matchId, _sender(), proposalId, accept);
    }

    /// @inheritdoc IWhot
    function reportAway(uint256 matchId, uint256 seat) external returns (bool changed) {
        return Agreements.reportAway(_matches[matchId], matchId, _sender(), seat);
    }

    /// @inheritdoc IWhot
    function reportBack(uint256 matchId, uint256 seat) external returns (bool changed) {
        return Agreements.reportBack(_matches[matchId], matchId, _sender(), seat);
    }

    /// @inheritdoc IWhot
    function getMatch(uint256 matchId) public view returns (uint256[7] memory state) {
        return Tables.words(Tables.load(_matches[matchId], matchId));
    }

    /// @inheritdoc IWhot
    function getRoster(uint256 matchId) external view returns (RosterView memory roster) {
        Match storage m = _matches[matchId];
        return Players.toView(m.roster, Tables.load(m, matchId).seatCount());
    }

    /// @inheritdoc IWhot
    function getDeal(uint256 matchId) external view returns (uint256[7] memory state, Deal memory deal) {
        return (getMatch(matchId), _matches[matchId].deal);
    }

    /// @dev A move names its move number, a shuffle its epoch, an unlock its epoch and points, and an answer its
    /// proposal. A match starts once, and a seat reveals and returns once.
    function _fitsOnce(bytes4 selector) internal pure override returns (bool) {
        return
            selector == IWhot.playCard.selector ||
            selector == IWhot.drawCard.selector ||
            selector == IWhot.unlock.selector ||
            selector == IWhot.shuffle.selector ||
            selector == IWhot.answer.selector ||
            selector == IWhot.startMatch.selector ||
            selector == IWhot.reveal.selector ||
            selector == IWhot.rejoin.selector;
    }
}
