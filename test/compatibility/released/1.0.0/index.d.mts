import { Address, Hex, LocalAccount, WalletClient, Transport, Chain, Account, PublicClient, ContractFunctionName, ContractFunctionArgs } from 'viem';

/** What explains an error, by the names that the contract gives its values. Plain JSON. */
type ErrorValues = Readonly<Record<string, string | number | boolean | null>>;
/** The base of every error of this library. `message` is a sentence for the player. */
declare class WhotError extends Error {
    /** The contract's name for the error, or the service's or the library's for one of their own. */
    readonly code: string;
    readonly values: ErrorValues;
    constructor(
    /** The contract's name for the error, or the service's or the library's for one of their own. */
    code: string, message: string, values?: ErrorValues, options?: ErrorOptions);
}

declare const DRAW_REASONS: readonly ["MOVE", "TIMEOUT", "LAST_CARD_PENALTY", "GENERAL_MARKET", "SPECIAL_FINISH"];

/** The shapes that a Whot can demand, in deck order. */
declare const SHAPES: readonly ["circle", "triangle", "cross", "square", "star"];
type Shape = (typeof SHAPES)[number];
interface Card {
    /** The place in deck order, 0 to 53, by which the contract knows it. The five Whots have five ids. */
    readonly id: number;
    /** `circle-3`, or `whot`. */
    readonly name: string;
    readonly shape: Shape | "whot";
    readonly number: number;
    readonly score: number;
}
/** All 54 cards, in deck order. */
declare const DECK: readonly Card[];
/** Reads a card as people type it (`Circle 3`, `CIRCLE-3`, `circle3`, `whot 20`). `whot` gives the first Whot. */
declare function findCard(text: string): Card | undefined;

declare const unit: unique symbol;
/** Microseconds: a duration, or an instant since the Unix epoch. Exact in a `number` until the year 2255. */
type Micros = number & {
    readonly [unit]: "Micros";
};
/** Seconds, the unit of settings. A plain number fits, but `Micros` does not. */
type Seconds = number & {
    readonly [unit]?: "Seconds";
};

/** In the contract's order. */
declare const BANK_KINDS: readonly ["NONE", "STANDARD", "INCREMENT", "DELAY"];
type BankKind = (typeof BANK_KINDS)[number];
/** The house rules and time controls of a match, fixed when it is created. */
interface Settings {
    maxPlayers: number;
    handSize: number;
    pickThree: boolean;
    defendPicks: boolean;
    generalMarketReplay: boolean;
    finishOnSpecial: boolean;
    lastCardPenalty: number;
    refills: number;
    allowUndo: boolean;
    turnSeconds: Seconds;
    graceSeconds: Seconds;
    maxTimeouts: number;
    dutySeconds: Seconds;
    bank: BankKind;
    bankSeconds: Seconds;
    bonusSeconds: Seconds;
    awaySeconds: Seconds;
}
declare const DEFAULT_SETTINGS: Readonly<Settings>;

type MatchStatus = "WAITING" | "IN_PROGRESS" | "FINISHED";
type Phase = "SHUFFLING" | "UNLOCKING" | "TURN" | "REVEALING";
type OutReason = "LEFT" | "TIMEOUTS" | "TIME" | "ABSENT";
type EndReason = "WENT_OUT" | "LOWEST_COUNT" | "LAST_STANDING" | "ABANDONED";
type ProposalKind = "PAUSE" | "RESUME" | "UNDO";
type PauseKind = "AGREED" | "AWAY";
/** What everyone knows of one seat's game. Who sits there is in the roster. */
interface SeatState {
    /** Sealed and owed cards included; 0 once the seat is out. */
    cardCount: number;
    /** How many of those the seat cannot read yet. */
    sealedCount: number;
    /** As stored: without the clock that is running. 0 in a match without banks. */
    bank: Micros;
    /** What is left of the allowance for disconnect pauses, less a pause that is running. */
    awayLeft: Micros;
    /** Timeouts in a row, counted up to 15. */
    timeouts: number;
    out: OutReason | null;
    /** The cards it held when it went out; a return deals one more. */
    heldAtExit: number;
    /** Whether it has used its one return. */
    returned: boolean;
    /** The hand that it revealed for the count, in deck order. */
    hand: Card[] | null;
    total: number | null;
}
interface Proposal {
    id: number;
    kind: ProposalKind;
    seat: number;
    moveNumber: number;
    /** The length of a proposed pause. */
    seconds: Seconds | null;
    undoMoveCount: number | null;
    /** The seats that agree so far, the proposer included. */
    accepted: number[];
}
/** The whole public state of a game, as the contract's `getMatch` and `MatchUpdated` carry it. Plain JSON. */
interface TableState {
    settings: Settings;
    createdBlock: number;
    status: MatchStatus;
    /** Null unless in progress, like `onClock`, `turnStartedAt` and `deadline`. */
    phase: Phase | null;
    seats: SeatState[];
    currentPlayerIndex: number;
    onClock: number | null;
    /** Changes whenever a clock starts, and not with a pause. */
    clockId: number;
    turnStartedAt: Micros | null;
    deadline: Micros | null;
    /** When `checkTimeout` may close a lobby that has not started. */
    expiresAt: Micros | null;
    /** The end of a pause, which may have passed: the match is paused while `now < pausedUntil`. */
    pausedUntil: Micros | null;
    pauseKind: PauseKind | null;
    moveNumber: number;
    /** 1 for the first deal. */
    epoch: number;
    /** Whether a shuffle has ever gone round the table. */
    dealt: boolean;
    /** Whether the count has begun. */
    counting: boolean;
    topCard: Card | null;
    demand: Shape | null;
    pendingPick: number;
    /** From the bottom to the top card. */
    pile: Card[];
    deckSize: number;
    refillsLeft: number;
    /** Seats in succession that drew no card. */
    emptyDraws: number;
    /** The latest plays in a row that drew no card: as far back as an undo can reach. */
    undoablePlays: number;
    proposal: Proposal | null;
    winnerIndex: number | null;
    endReason: EndReason | null;
}

type DrawReason = (typeof DRAW_REASONS)[number];
/** A seat and its nickname. */
interface BySeat {
    seat: number;
    player: string;
}
/** What the contract's logs tell of a match, under the names of the GraphQL schema. Plain JSON. */
type ChainEvent = ({
    type: "PlayerJoined";
    address: Address;
} & BySeat) | {
    type: "MatchStarted";
} | {
    type: "CardTurnedUp";
    card: Card;
} | ({
    type: "CardPlayed";
    card: Card;
    demand: Shape | null;
    lastCard: boolean;
} & BySeat) | ({
    type: "CardsDrawn";
    count: number;
    reason: DrawReason;
} & BySeat) | ({
    type: "TurnTimeout";
    autoDrawn: boolean;
} & BySeat) | {
    type: "MarketRefilled";
    refillsLeft: number;
}
/** From the lobby or from the match. `removed` is for one whom the host took out of the lobby. */
 | ({
    type: "PlayerLeft";
    reason: OutReason;
    removed: boolean;
} & BySeat) | ({
    type: "PlayerReturned";
    cardCount: number;
} & BySeat) | ({
    type: "ProposalMade";
    proposalId: number;
    kind: ProposalKind;
    seconds: Seconds | null;
    undoMoveCount: number | null;
} & BySeat) | ({
    type: "ProposalAnswered";
    proposalId: number;
    kind: ProposalKind;
    accepted: boolean;
} & BySeat)
/** The seat of a pause is the one on the clock. */
 | ({
    type: "MatchPaused";
    kind: PauseKind;
    until: Micros;
} & BySeat) | ({
    type: "MatchResumed";
    kind: PauseKind;
} & BySeat) | ({
    type: "MovesUndone";
    undoMoveCount: number;
} & BySeat) | {
    type: "CountBegan";
} | ({
    type: "HandRevealed";
    hand: Card[];
    total: number;
} & BySeat) | {
    type: "MatchEnded";
    winnerIndex: number | null;
    reason: EndReason;
};
/** An entry of a match's log. Only a service raises `TurnTimeoutWarning`. */
type MatchEvent = (ChainEvent | ({
    type: "TurnTimeoutWarning";
    deadline: Micros;
} & BySeat)
/** `dropped` holds the cursors of the earlier events that no longer stand. */
 | {
    type: "Reorged";
    dropped: string[];
}) & {
    cursor: string;
    at: Micros;
    transactionHash: Hex | null;
};

