"""Write a bot as one function. It runs the same in the arena's page and in the program.

import spieltisch

def choose(turn):
    return turn.legal[0]

spieltisch.play(choose)
"""

from __future__ import annotations

import atexit
import json
import os
import random
import sys

# Importing these would slow down the start of every game, and only a type checker needs them.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Json = dict[str, Any]

__all__ = ["Position", "Turn", "play"]


class Position:
    """A position as your seat sees it.

    legal    the moves of whoever is to move; empty once the game is over
    view     a dict with the board, or your hand and the table
    to_move  that seat, or None once the game is over
    winner   the seat that has won, or None
    state    a dict with all of this and more
    """

    def __init__(self, state: Json, legal: list[str], moves: str, sample: object) -> None:
        self.legal = legal
        self.view: Json = state["view"]
        self.to_move: int | None = state["to_move"]
        self.winner: int | None = (state["outcome"] or {}).get("winner")
        self.state = state
        self._moves = moves
        self._sample = sample

    def after(self, move: str) -> Position:
        """The position after that move. Raises ValueError if it is not legal here."""
        if self._sample is not _sample:
            raise RuntimeError("This position is from an earlier turn, or from before redeal().")
        if not isinstance(move, str) or move.split() != [move]:
            raise ValueError(f"{move!r} is no move. Take one from the list 'legal'.")
        moves = f"{self._moves} {move}"
        answer, _ = _read_json(_try(moves))
        if "error" in answer:
            raise ValueError(answer["error"])
        return Position(answer["state"], answer["legal"], moves, _sample)

    def __repr__(self) -> str:
        return f"Position(view={self.view}, to_move={self.to_move}, winner={self.winner})"


class Turn(Position):
    """The position in which you are to move.

    seat    your seat, counted from 0
    seed    a number for your own chance; the module random is seeded with it already
    events  all that has happened so far, as your seat saw it
    """

    def __init__(self, state: Json, legal: list[str], events: list[Json]) -> None:
        super().__init__(state, legal, "", _new_sample())
        self.seat: int = state["seat"]
        self.seed = _seed
        self.events = events

    def redeal(self) -> None:
        """Guesses the hidden cards and the dice anew. Earlier results of after() are then void."""
        if self._sample is not _sample:
            raise RuntimeError("This turn is over.")
        _redeal()
        self._sample = _new_sample()


def play(choose: Callable[[Turn], str]) -> None:
    """Calls choose(turn) at each of your turns, and plays the move that it returns."""
    if not callable(choose):
        raise TypeError("play needs your function itself, as in spieltisch.play(choose).")
    _serve(choose)


# Stands for the cards and dice on which moves are tried just now.
_sample: object = None
_seed = 0
_events: list[Json] = []
# It is quicker than json.loads, which a search would feel.
_read_json = json.JSONDecoder().raw_decode


def _new_sample() -> object:
    global _sample
    _sample = object()
    return _sample


def _move_of(choose: Callable[[Turn], str], state: Json, legal: list[str], news: list[Json]) -> str:
    _events.extend(news)
    move = choose(Turn(state, legal, list(_events)))
    if not isinstance(move, str) or move.split() != [move]:
        raise TypeError(f"Your function returned {move!r}. It must return one of turn.legal.")
    return move


# The rest speaks to the program in lines. The page replaces these functions with its own.


def _remind() -> None:
    # After an exception, that is what its author must see last.
    if not hasattr(sys, "last_value"):
        print("This bot has ended without calling spieltisch.play(choose).", file=sys.stderr)


def _serve(choose: Callable[[Turn], str]) -> None:
    global _seed
    atexit.unregister(_remind)
    for line in iter(sys.stdin.readline, ""):
        name, _, rest = line.partition(" ")
        if name == "json":
            told = json.loads(rest)
        elif name == "seed":
            _seed = int(rest)
        elif name == "legal":
            legal = rest.split()
        elif name == "go":
            _say(_move_of(choose, told["state"], legal, told["events"]))


def _try(moves: str) -> str:
    _say(f"try_json{moves}")
    name, _, rest = sys.stdin.readline().partition(" ")
    if not sys.stdin.readline():
        sys.exit()
    return rest if name == "json" else json.dumps({"error": rest.strip()})


def _redeal() -> None:
    _say("redeal")
    sys.stdin.readline()


def _say(line: str) -> None:
    _output.write(f"{line}\n".encode())
    _output.flush()


if sys.platform != "emscripten":
    # Standard output is for the moves, so all that the bot prints goes to its log instead.
    _output = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    sys.stdout.flush()
    sys.stdout = sys.stderr
    atexit.register(_remind)
    # Where the program starts Python itself, it has done this before the bot's first line.
    if "SPIELTISCH_SEED" in os.environ:
        random.seed(int(os.environ.pop("SPIELTISCH_SEED")))
