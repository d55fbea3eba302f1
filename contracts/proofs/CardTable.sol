// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

// Written by `npx tsx scripts/proofs/tables.ts`. Do not edit.

/// @title The cards' points, hashed to the curve from the tag "whot-on-chain/v1/card"
library CardTable {
    uint256 internal constant COUNT = 54;
    /// @notice The hash of all the points, packed in deck order.
    bytes32 internal constant DECK_HASH = 0x2a25dff5e41ad61b376b33e54b09358bf35128a15bc2c9ee8964fdfbb26ebd50;
    /// @notice For each card, the first attempt whose hash is an x of the curve: four bits each, card 0 lowest.
    uint256 internal constant ATTEMPTS = 0x0000000000201200042010000000240000041240152021400031112113002212;

    /// @notice A card's y. A binary search costs a sixth of loading a table into memory.
    // solhint-disable-next-line function-max-lines
    function y(uint256 card) internal pure returns (uint256) {
        if (card < 27) {
            if (card < 13) {
                if (card < 6) {
                    if (card < 3) {
                        if (card < 1) {
                            return 0x05305fa3bed01abd46a8e431e8c655c6bbc5fba6c8e32cf27a66d7bf35a4812a;
                        }
                        if (card < 2) {
                            return 0x1d01fa999f90c6af77772af76df4cb5f99e003a242184d2f33c9f80d5c184858;
                        }
                        return 0x1c033b95a8f966eb06d20ffa431cd504dae8b1d99daf999546f03dd286694c36;
                    }
                    if (card < 4) {
                        return 0x263fbf4b8d9f0a63ee4e95600d5c7722ec86c931dd66f943b7c46df41ff81b68;
                    }
                    if (card < 5) {
                        return 0x1fd401135a592829109952dfe8469c751a8156eb2974556dcf5c5bd1325b62fa;
                    }
                    return 0x20fe0289e36e69b9f24cee4f0f7cb4f51a9cea5d62ef3692cd9c0e55a34c7100;
                }
                if (card < 9) {
                    if (card < 7) {
                        return 0x1fb4c566ab7660fedae3139fcaa9f1f972c808a2644e3a1f2f2c66d172b6a76e;
                    }
                    if (card < 8) {
                        return 0x2edf31a9d4c308253a0083881e709c58b10e2efd83af65da221e85adf86aa996;
                    }
                    return 0x0b393dcad24c13708b482f468a77ec7e7a5d996a7652b23aebaae84da0814ca8;
                }
                if (card < 11) {
                    if (card < 10) {
                        return 0x2d3cf724e57b00f10215d1371167cf2b87812351782e1e1a14978801a6d9b62c;
                    }
                    return 0x09afe5150c0476fbd3e10420057bd0f7e167db4d83590ebf6b35b024fcf5f128;
                }
                if (card < 12) {
                    return 0x1e6ca05bbad7e4b34a2f95c8dd03c31c84a7eab28b17b01bb43917ca848ecfe0;
                }
                return 0x07dbb26305970a05f95f1af63db564bbefc54976a3ba6b4d81528f30f7a9191c;
            }
            if (card < 20) {
                if (card < 16) {
                    if (card < 14) {
                        return 0x22ab7c9e48118a6914120d0f86343c5d9aacdec3e33ce013ab65e76a0baa70ce;
                    }
                    if (card < 15) {
                        return 0x2357c03adad43b9a27d49a6c90a4cc48d156581655aaae92b17f7c9c8072a252;
                    }
                    return 0x008f88290365108b2ef53e98eca92aabd27b32a2cf89d959b2cf770392d1b6f4;
                }
                if (card < 18) {
                    if (card < 17) {
                        return 0x0c7c896f6def52f3c782e324bfe4f1a74f0e896613c762ac6c29f9d1d53c891a;
                    }
                    return 0x199e74d8807659cbff14292683fb75fee30913eaddf80ecb573f31ff02734fe0;
                }
                if (card < 19) {
                    return 0x2de851a407f30ead470da8a2d9c8f196c6cbcffcde334f332df869d13af08c00;
                }
                return 0x1effa929886291b1ce875678049ee5db8592b5810c74800c148b945b0b1f939a;
            }
            if (card < 23) {
                if (card < 21) {
                    return 0x2c62904b6baaa122d21819734daaa10b86dd2eea403a26036134e0f15eeb062e;
                }
                if (card < 22) {
                    return 0x2894d625556fd952041a951018372a98950d90184c75d19f52cf8c3858478f60;
                }
                return 0x23b42eb9c4b78185e34a39c1db2af761c8355eeb28620ef3f564194399fd3e4a;
            }
            if (card < 25) {
                if (card < 24) {
                    return 0x157f9b60ec59b001a94c4e526ff62c536f8e5b31804eb7e456bab3e8e30e41ee;
                }
                return 0x13771c4b072ed377f3ea70122bced1afe783e8f069f017004649ac875d00cf6e;
            }
            if (card < 26) {
                return 0x0b736002405b26a8dec457c29b752651c1b034be0f3fdb0d11dcd51e1e8df998;
            }
            return 0x2d05804876d22076d0ca9f6c8b22c9849995ba92217d45f3a391799ba41febc6;
        }
        if (card < 40) {
            if (card < 33) {
                if (card < 30) {
                    if (card < 28) {
                        return 0x28cd3a7a2f26ba4832e31044f3ac2f5eb60bb274519406fb4a5797ae7f2f9b16;
                    }
                    if (card < 29) {
                        return 0x18e2cbe7bdf6f466e1e621298e3b08018acca5e1e32798c818ce455b704bb3a6;
                    }
                    return 0x256fd7b8a52a0cda59350a7d6c0d5df6e527d0ae138a097da794655652c961ca;
                }
                if (card < 31) {
                    return 0x0d1dfb32e670e8007c76e94ea421d5a8805a428b8d76f93186861b746c8a98e0;
                }
                if (card < 32) {
                    return 0x14bd74e0543e0def89be205677931667d28f67538519edb4eef6f5b67a2f5978;
                }
                return 0x30148e0f9dafb386b6e4e477baab26bd2cab4af86ba47b6ce06b3dcf211dccfc;
            }
            if (card < 36) {
                if (card < 34) {
                    return 0x2fa20cc218e1aa1f984aba2e231ade8bb3808fbcb0f5cc53b2b83dba61817898;
                }
                if (card < 35) {
                    return 0x0d34fafc2e4fc2ab591ea4c616a4a48e6fa15688608945cafae069c3255e69da;
                }
                return 0x192633a45db9a740a21f784c5df4ecffacdac89c96963691d13f073ac0195ebc;
            }
            if (card < 38) {
                if (card < 37) {
                    return 0x02361cab3ed62e502b07cbdfd1fb2808619888648bc1af75adf90d475e7045c2;
                }
                return 0x2fd7abdbd4d3c9c940e5a48437fd9bfbb9f7daaf3f3104302c54bfc11a511078;
            }
            if (card < 39) {
                return 0x104c3622dc4eb042e094133b9c33c1a68995172febb00723ee56e02e45b824fa;
            }
            return 0x1fb3c77cd2d76432977cff2a3e3c9856299d51af1082ae554906dbe65a33114c;
        }
        if (card < 47) {
            if (card < 43) {
                if (card < 41) {
                    return 0x19db4420fd3b30f95479e7090147b60706a4ca21d02708bc44587931eaabf846;
                }
                if (card < 42) {
                    return 0x28237cff797c312bbaf41f584ddc88d4d0b131e46a123fe1e267eaade72e7968;
                }
                return 0x09591fc031f820371320fd34ec7a873644375b17e412ae7ca7dfa33c432e0928;
            }
            if (card < 45) {
                if (card < 44) {
                    return 0x1f531f5996899008db8c1ff4f3ad3a65bf64a457da358b6c530e3c454f3f494a;
                }
                return 0x12f2b6cb1acf70b233ed609f77e1f3de58afb166d9ba97e545bf37335f9e22ae;
            }
            if (card < 46) {
                return 0x08d75094e9c5bd2027f4246a3504abef2d61ddccc69644fb7eb20805222c169c;
            }
            return 0x0f481719ad43d7eef5191d0ddbcf32f713c5510dcc0a2a979861ba33fdb60bba;
        }
        if (card < 50) {
            if (card < 48) {
                return 0x1bfa2354fb9a4396acc42eea13f90b456457bad5daaa18d2afa081d7b8901f86;
            }
            if (card < 49) {
                return 0x25687c95345fd1440fcc1a9191dcb223df0a669c0b7d91091cca2cb886488fe0;
            }
            return 0x167a94e64819afc1b9e80c34375371b923eb541d753e01dfb3b168f145751998;
        }
        if (card < 52) {
            if (card < 51) {
                return 0x0c6ab67d1c7982ff4c3a37106b85bb20b9b48616b5b5e182bda8e5c5da29e692;
            }
            return 0x1ff7f83f286413492b68d51890b30f1494c0dee2aa482f2f10b3ae1da697d294;
        }
        if (card < 53) {
            return 0x0549e556ad49ccb822287597c16d79e9a75fdbf29e3a2a521f6a55b5c8a9f760;
        }
        return 0x1f56d1f6c7ef6d12fb7bde15e303358ae3a9ae1049efbd091c952702973feac0;
    }
}