/** A key that the program holds (`privateKeyToAccount`), or a viem wallet client that asks its owner. */
type Wallet = LocalAccount | WalletClient<Transport, Chain | undefined, Account>;

interface Player {
    /** The wallet that took the seat. */
    address: Address;
    nickname: string;
    /** The throwaway key that may act for this seat in this match. */
    seatKey: Address;
    /** What the wallet signs over to derive the seat's secret again. */
    salt: Hex;
}
/** Who sits at a table, by seat index, and who else has a say in it. */
interface Roster {
    players: Player[];
    watcher: Address | null;
    /** Set in a private match. */
    inviteKey: Address | null;
}
/** A match as the library reports it, with or without a service. Plain JSON. */
interface Match extends TableState, Roster {
    id: string;
    /** A block at which this was the match's state. */
    blockNumber: number;
}

interface ConnectOptions {
    /** A service's address, with or without `/graphql`. */
    server?: string;
    /** An HTTP or WebSocket JSON-RPC endpoint, or a viem transport. With `server`, it replaces the one that it names. */
    rpc?: string | Transport;
    /** Needed without `server`. With one, it picks among the service's deployments. */
    contract?: Address;
    /** How many blocks deep a draw must be before it is unlocked. */
    confirmations?: number;
    WebSocket?: unknown;
    fetch?: typeof fetch;
}
interface Deployment {
    chainId: number;
    address: Address;
    /** Who may report a seat away in matches made through this connection. */
    watcher: Address | null;
    confirmations: number;
}
type Unwatch = () => void;
interface WatchOptions {
    /** Told why a watch has ended for good, as with `MatchNotFound`. A lost connection is retried instead. */
    onError?: (error: WhotError) => void;
}
interface WatchEventsOptions extends WatchOptions {
    /** The cursor of the last event seen. Without one, events come from the first. */
    after?: string;
}
interface Connection {
    readonly deployment: Deployment;
    /** Reads the chain. Nothing that a key is multiplied by comes from anywhere else. */
    readonly chain: PublicClient;
    /** The chain's present. It never uses the device's date. */
    readonly clock: {
        readonly now: () => Micros | null;
    };
    /** The usual time between blocks; 0 on a chain that mines on demand. */
    blockSeconds(): Promise<Seconds>;
    getMatch(matchId: string): Promise<Match>;
    /** The present state at once, then every change. It goes backwards only with `reorged`. */
    watchMatch(matchId: string, onMatch: (match: Match, reorged: boolean) => void, options?: WatchOptions): Unwatch;
    /** Every event in order, none missed and none twice. */
    watchEvents(matchId: string, onEvent: (event: MatchEvent) => void, options?: WatchEventsOptions): Unwatch;
    /** Told `false` when the service or the chain stops answering, and `true` when it is back. */
    watchOnline(onChange: (online: boolean) => void): Unwatch;
    /** Enforces a deadline that has passed; false when nothing was due. Without a service, `wallet` pays. */
    checkTimeout(matchId: string, wallet?: Wallet): Promise<boolean>;
    /** Ends every watch and every seat of this connection. */
    close(): void;
}

/** Connects to a service, or with `rpc` and `contract` alone straight to the chain. */
declare function connect(options: ConnectOptions): Promise<Connection>;

/** A point of BN254 G1, the curve y² = x³ + 3, in affine coordinates. */
interface Point {
    readonly x: bigint;
    readonly y: bigint;
}

/** A source of random bytes. Benchmarks and test vectors pass a seeded one. */
type RandomBytes = (length: number) => Uint8Array;

interface DleqProof {
    readonly challenge: bigint;
    readonly response: bigint;
}

