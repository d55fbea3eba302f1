// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Bytes} from "@openzeppelin/contracts/utils/Bytes.sol";
import {IWhotErrors} from "../interfaces/IWhotErrors.sol";
import {NicknameFault} from "../types/Enums.sol";

/// @title A nickname in one word
library Nicknames {
    /// @dev Accepts 1 to 32 bytes of well-formed UTF-8 with no control character (C0, DEL or C1).
    function toWord(string calldata nickname) internal pure returns (bytes32 word) {
        uint256 length = bytes(nickname).length;
        if (length == 0 || length > 32) revert IWhotErrors.InvalidNickname(NicknameFault.Length);
        word = bytes32(bytes(nickname));
        for (uint256 i; i < length;) {
            uint256 size = _characterSize(word << (8 * i));
            if (size == 0) revert IWhotErrors.InvalidNickname(NicknameFault.Characters);
            i += size;
        }
    }

    function toString(bytes32 word) internal pure returns (string memory) {
        uint256 length;
        unchecked {
            for (uint256 step = 16; step != 0; step >>= 1) {
                if (word << (8 * (length + step)) != 0) length += step;
            }
            return string(Bytes.splice(abi.encodePacked(word), 0, length + 1));
        }
    }

    /// @return size The bytes of the character that `text` starts with, or 0 if that is malformed or a control.
    /// @dev The padding is zero, so a character that is cut short fails on its continuation bytes.
    function _characterSize(bytes32 text) private pure returns (uint256 size) {
        uint256 lead = uint8(text[0]);
        if (lead < 0x80) return lead >= 0x20 && lead != 0x7f ? 1 : 0;
        if (lead < 0xc0 || lead >= 0xf8) return 0;

        size = lead < 0xe0 ? 2 : (lead < 0xf0 ? 3 : 4);
        uint256 code = lead & (0x7f >> size);
        for (uint256 i = 1; i < size; ++i) {
            if (uint8(text[i]) & 0xc0 != 0x80) return 0;
            code = (code << 6) | (uint8(text[i]) & 0x3f);
        }
        // Below its least value a character is overlong or, in two bytes, a C1 control.
        uint256 least = size == 2 ? 0xa0 : (size == 3 ? 0x800 : 0x10000);
        bool surrogate = code >= 0xd800 && code <= 0xdfff;
        if (code < least || surrogate || code > 0x10ffff) return 0;
    }
}
