// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {ECDSA} from "@openzeppelin/contracts/utils/cryptography/ECDSA.sol";
import {IWhotErrors} from "../interfaces/IWhotErrors.sol";
import {IWhotEvents} from "../interfaces/IWhotEvents.sol";
import {Entrant} from "../types/Arguments.sol";
import {ConfigLibrary} from "../types/Config.sol";
import {EndReason, NicknameFault, Phase, Status} from "../types/Enums.sol";
import {Match, Player} from "../types/Match.sol";
import {Seat} from "../types/Seat.sol";
import {Settings} from "../types/Settings.sol";
import {NOBODY, Table} from "../types/Table.sol";
import {SECOND} from "../types/TimeControl.sol";
import {Cards} from "./Cards.sol";
import {Market} from "./Market.sol";
import {Nicknames} from "./Nicknames.sol";
import {Players} from "./Players.sol";
import {Rules} from "./Rules.sol";
import {Tables} from "./Tables.sol";
import {Timer} from "./Timer.sol";

/// @title Who sits at a table, up to its start
/// @dev A linked library.
library Lobby {
    function create(
        Match storage m,
        uint256 matchId,
        address sender,
        Settings calldata settings,
        Entrant calldata host,
        address watcher,
        address inviteKey
    ) external {
        m.config = ConfigLibrary.pack(settings, block.number);
        m.roster.watcher = watcher;
        m.roster.inviteKey = inviteKey;
        Table memory t = Tables.load(m, matchId);
        t.setTurnStartedAt(Timer.present());
        t.setRefillsLeft(t.config.refills());
        // The opening card is never the market's.
        t.setDeckSize(Cards.COUNT - 1);
        t.setWinner(NOBODY);
        emit IWhotEvents.MatchCreated(matchId, sender);
        _seat(m, t, sender, host);
    }

    /// @param inviteHash What the invite key of a private match must have signed.
    function join(
        Match storage m,
        uint256 matchId,
        address sender,
        Entrant calldata entrant,
        bytes32 inviteHash,
        bytes calldata invite
    ) external {
        Table memory t = _loadWaiting(m, matchId);
        _requireStranger(m, t, sender);
        if (t.seatCount() == t.config.maxPlayers()) revert IWhotErrors.MatchFull(t.seatCount());
        address inviteKey = m.roster.inviteKey;
        if (inviteKey != address(0)) {
            (address signer, , ) = ECDSA.tryRecoverCalldata(inviteHash, invite);
            if (signer != inviteKey) revert IWhotErrors.NotInvited(sender);
        }
        _seat(m, t, sender, entrant);
    }

    function leaveMatch(Match storage m, uint256 matchId, address sender) external {
        Table memory t = _loadWaiting(m, matchId);
        _unseat(m, t, Players.seatOf(m.roster, t, sender), false);
    }

    function remove(Match storage m, uint256 matchId, address sender, address wallet) external {
        Table memory t = _loadWaiting(m, matchId);
        if (Players.seatOf(m.roster, t, sender) != 0) revert IWhotErrors.OnlyHostCanRemove();
        // Zero would find a seat that has no seat key.
        if (wallet == address(0)) revert IWhotErrors.NotSeated(wallet);
        _unseat(m, t, Players.seatOf(m.roster, t, wallet), true);
    }

    function setSeatKey(Match storage m, uint256 matchId, address sender, address seatKey) external {
        Table memory t = Tables.load(m, matchId);
        if (t.hasStatus(Status.Finished)) revert IWhotErrors.MatchNotInProgress(t.status());
        uint256 seat = Players.seatOf(m.roster, t, sender);
        Player storage player = m.roster.players[seat];
        if (sender != player.wallet) revert IWhotErrors.OnlyWalletCanReplaceKey(player.wallet);
        _requireStranger(m, t, seatKey);
        player.seatKey = seatKey;
        Timer.wake(t, seat);
        _publish(m, t);
    }

    function start(Match storage m, uint256 matchId, address sender) external {
        Table memory t = _loadWaiting(m, matchId);
        uint256 count = t.seatCount();
        if (Players.seatOf(m.roster, t, sender) != 0 && count < t.config.maxPlayers()) {
            revert IWhotErrors.OnlyHostCanStart(count, t.config.maxPlayers());
        }
        if (count < 2) revert IWhotErrors.NotEnoughPlayers(count);

        t.setStatus(Status.InProgress);
        for (uint256 seat; seat < count; ++seat) Market.owe(t, seat, t.config.handSize());
        t.setEpoch(1);
        Timer.run(t, Phase.Shuffling, 0);
        emit IWhotEvents.MatchStarted(matchId);
        Tables.publish(m, t);
    }

    function _seat(Match storage m, Table memory t, address wallet, Entrant calldata entrant) private {
        _requireStranger(m, t, entrant.seatKey);
        bytes32 nickname = Nicknames.toWord(entrant.nickname);
        uint256 seat = t.seatCount();
        for (uint256 other; other < seat; ++other) {
            if (m.roster.players[other].nickname == nickname) revert IWhotErrors.InvalidNickname(NicknameFault.Taken);
        }
        m.roster.players[seat] = Player(wallet, entrant.salt, entrant.seatKey, nickname);
        _setSeats(t, seat + 1);
        emit IWhotEvents.PlayerJoined(t.id, wallet, uint8(seat), entrant.nickname);
        _publish(m, t);
    }

    function _unseat(Match storage m, Table memory t, uint256 seat, bool removed) private {
        Player[6] storage players = m.roster.players;
        emit IWhotEvents.PlayerUnseated(
            t.id,
            players[seat].wallet,
            uint8(seat),
            Players.nickname(m.roster, seat),
            removed
        );
        uint256 count = t.seatCount() - 1;
        for (; seat < count; ++seat) players[seat] = players[seat + 1];
        delete players[count];
        _setSeats(t, count);
        if (count == 0) Rules.end(t, NOBODY, EndReason.Abandoned);
        _publish(m, t);
    }

    /// @dev Before the start all seats are alike.
    function _setSeats(Table memory t, uint256 count) private pure {
        Seat fresh = Seat.wrap(0).withBank(t.config.bankSeconds() * SECOND).withAwayLeft(
            t.config.awaySeconds() * SECOND
        );
        (t.seats01, t.seats23, t.seats45) = (0, 0, 0);
        for (uint256 seat; seat < count; ++seat) t.setSeat(seat, fresh);
        t.setSeatCount(count);
        t.setActive((1 << count) - 1);
    }

    function _publish(Match storage m, Table memory t) private {
        emit IWhotEvents.RosterChanged(t.id, Players.toView(m.roster, t.seatCount()));
        Tables.publish(m, t);
    }

    function _loadWaiting(Match storage m, uint256 matchId) private view returns (Table memory t) {
        t = Tables.load(m, matchId);
        if (!t.hasStatus(Status.Waiting)) revert IWhotErrors.MatchAlreadyStarted(t.status());
    }

    /// @dev An address that stood for two seats would let one player turn another's operations against them.
    function _requireStranger(Match storage m, Table memory t, address account) private view {
        if (account == address(0)) return;
        uint256 seat = Players.find(m.roster, t, account);
        if (seat != NOBODY) revert IWhotErrors.PlayerAlreadyJoined(account, seat);
    }
}