declare const whotAbi: readonly [{
    readonly inputs: readonly [{
        readonly name: "firstMatchId";
        readonly type: "uint256";
    }];
    readonly stateMutability: "nonpayable";
    readonly type: "constructor";
}, {
    readonly inputs: readonly [{
        readonly name: "target";
        readonly type: "address";
    }];
    readonly name: "AddressEmptyCode";
    readonly type: "error";
}, {
    readonly inputs: readonly [];
    readonly name: "FailedCall";
    readonly type: "error";
}, {
    readonly inputs: readonly [{
        readonly name: "balance";
        readonly type: "uint256";
    }, {
        readonly name: "needed";
        readonly type: "uint256";
    }];
    readonly name: "InsufficientBalance";
    readonly type: "error";
}, {
    readonly inputs: readonly [];
    readonly name: "InvalidShortString";
    readonly type: "error";
}, {
    readonly inputs: readonly [{
        readonly name: "str";
        readonly type: "string";
    }];
    readonly name: "StringTooLong";
    readonly type: "error";
}, {
    readonly anonymous: false;
    readonly inputs: readonly [{
        readonly indexed: true;
        readonly name: "matchId";
        readonly type: "uint256";
    }, {
        readonly indexed: false;
        readonly name: "seat";
        readonly type: "uint8";
    }, {
        readonly indexed: false;
        readonly name: "card";
        readonly type: "uint8";
    }, {
        readonly indexed: false;
        readonly name: "demand";
        readonly type: "uint8";
    }, {
        readonly indexed: false;
        readonly name: "lastCard";
        readonly type: "bool";
    }];
    readonly name: "CardPlayed";
    readonly type: "event";
}, {
    readonly anonymous: false;
    readonly inputs: readonly [{
        readonly indexed: true;
        readonly name: "matchId";
        readonly type: "uint256";
    }, {
        readonly indexed: false;
        readonly name: "card";
        readonly type: "uint8";
    }];
    readonly name: "CardTurnedUp";
    readonly type: "event";
}, {
    readonly anonymous: false;
    readonly inputs: readonly [{
        readonly indexed: true;
        readonly name: "matchId";
        readonly type: "uint256";
    }, {
        readonly indexed: false;
        readonly name: "seat";
        readonly type: "uint8";
    }, {
        readonly indexed: false;
        readonly name: "count";
        readonly type: "uint8";
    }, {
        readonly indexed: false;
        readonly name: "reason";
        readonly type: "uint8";
    }];
    readonly name: "CardsDrawn";
    readonly type: "event";
}, {
    readonly anonymous: false;
    readonly inputs: readonly [{
        readonly indexed: true;
        readonly name: "matchId";
        readonly type: "uint256";
    }, {
        readonly indexed: false;
        readonly name: "seat";
        readonly type: "uint8";
    }, {
        readonly indexed: false;
        readonly name: "pausedUntil";
        readonly type: "uint64";
    }, {
        readonly indexed: false;
        readonly name: "away";
        readonly type: "bool";
    }];
    readonly name: "ClockPaused";
    readonly type: "event";
}, {
    readonly anonymous: false;
    readonly inputs: readonly [{
        readonly indexed: true;
        readonly name: "matchId";
        readonly type: "uint256";
    }, {
        readonly indexed: false;
        readonly name: "seat";
        readonly type: "uint8";
    }, {
        readonly indexed: false;
        readonly name: "away";
        readonly type: "bool";
    }];
    readonly name: "ClockResumed";
    readonly type: "event";
}, {
    readonly anonymous: false;
    readonly inputs: readonly [{
        readonly indexed: true;
        readonly name: "matchId";
        readonly type: "uint256";
    }];
    readonly name: "CountBegan";
    readonly type: "event";
}, {
    readonly anonymous: false;
    readonly inputs: readonly [];
    readonly name: "EIP712DomainChanged";
    readonly type: "event";
}, {
    readonly anonymous: false;
    readonly inputs: readonly [{
        readonly indexed: true;
        readonly name: "matchId";
        readonly type: "uint256";
    }, {
        readonly indexed: false;
        readonly name: "seat";
        readonly type: "uint8";
    }, {
        readonly indexed: false;
        readonly name: "cards";
        readonly type: "uint8[]";
    }, {
        readonly indexed: false;
        readonly name: "total";
        readonly type: "uint16";
    }];
    readonly name: "HandRevealed";
    readonly type: "event";
}, {
    readonly anonymous: false;
    readonly inputs: readonly [{
        readonly indexed: true;
        readonly name: "matchId";
        readonly type: "uint256";
    }, {
        readonly indexed: false;
        readonly name: "refillsLeft";
        readonly type: "uint8";
    }];
    readonly name: "MarketRefilled";
    readonly type: "event";
}, {
    readonly anonymous: false;
    readonly inputs: readonly [{
        readonly indexed: true;
        readonly name: "matchId";
        readonly type: "uint256";
    }, {
        readonly indexed: true;
        readonly name: "host";
        readonly type: "address";
    }];
    readonly name: "MatchCreated";
    readonly type: "event";
}, {
    readonly anonymous: false;
    readonly inputs: readonly [{
        readonly indexed: true;
        readonly name: "matchId";
        readonly type: "uint256";
    }, {
        readonly indexed: false;
        readonly name: "winner";
        readonly type: "uint8";
    }, {
        readonly indexed: false;
        readonly name: "reason";
        readonly type: "uint8";
    }];
    readonly name: "MatchEnded";
    readonly type: "event";
}, {
    readonly anonymous: false;
    readonly inputs: readonly [{
        readonly indexed: true;
        readonly name: "matchId";
        readonly type: "uint256";
    }];
    readonly name: "MatchStarted";
    readonly type: "event";
}, {
    readonly anonymous: false;
    readonly inputs: readonly [{
        readonly indexed: true;
        readonly name: "matchId";
        readonly type: "uint256";
    }, {
        readonly indexed: false;
        readonly name: "state";
        readonly type: "uint256[7]";
    }];
    readonly name: "MatchUpdated";
    readonly type: "event";
}, {
    readonly anonymous: false;
    readonly inputs: readonly [{
        readonly indexed: true;
        readonly name: "matchId";
        readonly type: "uint256";
    }, {
        readonly indexed: false;
        readonly name: "seat";
        readonly type: "uint8";
    }, {
        readonly indexed: false;
        readonly name: "undoMoveCount";
        readonly type: "uint8";
    }];
    readonly name: "MovesUndone";
    readonly type: "event";
}, {
    readonly anonymous: false;
    readonly inputs: readonly [{
        readonly indexed: true;
        readonly name: "matchId";
        readonly type: "uint256";
    }, {
        readonly indexed: true;
        readonly name: "wallet";
        readonly type: "address";
    }, {
        readonly indexed: false;
        readonly name: "seat";
        readonly type: "uint8";
    }, {
        readonly indexed: false;
        readonly name: "player";
        readonly type: "string";
    }];
    readonly name: "PlayerJoined";
    readonly type: "event";
}, {
    readonly anonymous: false;
    readonly inputs: readonly [{
        readonly indexed: true;
        readonly name: "matchId";
        readonly type: "uint256";
    }, {
        readonly indexed: false;
        readonly name: "seat";
        readonly type: "uint8";
    }, {
        readonly indexed: false;
        readonly name: "reason";
        readonly type: "uint8";
    }];
    readonly name: "PlayerLeft";
    readonly type: "event";
}, {
    readonly anonymous: false;
    readonly inputs: readonly [{
        readonly indexed: true;
        readonly name: "matchId";
        readonly type: "uint256";
    }, {
        readonly indexed: false;
        readonly name: "seat";
        readonly type: "uint8";
    }, {
        readonly indexed: false;
        readonly name: "cardCount";
        readonly type: "uint8";
    }];
    readonly name: "PlayerReturned";
    readonly type: "event";
}, {
    readonly anonymous: false;
    readonly inputs: readonly [{
        readonly indexed: true;
        readonly name: "matchId";
        readonly type: "uint256";
    }, {
        readonly indexed: true;
        readonly name: "wallet";
        readonly type: "address";
    }, {
        readonly indexed: false;
        readonly name: "seat";
        readonly type: "uint8";
    }, {
        readonly indexed: false;
        readonly name: "player";
        readonly type: "string";
    }, {
        readonly indexed: false;
        readonly name: "removed";
        readonly type: "bool";
    }];
    readonly name: "PlayerUnseated";
    readonly type: "event";
}, {
    readonly anonymous: false;
    readonly inputs: readonly [{
        readonly indexed: true;
        readonly name: "matchId";
        readonly type: "uint256";
    }, {
        readonly indexed: false;
        readonly name: "proposalId";
        readonly type: "uint32";
    }, {
        readonly indexed: false;
        readonly name: "seat";
        readonly type: "uint8";
    }, {
        readonly indexed: false;
        readonly name: "kind";
        readonly type: "uint8";
    }, {
        readonly indexed: false;
        readonly name: "accepted";
        readonly type: "bool";
    }];
    readonly name: "ProposalAnswered";
    readonly type: "event";
}, {
    readonly anonymous: false;
    readonly inputs: readonly [{
        readonly indexed: true;
        readonly name: "matchId";
        readonly type: "uint256";
    }, {
        readonly indexed: false;
        readonly name: "proposalId";
        readonly type: "uint32";
    }, {
        readonly indexed: false;
        readonly name: "seat";
        readonly type: "uint8";
    }, {
        readonly indexed: false;
        readonly name: "kind";
        readonly type: "uint8";
    }, {
        readonly indexed: false;
        readonly name: "size";
        readonly type: "uint32";
    }];
    readonly name: "ProposalMade";
    readonly type: "event";
}, {
    readonly anonymous: false;
    readonly inputs: readonly [{
        readonly indexed: true;
        readonly name: "matchId";
        readonly type: "uint256";
    }, {
        readonly components: readonly [{
            readonly components: readonly [{
                readonly name: "wallet";
                readonly type: "address";
            }, {
                readonly name: "seatKey";
                readonly type: "address";
            }, {
                readonly name: "salt";
                readonly type: "bytes12";
            }, {
                readonly name: "nickname";
                readonly type: "string";
            }];
            readonly name: "players";
            readonly type: "tuple[]";
        }, {
            readonly name: "watcher";
            readonly type: "address";
        }, {
            readonly name: "inviteKey";
            readonly type: "address";
        }];
        readonly indexed: false;
        readonly name: "roster";
        readonly type: "tuple";
    }];
    readonly name: "RosterChanged";
    readonly type: "event";
}, {
    readonly anonymous: false;
    readonly inputs: readonly [{
        readonly indexed: true;
        readonly name: "matchId";
        readonly type: "uint256";
    }, {
        readonly indexed: false;
        readonly name: "epoch";
        readonly type: "uint8";
    }, {
        readonly indexed: false;
        readonly name: "seat";
        readonly type: "uint8";
    }, {
        readonly indexed: false;
        readonly name: "inputHash";
        readonly type: "bytes32";
    }, {
        readonly components: readonly [{
            readonly name: "x";
            readonly type: "uint256";
        }, {
            readonly name: "y";
            readonly type: "uint256";
        }];
        readonly indexed: false;
        readonly name: "key";
        readonly type: "tuple";
    }, {
        readonly indexed: false;
        readonly name: "deck";
        readonly type: "bytes";
    }, {
        readonly components: readonly [{
            readonly name: "x";
            readonly type: "uint256";
        }, {
            readonly name: "y";
            readonly type: "uint256";
        }];
        readonly indexed: false;
        readonly name: "copies";
        readonly type: "tuple[]";
    }, {
        readonly components: readonly [{
            readonly name: "x";
            readonly type: "uint256";
        }, {
            readonly name: "y";
            readonly type: "uint256";
        }];
        readonly indexed: false;
        readonly name: "hand";
        readonly type: "tuple[]";
    }];
    readonly name: "Shuffled";
    readonly type: "event";
}, {
    readonly anonymous: false;
    readonly inputs: readonly [{
        readonly indexed: true;
        readonly name: "matchId";
        readonly type: "uint256";
    }, {
        readonly indexed: false;
        readonly name: "seat";
        readonly type: "uint8";
    }, {
        readonly indexed: false;
        readonly name: "player";
        readonly type: "string";
    }, {
        readonly indexed: false;
        readonly name: "autoDrawn";
        readonly type: "bool";
    }];
    readonly name: "TurnTimeout";
    readonly type: "event";
}, {
    readonly anonymous: false;
    readonly inputs: readonly [{
        readonly indexed: true;
        readonly name: "matchId";
        readonly type: "uint256";
    }, {
        readonly indexed: false;
        readonly name: "seat";
        readonly type: "uint8";
    }, {
        readonly components: readonly [{
            readonly name: "x";
            readonly type: "uint256";
        }, {
            readonly name: "y";
            readonly type: "uint256";
        }];
        readonly indexed: false;
        readonly name: "points";
        readonly type: "tuple[]";
    }];
    readonly name: "Unlocked";
    readonly type: "event";
}, {
    readonly inputs: readonly [];
    readonly name: "DEPLOYED_BLOCK";
    readonly outputs: readonly [{
        readonly name: "";
        readonly type: "uint256";
    }];
    readonly stateMutability: "view";
    readonly type: "function";
}, {
    readonly inputs: readonly [];
    readonly name: "FIRST_MATCH_ID";
    readonly outputs: readonly [{
        readonly name: "";
        readonly type: "uint256";
    }];
    readonly stateMutability: "view";
    readonly type: "function";
}, {
    readonly inputs: readonly [];
    readonly name: "TURN_TIMEOUT_MICROS";
    readonly outputs: readonly [{
        readonly name: "";
        readonly type: "uint256";
    }];
    readonly stateMutability: "view";
    readonly type: "function";
}, {
    readonly inputs: readonly [];
    readonly name: "TURN_WARNING_MICROS";
    readonly outputs: readonly [{
        readonly name: "";
        readonly type: "uint256";
    }];
    readonly stateMutability: "view";
    readonly type: "function";
}, {
    readonly inputs: readonly [];
    readonly name: "VERSION";
    readonly outputs: readonly [{
        readonly name: "";
        readonly type: "uint256";
    }];
    readonly stateMutability: "view";
    readonly type: "function";
}, {
    readonly inputs: readonly [{
        readonly name: "matchId";
        readonly type: "uint256";
    }, {
        readonly name: "proposalId";
        readonly type: "uint256";
    }, {
        readonly name: "accept";
        readonly type: "bool";
    }];
    readonly name: "answer";
    readonly outputs: readonly [];
    readonly stateMutability: "nonpayable";
    readonly type: "function";
}, {
    readonly inputs: readonly [{
        readonly name: "matchId";
        readonly type: "uint256";
    }];
    readonly name: "checkTimeout";
    readonly outputs: readonly [{
        readonly name: "enforced";
        readonly type: "bool";
    }];
    readonly stateMutability: "nonpayable";
    readonly type: "function";
}, {
    readonly inputs: readonly [{
        readonly components: readonly [{
            readonly name: "maxPlayers";
            readonly type: "uint32";
        }, {
            readonly name: "handSize";
            readonly type: "uint32";
        }, {
            readonly name: "pickThree";
            readonly type: "bool";
        }, {
            readonly name: "defendPicks";
            readonly type: "bool";
        }, {
            readonly name: "generalMarketReplay";
            readonly type: "bool";
        }, {
            readonly name: "finishOnSpecial";
            readonly type: "bool";
        }, {
            readonly name: "lastCardPenalty";
            readonly type: "uint32";
        }, {
            readonly name: "refills";
            readonly type: "uint32";
        }, {
            readonly name: "allowUndo";
            readonly type: "bool";
        }, {
            readonly name: "turnSeconds";
            readonly type: "uint32";
        }, {
            readonly name: "graceSeconds";
            readonly type: "uint32";
        }, {
            readonly name: "maxTimeouts";
            readonly type: "uint32";
        }, {
            readonly name: "dutySeconds";
            readonly type: "uint32";
        }, {
            readonly name: "bank";
            readonly type: "uint8";
        }, {
            readonly name: "bankSeconds";
            readonly type: "uint32";
        }, {
            readonly name: "bonusSeconds";
            readonly type: "uint32";
        }, {
            readonly name: "awaySeconds";
            readonly type: "uint32";
        }];
        readonly name: "settings";
        readonly type: "tuple";
    }, {
        readonly components: readonly [{
            readonly name: "nickname";
            readonly type: "string";
        }, {
            readonly name: "seatKey";
            readonly type: "address";
        }, {
            readonly name: "salt";
            readonly type: "bytes12";
        }];
        readonly name: "host";
        readonly type: "tuple";
    }, {
        readonly name: "watcher";
        readonly type: "address";
    }, {
        readonly name: "inviteKey";
        readonly type: "address";
    }];
    readonly name: "createMatch";
    readonly outputs: readonly [{
        readonly name: "matchId";
        readonly type: "uint256";
    }];
    readonly stateMutability: "nonpayable";
    readonly type: "function";
}, {
    readonly inputs: readonly [{
        readonly name: "matchId";
        readonly type: "uint256";
    }, {
        readonly name: "moveNumber";
        readonly type: "uint256";
    }];
    readonly name: "drawCard";
    readonly outputs: readonly [];
    readonly stateMutability: "nonpayable";
    readonly type: "function";
}, {
    readonly inputs: readonly [];
    readonly name: "eip712Domain";
    readonly outputs: readonly [{
        readonly name: "fields";
        readonly type: "bytes1";
    }, {
        readonly name: "name";
        readonly type: "string";
    }, {
        readonly name: "version";
        readonly type: "string";
    }, {
        readonly name: "chainId";
        readonly type: "uint256";
    }, {
        readonly name: "verifyingContract";
        readonly type: "address";
    }, {
        readonly name: "salt";
        readonly type: "bytes32";
    }, {
        readonly name: "extensions";
        readonly type: "uint256[]";
    }];
    readonly stateMutability: "view";
    readonly type: "function";
}, {
    readonly inputs: readonly [{
        readonly name: "matchId";
        readonly type: "uint256";
    }];
    readonly name: "getDeal";
    readonly outputs: readonly [{
        readonly name: "state";
        readonly type: "uint256[7]";
    }, {
        readonly components: readonly [{
            readonly name: "deck";
            readonly type: "bytes32";
        }, {
            readonly name: "keys";
            readonly type: "bytes32[6]";
        }, {
            readonly name: "seals";
            readonly type: "uint256[4]";
        }, {
            readonly name: "held";
            readonly type: "bytes32[54]";
        }];
        readonly name: "deal";
        readonly type: "tuple";
    }];
    readonly stateMutability: "view";
    readonly type: "function";
}, {
    readonly inputs: readonly [{
        readonly name: "matchId";
        readonly type: "uint256";
    }];
    readonly name: "getMatch";
    readonly outputs: readonly [{
        readonly name: "state";
        readonly type: "uint256[7]";
    }];
    readonly stateMutability: "view";
    readonly type: "function";
}, {
    readonly inputs: readonly [{
        readonly name: "matchId";
        readonly type: "uint256";
    }];
    readonly name: "getRoster";
    readonly outputs: readonly [{
        readonly components: readonly [{
            readonly components: readonly [{
                readonly name: "wallet";
                readonly type: "address";
            }, {
                readonly name: "seatKey";
                readonly type: "address";
            }, {
                readonly name: "salt";
                readonly type: "bytes12";
            }, {
                readonly name: "nickname";
                readonly type: "string";
            }];
            readonly name: "players";
            readonly type: "tuple[]";
        }, {
            readonly name: "watcher";
            readonly type: "address";
        }, {
            readonly name: "inviteKey";
            readonly type: "address";
        }];
        readonly name: "roster";
        readonly type: "tuple";
    }];
    readonly stateMutability: "view";
    readonly type: "function";
}, {
    readonly inputs: readonly [{
        readonly name: "matchId";
        readonly type: "uint256";
    }, {
        readonly components: readonly [{
            readonly name: "nickname";
            readonly type: "string";
        }, {
            readonly name: "seatKey";
            readonly type: "address";
        }, {
            readonly name: "salt";
            readonly type: "bytes12";
        }];
        readonly name: "entrant";
        readonly type: "tuple";
    }, {
        readonly name: "invite";
        readonly type: "bytes";
    }];
    readonly name: "joinMatch";
    readonly outputs: readonly [];
    readonly stateMutability: "nonpayable";
    readonly type: "function";
}, {
    readonly inputs: readonly [{
        readonly name: "matchId";
        readonly type: "uint256";
    }];
    readonly name: "leaveMatch";
    readonly outputs: readonly [];
    readonly stateMutability: "nonpayable";
    readonly type: "function";
}, {
    readonly inputs: readonly [];
    readonly name: "nextMatchId";
    readonly outputs: readonly [{
        readonly name: "";
        readonly type: "uint256";
    }];
    readonly stateMutability: "view";
    readonly type: "function";
}, {
    readonly inputs: readonly [{
        readonly name: "signer";
        readonly type: "address";
    }, {
        readonly name: "word";
        readonly type: "uint256";
    }];
    readonly name: "nonceBitmap";
    readonly outputs: readonly [{
        readonly name: "bits";
        readonly type: "uint256";
    }];
    readonly stateMutability: "view";
    readonly type: "function";
}, {
    readonly inputs: readonly [{
        readonly name: "matchId";
        readonly type: "uint256";
    }, {
        readonly name: "moveNumber";
        readonly type: "uint256";
    }, {
        readonly name: "card";
        readonly type: "uint8";
    }, {
        readonly name: "demand";
        readonly type: "uint8";
    }, {
        readonly name: "lastCard";
        readonly type: "bool";
    }, {
        readonly components: readonly [{
            readonly name: "slot";
            readonly type: "uint8";
        }, {
            readonly components: readonly [{
                readonly name: "x";
                readonly type: "uint256";
            }, {
                readonly name: "y";
                readonly type: "uint256";
            }];
            readonly name: "point";
            readonly type: "tuple";
        }, {
            readonly components: readonly [{
                readonly name: "x";
                readonly type: "uint256";
            }, {
                readonly name: "y";
                readonly type: "uint256";
            }];
            readonly name: "key";
            readonly type: "tuple";
        }, {
            readonly components: readonly [{
                readonly name: "challenge";
                readonly type: "uint256";
            }, {
                readonly name: "response";
                readonly type: "uint256";
            }];
            readonly name: "proof";
            readonly type: "tuple";
        }];
        readonly name: "held";
        readonly type: "tuple";
    }];
    readonly name: "playCard";
    readonly outputs: readonly [];
    readonly stateMutability: "nonpayable";
    readonly type: "function";
}, {
    readonly inputs: readonly [{
        readonly name: "matchId";
        readonly type: "uint256";
    }, {
        readonly name: "moveNumber";
        readonly type: "uint256";
    }, {
        readonly name: "kind";
        readonly type: "uint8";
    }, {
        readonly name: "pauseSeconds";
        readonly type: "uint32";
    }];
    readonly name: "propose";
    readonly outputs: readonly [];
    readonly stateMutability: "nonpayable";
    readonly type: "function";
}, {
    readonly inputs: readonly [{
        readonly name: "matchId";
        readonly type: "uint256";
    }];
    readonly name: "rejoin";
    readonly outputs: readonly [];
    readonly stateMutability: "nonpayable";
    readonly type: "function";
}, {
    readonly inputs: readonly [{
        readonly components: readonly [{
            readonly name: "signer";
            readonly type: "address";
        }, {
            readonly name: "data";
            readonly type: "bytes";
        }, {
            readonly name: "nonce";
            readonly type: "uint256";
        }, {
            readonly name: "expiry";
            readonly type: "uint256";
        }];
        readonly name: "request";
        readonly type: "tuple";
    }, {
        readonly name: "signature";
        readonly type: "bytes";
    }];
    readonly name: "relay";
    readonly outputs: readonly [{
        readonly name: "";
        readonly type: "bytes";
    }];
    readonly stateMutability: "nonpayable";
    readonly type: "function";
}, {
    readonly inputs: readonly [{
        readonly name: "matchId";
        readonly type: "uint256";
    }, {
        readonly name: "wallet";
        readonly type: "address";
    }];
    readonly name: "removeSeat";
    readonly outputs: readonly [];
    readonly stateMutability: "nonpayable";
    readonly type: "function";
}, {
    readonly inputs: readonly [{
        readonly name: "matchId";
        readonly type: "uint256";
    }, {
        readonly name: "seat";
        readonly type: "uint256";
    }];
    readonly name: "reportAway";
    readonly outputs: readonly [{
        readonly name: "changed";
        readonly type: "bool";
    }];
    readonly stateMutability: "nonpayable";
    readonly type: "function";
}, {
    readonly inputs: readonly [{
        readonly name: "matchId";
        readonly type: "uint256";
    }, {
        readonly name: "seat";
        readonly type: "uint256";
    }];
    readonly name: "reportBack";
    readonly outputs: readonly [{
        readonly name: "changed";
        readonly type: "bool";
    }];
    readonly stateMutability: "nonpayable";
    readonly type: "function";
}, {
    readonly inputs: readonly [{
        readonly name: "matchId";
        readonly type: "uint256";
    }, {
        readonly components: readonly [{
            readonly name: "x";
            readonly type: "uint256";
        }, {
            readonly name: "y";
            readonly type: "uint256";
        }];
        readonly name: "key";
        readonly type: "tuple";
    }, {
        readonly name: "cards";
        readonly type: "uint8[]";
    }, {
        readonly components: readonly [{
            readonly name: "x";
            readonly type: "uint256";
        }, {
            readonly name: "y";
            readonly type: "uint256";
        }];
        readonly name: "points";
        readonly type: "tuple[]";
    }, {
        readonly components: readonly [{
            readonly name: "challenge";
            readonly type: "uint256";
        }, {
            readonly name: "response";
            readonly type: "uint256";
        }];
        readonly name: "proof";
        readonly type: "tuple";
    }];
    readonly name: "reveal";
    readonly outputs: readonly [];
    readonly stateMutability: "nonpayable";
    readonly type: "function";
}, {
    readonly inputs: readonly [{
        readonly name: "matchId";
        readonly type: "uint256";
    }, {
        readonly name: "seatKey";
        readonly type: "address";
    }];
    readonly name: "setSeatKey";
    readonly outputs: readonly [];
    readonly stateMutability: "nonpayable";
    readonly type: "function";
}, {
    readonly inputs: readonly [{
        readonly name: "matchId";
        readonly type: "uint256";
    }, {
        readonly name: "epoch";
        readonly type: "uint256";
    }, {
        readonly components: readonly [{
            readonly components: readonly [{
                readonly name: "x";
                readonly type: "uint256";
            }, {
                readonly name: "y";
                readonly type: "uint256";
            }];
            readonly name: "key";
            readonly type: "tuple";
        }, {
            readonly components: readonly [{
                readonly name: "x";
                readonly type: "uint256";
            }, {
                readonly name: "y";
                readonly type: "uint256";
            }];
            readonly name: "deckIn";
            readonly type: "tuple[]";
        }, {
            readonly components: readonly [{
                readonly name: "x";
                readonly type: "uint256";
            }, {
                readonly name: "y";
                readonly type: "uint256";
            }];
            readonly name: "deckOut";
            readonly type: "tuple[]";
        }, {
            readonly components: readonly [{
                readonly components: readonly [{
                    readonly name: "x";
                    readonly type: "uint256";
                }, {
                    readonly name: "y";
                    readonly type: "uint256";
                }];
                readonly name: "permutationCommitment";
                readonly type: "tuple";
            }, {
                readonly components: readonly [{
                    readonly name: "x";
                    readonly type: "uint256";
                }, {
                    readonly name: "y";
                    readonly type: "uint256";
                }];
                readonly name: "powersCommitment";
                readonly type: "tuple";
            }, {
                readonly components: readonly [{
                    readonly name: "x";
                    readonly type: "uint256";
                }, {
                    readonly name: "y";
                    readonly type: "uint256";
                }];
                readonly name: "factorMasksCommitment";
                readonly type: "tuple";
            }, {
                readonly components: readonly [{
                    readonly name: "x";
                    readonly type: "uint256";
                }, {
                    readonly name: "y";
                    readonly type: "uint256";
                }];
                readonly name: "constantTermsCommitment";
                readonly type: "tuple";
            }, {
                readonly components: readonly [{
                    readonly name: "x";
                    readonly type: "uint256";
                }, {
                    readonly name: "y";
                    readonly type: "uint256";
                }];
                readonly name: "linearTermsCommitment";
                readonly type: "tuple";
            }, {
                readonly components: readonly [{
                    readonly name: "x";
                    readonly type: "uint256";
                }, {
                    readonly name: "y";
                    readonly type: "uint256";
                }];
                readonly name: "deckMask";
                readonly type: "tuple";
            }, {
                readonly components: readonly [{
                    readonly name: "x";
                    readonly type: "uint256";
                }, {
                    readonly name: "y";
                    readonly type: "uint256";
                }];
                readonly name: "keyMask";
                readonly type: "tuple";
            }, {
                readonly name: "factors";
                readonly type: "uint256[]";
            }, {
                readonly name: "products";
                readonly type: "uint256[]";
            }, {
                readonly name: "factorsBlinder";
                readonly type: "uint256";
            }, {
                readonly name: "productsBlinder";
                readonly type: "uint256";
            }, {
                readonly name: "key";
                readonly type: "uint256";
            }];
            readonly name: "proof";
            readonly type: "tuple";
        }, {
            readonly components: readonly [{
                readonly components: readonly [{
                    readonly name: "x";
                    readonly type: "uint256";
                }, {
                    readonly name: "y";
                    readonly type: "uint256";
                }];
                readonly name: "oldKey";
                readonly type: "tuple";
            }, {
                readonly components: readonly [{
                    readonly name: "x";
                    readonly type: "uint256";
                }, {
                    readonly name: "y";
                    readonly type: "uint256";
                }];
                readonly name: "copiesIn";
                readonly type: "tuple[]";
            }, {
                readonly components: readonly [{
                    readonly name: "x";
                    readonly type: "uint256";
                }, {
                    readonly name: "y";
                    readonly type: "uint256";
                }];
                readonly name: "copiesOut";
                readonly type: "tuple[]";
            }, {
                readonly components: readonly [{
                    readonly name: "x";
                    readonly type: "uint256";
                }, {
                    readonly name: "y";
                    readonly type: "uint256";
                }];
                readonly name: "handIn";
                readonly type: "tuple[]";
            }, {
                readonly components: readonly [{
                    readonly name: "x";
                    readonly type: "uint256";
                }, {
                    readonly name: "y";
                    readonly type: "uint256";
                }];
                readonly name: "handOut";
                readonly type: "tuple[]";
            }, {
                readonly components: readonly [{
                    readonly name: "challenge";
                    readonly type: "uint256";
                }, {
                    readonly name: "response";
                    readonly type: "uint256";
                }];
                readonly name: "othersProof";
                readonly type: "tuple";
            }, {
                readonly components: readonly [{
                    readonly name: "challenge";
                    readonly type: "uint256";
                }, {
                    readonly name: "response";
                    readonly type: "uint256";
                }];
                readonly name: "ownProof";
                readonly type: "tuple";
            }];
            readonly name: "carry";
            readonly type: "tuple";
        }];
        readonly name: "step";
        readonly type: "tuple";
    }];
    readonly name: "shuffle";
    readonly outputs: readonly [];
    readonly stateMutability: "nonpayable";
    readonly type: "function";
}, {
    readonly inputs: readonly [{
        readonly name: "matchId";
        readonly type: "uint256";
    }];
    readonly name: "startMatch";
    readonly outputs: readonly [];
    readonly stateMutability: "nonpayable";
    readonly type: "function";
}, {
    readonly inputs: readonly [{
        readonly name: "matchId";
        readonly type: "uint256";
    }, {
        readonly name: "epoch";
        readonly type: "uint256";
    }, {
        readonly components: readonly [{
            readonly name: "x";
            readonly type: "uint256";
        }, {
            readonly name: "y";
            readonly type: "uint256";
        }];
        readonly name: "key";
        readonly type: "tuple";
    }, {
        readonly components: readonly [{
            readonly name: "slot";
            readonly type: "uint8";
        }, {
            readonly components: readonly [{
                readonly name: "x";
                readonly type: "uint256";
            }, {
                readonly name: "y";
                readonly type: "uint256";
            }];
            readonly name: "from";
            readonly type: "tuple";
        }, {
            readonly components: readonly [{
                readonly name: "x";
                readonly type: "uint256";
            }, {
                readonly name: "y";
                readonly type: "uint256";
            }];
            readonly name: "to";
            readonly type: "tuple";
        }, {
            readonly name: "path";
            readonly type: "bytes32[]";
        }];
        readonly name: "cards";
        readonly type: "tuple[]";
    }, {
        readonly components: readonly [{
            readonly name: "challenge";
            readonly type: "uint256";
        }, {
            readonly name: "response";
            readonly type: "uint256";
        }];
        readonly name: "proof";
        readonly type: "tuple";
    }];
    readonly name: "unlock";
    readonly outputs: readonly [];
    readonly stateMutability: "nonpayable";
    readonly type: "function";
}, {
    readonly inputs: readonly [{
        readonly name: "card";
        readonly type: "uint256";
    }];
    readonly name: "CardNotInHand";
    readonly type: "error";
}, {
    readonly inputs: readonly [{
        readonly name: "phase";
        readonly type: "uint8";
    }, {
        readonly name: "onClock";
        readonly type: "uint256";
    }];
    readonly name: "DealInProgress";
    readonly type: "error";
}, {
    readonly inputs: readonly [{
        readonly name: "card";
        readonly type: "uint256";
    }, {
        readonly name: "topCard";
        readonly type: "uint256";
    }, {
        readonly name: "demand";
        readonly type: "uint256";
    }, {
        readonly name: "pendingPick";
        readonly type: "uint256";
    }];
    readonly name: "InvalidCardPlay";
    readonly type: "error";
}, {
    readonly inputs: readonly [];
    readonly name: "InvalidCarry";
    readonly type: "error";
}, {
    readonly inputs: readonly [{
        readonly name: "fault";
        readonly type: "uint8";
    }];
    readonly name: "InvalidNickname";
    readonly type: "error";
}, {
    readonly inputs: readonly [{
        readonly name: "x";
        readonly type: "uint256";
    }, {
        readonly name: "y";
        readonly type: "uint256";
    }];
    readonly name: "InvalidPoint";
    readonly type: "error";
}, {
    readonly inputs: readonly [];
    readonly name: "InvalidReveal";
    readonly type: "error";
}, {
    readonly inputs: readonly [{
        readonly name: "value";
        readonly type: "uint256";
    }];
    readonly name: "InvalidScalar";
    readonly type: "error";
}, {
    readonly inputs: readonly [{
        readonly name: "setting";
        readonly type: "string";
    }, {
        readonly name: "value";
        readonly type: "uint256";
    }, {
        readonly name: "min";
        readonly type: "uint256";
    }, {
        readonly name: "max";
        readonly type: "uint256";
    }];
    readonly name: "InvalidSettings";
    readonly type: "error";
}, {
    readonly inputs: readonly [];
    readonly name: "InvalidShuffle";
    readonly type: "error";
}, {
    readonly inputs: readonly [{
        readonly name: "signer";
        readonly type: "address";
    }];
    readonly name: "InvalidSignature";
    readonly type: "error";
}, {
    readonly inputs: readonly [];
    readonly name: "InvalidUnlock";
    readonly type: "error";
}, {
    readonly inputs: readonly [{
        readonly name: "status";
        readonly type: "uint8";
    }];
    readonly name: "MatchAlreadyStarted";
    readonly type: "error";
}, {
    readonly inputs: readonly [{
        readonly name: "maxPlayers";
        readonly type: "uint256";
    }];
    readonly name: "MatchFull";
    readonly type: "error";
}, {
    readonly inputs: readonly [{
        readonly name: "matchId";
        readonly type: "uint256";
    }];
    readonly name: "MatchNotFound";
    readonly type: "error";
}, {
    readonly inputs: readonly [{
        readonly name: "status";
        readonly type: "uint8";
    }];
    readonly name: "MatchNotInProgress";
    readonly type: "error";
}, {
    readonly inputs: readonly [{
        readonly name: "pausedUntil";
        readonly type: "uint256";
    }];
    readonly name: "MatchPaused";
    readonly type: "error";
}, {
    readonly inputs: readonly [{
        readonly name: "seat";
        readonly type: "uint256";
    }];
    readonly name: "NoDutyDue";
    readonly type: "error";
}, {
    readonly inputs: readonly [{
        readonly name: "proposalId";
        readonly type: "uint256";
    }];
    readonly name: "NoProposal";
    readonly type: "error";
}, {
    readonly inputs: readonly [{
        readonly name: "signer";
        readonly type: "address";
    }, {
        readonly name: "nonce";
        readonly type: "uint256";
    }];
    readonly name: "NonceUsed";
    readonly type: "error";
}, {
    readonly inputs: readonly [{
        readonly name: "seated";
        readonly type: "uint256";
    }];
    readonly name: "NotEnoughPlayers";
    readonly type: "error";
}, {
    readonly inputs: readonly [{
        readonly name: "account";
        readonly type: "address";
    }];
    readonly name: "NotInvited";
    readonly type: "error";
}, {
    readonly inputs: readonly [{
        readonly name: "seat";
        readonly type: "uint256";
    }, {
        readonly name: "onClock";
        readonly type: "uint256";
    }];
    readonly name: "NotOnClock";
    readonly type: "error";
}, {
    readonly inputs: readonly [];
    readonly name: "NotPaused";
    readonly type: "error";
}, {
    readonly inputs: readonly [{
        readonly name: "slot";
        readonly type: "uint256";
    }];
    readonly name: "NotSealed";
    readonly type: "error";
}, {
    readonly inputs: readonly [{
        readonly name: "account";
        readonly type: "address";
    }];
    readonly name: "NotSeated";
    readonly type: "error";
}, {
    readonly inputs: readonly [{
        readonly name: "currentPlayerIndex";
        readonly type: "uint256";
    }];
    readonly name: "NotYourTurn";
    readonly type: "error";
}, {
    readonly inputs: readonly [];
    readonly name: "NothingToUnlock";
    readonly type: "error";
}, {
    readonly inputs: readonly [];
    readonly name: "OnlyHostCanRemove";
    readonly type: "error";
}, {
    readonly inputs: readonly [{
        readonly name: "seated";
        readonly type: "uint256";
    }, {
        readonly name: "maxPlayers";
        readonly type: "uint256";
    }];
    readonly name: "OnlyHostCanStart";
    readonly type: "error";
}, {
    readonly inputs: readonly [{
        readonly name: "wallet";
        readonly type: "address";
    }];
    readonly name: "OnlyWalletCanReplaceKey";
    readonly type: "error";
}, {
    readonly inputs: readonly [{
        readonly name: "watcher";
        readonly type: "address";
    }];
    readonly name: "OnlyWatcher";
    readonly type: "error";
}, {
    readonly inputs: readonly [{
        readonly name: "account";
        readonly type: "address";
    }, {
        readonly name: "seat";
        readonly type: "uint256";
    }];
    readonly name: "PlayerAlreadyJoined";
    readonly type: "error";
}, {
    readonly inputs: readonly [];
    readonly name: "PrecompileFailed";
    readonly type: "error";
}, {
    readonly inputs: readonly [{
        readonly name: "proposalId";
        readonly type: "uint256";
    }];
    readonly name: "ProposalOpen";
    readonly type: "error";
}, {
    readonly inputs: readonly [{
        readonly name: "fault";
        readonly type: "uint8";
    }];
    readonly name: "RejoinUnavailable";
    readonly type: "error";
}, {
    readonly inputs: readonly [{
        readonly name: "expiry";
        readonly type: "uint256";
    }];
    readonly name: "RequestExpired";
    readonly type: "error";
}, {
    readonly inputs: readonly [];
    readonly name: "ShapeRequired";
    readonly type: "error";
}, {
    readonly inputs: readonly [{
        readonly name: "current";
        readonly type: "uint256";
    }, {
        readonly name: "given";
        readonly type: "uint256";
    }];
    readonly name: "StaleEpoch";
    readonly type: "error";
}, {
    readonly inputs: readonly [{
        readonly name: "current";
        readonly type: "uint256";
    }, {
        readonly name: "given";
        readonly type: "uint256";
    }];
    readonly name: "StaleMove";
    readonly type: "error";
}, {
    readonly inputs: readonly [{
        readonly name: "deadline";
        readonly type: "uint256";
    }];
    readonly name: "TurnTimeout";
    readonly type: "error";
}, {
    readonly inputs: readonly [{
        readonly name: "allowUndo";
        readonly type: "bool";
    }];
    readonly name: "UndoUnavailable";
    readonly type: "error";
}, {
    readonly inputs: readonly [{
        readonly name: "slot";
        readonly type: "uint256";
    }, {
        readonly name: "nextSeat";
        readonly type: "uint256";
    }];
    readonly name: "UnlockOutOfOrder";
    readonly type: "error";
}, {
    readonly inputs: readonly [];
    readonly name: "WrongDeck";
    readonly type: "error";
}, {
    readonly inputs: readonly [{
        readonly name: "seat";
        readonly type: "uint256";
    }];
    readonly name: "WrongKey";
    readonly type: "error";
}, {
    readonly inputs: readonly [{
        readonly name: "expected";
        readonly type: "uint256";
    }, {
        readonly name: "actual";
        readonly type: "uint256";
    }];
    readonly name: "WrongLength";
    readonly type: "error";
}, {
    readonly inputs: readonly [{
        readonly name: "slot";
        readonly type: "uint256";
    }];
    readonly name: "WrongPoint";
    readonly type: "error";
}];

