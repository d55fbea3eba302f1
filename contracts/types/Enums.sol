// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

enum Status {
    Waiting,
    InProgress,
    Finished
}

/// @dev `None` outside a match in progress, and for the moment between one clock's stop and the next one's start.
enum Phase {
    None,
    Shuffling,
    Unlocking,
    Turn,
    Revealing
}

/// @dev `None` is the shape of a Whot, and of no demand.
enum Shape {
    None,
    Circle,
    Triangle,
    Cross,
    Square,
    Star
}

enum BankKind {
    None,
    Standard,
    Increment,
    Delay
}

enum OutReason {
    None,
    Left,
    Timeouts,
    Time,
    Absent
}

enum EndReason {
    None,
    WentOut,
    LowestCount,
    LastStanding,
    Abandoned
}

enum ProposalKind {
    None,
    Pause,
    Resume,
    Undo
}

enum DrawReason {
    Move,
    Timeout,
    LastCardPenalty,
    GeneralMarket,
    SpecialFinish
}

enum NicknameFault {
    Length,
    Characters,
    Taken
}

enum RejoinFault {
    NotAbsent,
    AlreadyReturned,
    NoOpeningCard,
    Counting,
    MarketTooSmall
}
