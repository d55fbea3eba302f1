name: Several Whots in hands, as the opening card and in the market are dealt where they are listed
hands: [[whot, whot, star-4], [square-7, whot, cross-3]]
opening: whot
market: [cross-10, whot]
steps:
  - { do: play, seat: 0, card: whot, shape: cross }
  - { do: draw, seat: 1 }
  - { do: draw, seat: 0, expect: { hands: { 0: [whot, star-4, whot], 1: [cross-3, whot, square-7, cross-10] } } }
  - { do: play, seat: 1, card: whot, shape: star }
  - { do: play, seat: 0, card: whot, shape: square }
  - { do: play, seat: 1, card: whot, shape: star, fails: CardNotInHand }
  - { do: draw, seat: 1, expect: { hands: { 1: [square-7, cross-3, cross-10, circle-1] } } }
---
name: A deal that is repeated before the opening card is up keeps a hand that was read, and gives the others theirs
hands: [[whot, star-4, cross-1], [square-7, whot, whot], [circle-10, circle-11, star-7]]
opening: whot
market: [cross-10]
offline: [2]
steps:
  - { do: offline, seat: 1 }
  - { do: offline, seat: 0 }
  - { do: online, seat: 2, expect: { phase: UNLOCKING, topCard: null } }
  - { do: online, seat: 1, expect: { topCard: null, hands: { 0: [whot, star-4, cross-1], 1: [] } } }
  - { do: leave, seat: 2 }
  - { do: online, seat: 0, expect: { topCard: whot, hands: [[whot, star-4, cross-1], [square-7, whot, whot], []] } }
  - { do: draw, seat: 0, expect: { hands: { 0: [whot, star-4, cross-1, cross-10] } } }
---
name: The cards of a seat that left return to the market in deck order, behind those that are listed
hands: [[star-3, star-4, cross-1], [circle-1, circle-3, whot], [circle-10, circle-11, star-7]]
opening: circle-7
market: [whot]
steps:
  - { do: draw, seat: 0 }
  - { do: leave, seat: 1 }
  - { do: draw, seat: 2 }
  - { do: draw, seat: 0 }
  - { do: draw, seat: 2 }
  - expect:
      hands: { 0: [star-3, star-4, cross-1, whot, circle-1], 2: [circle-10, circle-11, star-7, whot, circle-2] }
---
name: A pause of no time, or of more than a day, is sent and refused
settings: { maxPlayers: 4 }
hands: [[circle-3, star-4, cross-1], [square-7, triangle-10, whot]]
opening: circle-7
steps:
  - { do: propose, seat: 0, kind: PAUSE, seconds: 0, fails: InvalidSettings }
  - { do: propose, seat: 0, kind: PAUSE, seconds: 86401, fails: InvalidSettings }
  - { do: decline, seat: 1, fails: NoProposal }
  - { do: back, expect: { paused: false, deadline: 180 } }
  - { do: propose, seat: 0, kind: PAUSE, seconds: 24h, expect: { undoMoveCount: null } }
  - { do: decline, seat: 1, expect: { paused: false } }
  - { do: leave, seat: 1, expect: { phase: null, onClock: null, deadline: null, turnStartedAt: null } }
  - { do: away, fails: MatchNotInProgress }
  - { do: play, seat: 0, card: circle-3, fails: MatchNotInProgress }