type OperationName = ContractFunctionName<typeof whotAbi, "nonpayable">;
/** One call of the contract, as viem's `encodeFunctionData` takes it. */
type Call = {
    [Name in OperationName]: {
        functionName: Name;
        args: ContractFunctionArgs<typeof whotAbi, "nonpayable", Name>;
    };
}[OperationName];

type Argument<Name extends Call["functionName"], Index extends number> = Extract<Call, {
    functionName: Name;
}>["args"][Index];
type ShuffleStep = Argument<"shuffle", 2>;

/** A seat in an epoch, with its secret. */
interface ProvingSeat {
    secret: Hex;
    chainId: number;
    contract: Address;
    matchId: bigint;
    epoch: number;
    seat: number;
}
/** One of a seat's published keys, with what its private half derives from. */
interface EpochKey {
    point: Point;
    epoch: number;
    /** The hash of the deck and the copies that the seat was handed in that epoch. */
    inputHash: Hex;
}
interface ShuffleJob {
    deck: readonly Point[];
    copies: readonly Point[];
    /** Where the seat's own copies begin. There are as many as `hand` has points. */
    ownStart: number;
    hand: readonly Point[];
    /** The key that `hand` is under; null when it is empty. */
    oldKey: EpochKey | null;
    /** Replaces the permutation that derives from the secret. */
    permutation?: readonly number[];
}
/**
 * All the work that needs the curve. Arguments and results survive `structuredClone`, so it can run in a worker.
 * It multiplies whatever it is given by the seat's key: its caller checks where the points came from.
 */
