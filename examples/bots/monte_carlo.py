# A bot that plays each move out at random, for every game.
# docs/write-a-bot/looking-ahead.md builds it step by step.

import spieltisch

PLAYOUTS = 200


def chance(position: spieltisch.Position, seat: int) -> float:
    """The share of random games from here that the seat wins. A draw counts half."""
    wins, draws = position.playouts(PLAYOUTS)
    return (wins[seat] + draws / 2) / PLAYOUTS


def value(position: spieltisch.Position, seat: int) -> float:
    """The same, if the opponent first makes the reply that is worst for the seat."""
    if position.to_move in (None, seat):
        return chance(position, seat)
    return min(chance(child, seat) for _, child in position.children())


def choose(turn: spieltisch.Turn) -> str:
    return max(turn.legal, key=lambda move: value(turn.after(move), turn.seat))


spieltisch.play(choose)
