# A bot that searches, for every game of two players.
# docs/write-a-bot/looking-ahead.md builds it step by step.

import spieltisch

DEPTH = 2


def value(position: spieltisch.Position, seat: int, depth: int) -> int:
    """1 if the seat can force a win within so many moves, -1 if the other can, and else 0."""
    if position.winner is not None:
        return 1 if position.winner == seat else -1
    if position.to_move is None or depth == 0:
        return 0
    pick = max if position.to_move == seat else min
    return pick(value(child, seat, depth - 1) for _, child in position.children())


def choose(turn: spieltisch.Turn) -> str:
    return max(turn.legal, key=lambda move: value(turn.after(move), turn.seat, DEPTH))


spieltisch.play(choose)