interface Prover {
    /** The ids of the cards that these hand points stand for. */
    readCards(by: ProvingSeat, key: EpochKey, points: readonly Point[]): Promise<number[]>;
    shuffle(by: ProvingSeat, job: ShuffleJob): Promise<ShuffleStep>;
    unlock(by: ProvingSeat, key: EpochKey, points: readonly Point[]): Promise<{
        unlocked: Point[];
        proof: DleqProof;
    }>;
    /** Proves that each point is the card of the same index under `key`. */
    proveCards(by: ProvingSeat, key: EpochKey, claim: {
        kind: "Play" | "Reveal";
        cards: readonly number[];
        points: readonly Point[];
    }): Promise<DleqProof>;
}

/** Where a player's keys and unlock ledgers are kept. Keys are short and match `[a-z0-9.-]+`. */
interface Storage {
    get(key: string): Promise<string | undefined>;
    /**
     * Replaces a value by `change` of it, atomically among all who share the storage, and resolves once it is durable.
     * When `change` throws, the value stays and the call rejects with that error.
     */
    update(key: string, change: (current: string | undefined) => string): Promise<void>;
}

interface SeatOptions {
    /** By default, a guest key that is made on first use and kept in `storage`. */
    wallet?: Wallet;
    /** By default in memory, so a guest's seat then ends with the process. */
    storage?: Storage;
    /** By default, proofs are made on the calling thread. */
    prover?: Prover;
    /** `wallet` sends each move as the wallet's own transaction. Duties go by seat key either way. */
    sendMoves?: "seatKey" | "wallet";
    /** Whether the seat tells the service that it is there, which lets a disconnect pause its clock. By default true. */
    presence?: boolean;
}
interface CreateOptions extends SeatOptions {
    nickname: string;
    settings?: Partial<Settings>;
    /** Only those who have `seat.invite` can join. */
    private?: boolean;
}
interface JoinOptions extends SeatOptions {
    nickname: string;
    /** A private match's invite key, or the link that holds it. */
    invite?: string;
    /** In place of `invite`: what that key has signed for this wallet. */
    invitation?: Hex;
}
interface ResumeOptions extends SeatOptions {
    /** False never asks the wallet to sign, and gives null when the seat's keys are not in `storage`. */
    prompt?: boolean;
}
type DutyKind = "shuffle" | "unlock" | "reveal";
/** The match and the hand as they stood at one block. A new object whenever anything in it changes. */
interface SeatView {
    match: Match;
    /** Changes in a lobby when others leave; null once this player has left the lobby or been removed from it. */
    index: number | null;
    /** The cards that this seat can read, in deck order. */
    hand: Card[];
    /** Whether the turn is this seat's and its hand is complete. The match may be paused. */
    onTurn: boolean;
    /** The duty that is being done. */
    duty: DutyKind | null;
    /** Why the last attempt to read the chain or do a duty failed. The seat keeps trying. */
    problem: WhotError | null;
}
interface MoveOptions {
    /** The move number that the player saw. By default, the latest confirmed one. */
    moveNumber?: number;
}
interface PlayOptions extends MoveOptions {
    /** What a Whot demands. */
    shape?: string;
    lastCard?: boolean;
}
/** A place at a table, which does its duties unasked until it is closed. An operation resolves once `view` shows it. */
interface Seat {
    readonly matchId: string;
    /** The key that lets others join, for the host of a private match. */
    readonly invite: Hex | null;
    /** Signs for this seat, in this match only. */
    readonly seatKey: LocalAccount;
    readonly view: SeatView;
    /** The present view at once, then every change. */
    watch(onView: (view: SeatView) => void): Unwatch;
    /** The first view, from now on, that satisfies `condition`. Rejects when the seat is closed. */
    until(condition: (view: SeatView) => boolean): Promise<SeatView>;
    /** Reads the chain now, and resolves once no duty is left that can be done. */
    settle(): Promise<SeatView>;
    start(): Promise<SeatView>;
    /** Takes a card, or its name as people type it. */
    play(card: Card | string, options?: PlayOptions): Promise<SeatView>;
    draw(options?: MoveOptions): Promise<SeatView>;
    leave(): Promise<SeatView>;
    rejoin(): Promise<SeatView>;
    /** The host takes a seat out of the lobby. */
    remove(index: number): Promise<SeatView>;
    propose(kind: ProposalKind, options?: MoveOptions & {
        seconds?: Seconds;
    }): Promise<SeatView>;
    /** Answers the proposal that `view` shows, unless another is named. */
    answer(accept: boolean, proposalId?: number): Promise<SeatView>;
    /** Needs a service. */
    say(text: string): Promise<void>;
    /** Stops watching and doing duties. The seat stays taken. */
    close(): void;
}

/** Opens a lobby and takes its first seat. */
declare function create(connection: Connection, options: CreateOptions): Promise<Seat>;

/** Takes a seat in a lobby, or returns to the one that the wallet already has. */
declare function join(connection: Connection, matchId: string, options: JoinOptions): Promise<Seat>;

/** Returns to the wallet's seat, with its keys from the storage or else from one signature. Null when it has none. */
declare function resume(connection: Connection, matchId: string, options: ResumeOptions): Promise<Seat | null>;

/** What enforcement needs of a match. Both `Match` and GraphQL's `MatchState` fit. */
interface Enforceable {
    status: MatchStatus;
    phase?: Phase | null;
    deadline?: number | null;
}
interface AutoEnforceOptions {
    /** The chain's present, or null while it is unknown. */
    now: () => Micros | null;
    checkTimeout: () => Promise<unknown>;
    onError?: (error: unknown) => void;
}
interface AutoEnforcer {
    /** Give it every state of the match. */
    update(match: Enforceable | null | undefined): void;
    /** Tell it when the service or the chain goes away and comes back. */
    setOnline(online: boolean): void;
    stop(): void;
}
/** Calls `checkTimeout` at the deadline, and again until the match has moved on. */
declare function autoEnforce({ now, checkTimeout, onError }: AutoEnforceOptions): AutoEnforcer;

/** A storage that lasts as long as the process. */
declare function memoryStorage(): Storage;

/** Proves on the calling thread. The curve library is loaded by the first proof. */
declare function localProver(random?: RandomBytes): Prover;

/** What a card is matched by. */
type Face = Pick<Card, "shape" | "number">;
/** What a play must answer. A `TableState` fits. */
interface Pile {
    settings: Pick<Settings, "defendPicks">;
    topCard: Face | null;
    demand: Shape | null;
    pendingPick: number;
}
/** Whether `card` may go on the pile, whoever is on turn. */
declare function isPlayable({ settings, topCard, demand, pendingPick }: Pile, card: Face): boolean;

/** The contract refused an operation, or would have. Nothing changed. `code` is the contract's name for the reason. */
declare class RefusedError extends WhotError {
}
/** The deadline had passed. */
declare class TurnTimeoutError extends RefusedError {
}
declare class NotYourTurnError extends RefusedError {
}
/** The match had moved on from the move number that the request named. */
declare class StaleMoveError extends RefusedError {
}
declare class DealInProgressError extends RefusedError {
}
declare class MatchPausedError extends RefusedError {
}
declare class CardNotInHandError extends RefusedError {
}
declare class InvalidCardPlayError extends RefusedError {
}
declare class MatchNotFoundError extends RefusedError {
}
/** `values` holds the `setting` with its `min` and `max`. */
declare class InvalidSettingsError extends RefusedError {
}
/** An argument that names no card, shape, match or address. Nothing was sent. */
declare class InputError extends WhotError {
}
/** The service or the chain did not answer. An operation that was under way may still land. */
declare class UnreachableError extends WhotError {
}
/** The service turned a request down for a reason of its own, such as a rate limit. */
declare class ServiceError extends WhotError {
}
/** The wallet declined, has no ether, or cannot give this seat's keys. */
declare class WalletError extends WhotError {
}
/** A stored record is damaged, or is from a newer release. */
declare class StorageError extends WhotError {
}
/** What the chain shows of the deal fails a check, so the seat's key was kept away from it. */
declare class DealingError extends WhotError {
}

export { CardNotInHandError, DECK, DEFAULT_SETTINGS, DealInProgressError, DealingError, InputError, InvalidCardPlayError, InvalidSettingsError, MatchNotFoundError, MatchPausedError, NotYourTurnError, RefusedError, SHAPES, ServiceError, StaleMoveError, StorageError, TurnTimeoutError, UnreachableError, WalletError, WhotError, autoEnforce, connect, create, findCard, isPlayable, join, localProver, memoryStorage, resume };
export type { AutoEnforceOptions, AutoEnforcer, BankKind, Card, ConnectOptions, Connection, CreateOptions, Deployment, EndReason, JoinOptions, Match, MatchEvent, MatchStatus, Micros, MoveOptions, OutReason, PauseKind, Phase, PlayOptions, Player, Proposal, ProposalKind, Prover, ResumeOptions, Seat, SeatOptions, SeatState, SeatView, Seconds, Settings, Shape, Storage, Unwatch, Wallet, WatchEventsOptions, WatchOptions };
