"""Write a bot as one function. It runs the same in the arena's page and in the program.

import spieltisch

def choose(turn):
    return turn.legal[0]

spieltisch.play(choose)
"""

from __future__ import annotations

import atexit
import os
import random
import sys

# Importing these would slow down the start of every game, and only a type checker needs them.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import FrameType
    from typing import IO, Any

    Json = dict[str, Any]
    _Pair = tuple[list[int], int]
else:
    _Pair = tuple

__all__ = ["Playouts", "Position", "Turn", "play"]


class Playouts(_Pair):
    """How random games have ended. It also unpacks: wins, draws = position.playouts(100)."""

    @property
    def wins(self) -> list[int]:
        """For each seat, how many it has won."""
        return self[0]

    @property
    def draws(self) -> int:
        """How many nobody has won."""
        return self[1]

    def __repr__(self) -> str:
        return f"Playouts(wins={self.wins}, draws={self.draws})"


class Position:
    """A position as your seat sees it."""

    legal: list[str]
    """The moves of whoever is to move. It is empty once the game is over."""
    view: Json
    """A dict with the board, or your hand and the table."""
    to_move: int | None
    """That seat, or None once the game is over."""
    winner: int | None
    """The seat that has won, or None."""
    state: Json
    """A dict with all of this and more."""

    def __init__(self, moves: str) -> None:
        self._moves = moves
        self._sample = _sample

    def after(self, move: str) -> Position:
        """The position after that move. Raises ValueError if it is not legal here."""
        if not isinstance(move, str) or move.split() != [move]:
            raise ValueError(f"{move!r} is no move. Take one from the list 'legal'.")
        position = Position(f"{self._moves} {move}")
        position._take(self._ask("try", position._moves))
        return position

    def children(self) -> list[tuple[str, Position]]:
        """Each legal move with the position after it. This is much quicker than after()."""
        pairs = []
        for move, to_move, winner, view, _ in self._ask("next", self._moves):
            child = Position(f"{self._moves} {move}")
            child.to_move = to_move
            child.winner = winner
            child.view = view
            pairs.append((move, child))
        return pairs

    def playouts(self, count: int) -> Playouts:
        """Plays so many random games from here, each with the hidden cards dealt anew."""
        answer = self._ask("playouts", f" {count}{self._moves}")
        return Playouts((answer["wins"], answer["draws"]))

    def __repr__(self) -> str:
        return f"Position(view={self.view}, to_move={self.to_move}, winner={self.winner})"

    def _ask(self, name: str, words: str) -> Any:
        if self._sample is not _sample:
            raise RuntimeError("This position is from an earlier turn, or from before redeal().")
        answer = _parse(_answer_to(name, words))
        if isinstance(answer, dict) and "error" in answer:
            raise ValueError(answer["error"])
        return answer

    def _take(self, answer: Json) -> None:
        self.legal = answer["legal"]
        self.state = answer["state"]
        self.view = self.state["view"]
        self.to_move = self.state["to_move"]
        self.winner = (self.state["outcome"] or {}).get("winner")

    def _fetch(self) -> None:
        self._take(self._ask("try", self._moves))

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            """What few bots read is fetched only when it is read."""
            if name in ("legal", "view", "to_move", "winner", "state", "seat", "events"):
                self._fetch()
            return object.__getattribute__(self, name)


class Turn(Position):
    """The position in which you are to move."""

    seat: int
    """Your seat, counted from 0."""
    seed: int
    """A number for your own chance. The module random is seeded with it already."""
    events: list[Json]
    """All that has happened so far, as your seat saw it."""

    def __init__(self, legal: list[str]) -> None:
        _new_sample()
        super().__init__("")
        self.legal = legal
        self.seed = _seed
        self._number = len(_told)

    def redeal(self) -> None:
        """Guesses the hidden cards and the dice anew. Earlier positions can then be asked no more."""
        self._ask("redeal", "")
        self._sample = _new_sample()

    def _fetch(self) -> None:
        for number in range(len(_turns), self._number):
            told = _parse(_told[number])
            _events.extend(told["events"])
            _turns.append((told["state"], len(_events)))
        state, count = _turns[self._number - 1]
        self._take({"state": state, "legal": self.legal})
        self.seat = state["seat"]
        self.events = _events[:count]


def play(choose: Callable[[Turn], str]) -> None:
    """Calls choose(turn) at each of your turns, and plays the move that it returns."""
    if not callable(choose):
        raise TypeError("play needs your function itself, as in spieltisch.play(choose).")
    _serve(choose)


# Stands for the cards and dice on which moves are tried just now.
_sample: object = None
_seed = 0
# Each turn's JSON. Those that have been read, as their state and their number of events.
_told: list[str] = []
_turns: list[tuple[Json, int]] = []
_events: list[Json] = []


def _new_sample() -> object:
    global _sample
    _sample = object()
    return _sample


def _parse(text: str) -> Any:
    """Importing json takes as long as Python's own start, so that waits until it is needed."""
    global _decode
    if not _decode:
        import json

        _decode = json.JSONDecoder().raw_decode
    return _decode(text)[0]


_decode: Callable[[str], tuple[Any, int]] | None = None


def _move_of(choose: Callable[[Turn], str], told: str, legal: list[str]) -> str:
    _told.append(told)
    move = choose(Turn(legal))
    if not isinstance(move, str) or move.split() != [move]:
        raise TypeError(f"Your function returned {move!r}. It must return one of turn.legal.")
    return move


# The rest speaks to the program in lines. The page replaces _serve and _answer_to with its own.

_input: IO[Any] = sys.stdin
_output: IO[bytes]


def _serve(choose: Callable[[Turn], str]) -> None:
    global _seed
    atexit.unregister(_remind)
    if _is_alone:
        _start_kit()
    elif _input.isatty():
        sys.exit(f"Try this bot with: npx spieltisch match {sys.argv[0]} random --game …")
    for line in iter(_input.readline, ""):
        name, _, rest = line.partition(" ")
        if name == "json":
            told = rest
        elif name == "seed":
            if _is_alone and not _told:
                random.seed(int(rest))
            _seed = int(rest)
        elif name == "legal":
            legal = rest.split()
        elif name == "go":
            _set_alarm(int(rest) / 1000)
            move = _move_of(choose, told, legal)
            _set_alarm(0)
            _say(move)


def _answer_to(name: str, words: str) -> str:
    _say(f"{name}_json{words}")
    line = _input.readline()
    if not _input.readline():
        sys.exit()
    return line.partition(" ")[2]  # type: ignore[no-any-return]


def _say(line: str) -> None:
    _output.write(f"{line}\n".encode())
    _output.flush()


def _start_kit() -> None:
    """An IDE starts the bot itself. Then the bot starts the kit, for one game without a clock."""
    global _input, _output
    import io
    import subprocess

    try:
        command = ["node", _SCRIPT, "-", *sys.argv[1:]]
        kit = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    except FileNotFoundError:
        sys.exit("The kit needs Node. Install it, and start your IDE again.")
    assert kit.stdin and kit.stdout
    _input = io.TextIOWrapper(kit.stdout, encoding="utf-8")
    _output = kit.stdin
    atexit.register(kit.wait)
    atexit.register(kit.stdin.close)


def _set_alarm(seconds: float) -> None:
    """Windows has no alarm, and a bot may use it for itself."""
    import _signal  # signal itself is slow to import.

    if _is_alone or not hasattr(_signal, "SIGALRM"):
        return
    if _signal.getsignal(_signal.SIGALRM) == _signal.SIG_DFL:
        try:
            _signal.signal(_signal.SIGALRM, _tell_line)
        except ValueError:
            return  # Only the main thread may.
    if _signal.getsignal(_signal.SIGALRM) is _tell_line:
        _signal.setitimer(_signal.ITIMER_REAL, seconds)


def _tell_line(_: int, frame: FrameType | None) -> None:
    """The program keeps this line out of the log, and names it if the move comes too late."""
    main = getattr(sys.modules["__main__"], "__file__", None)
    while frame and frame.f_code.co_filename != main:
        frame = frame.f_back
    if frame:
        os.write(2, f"spieltisch: late in line {frame.f_lineno}\n".encode())


def _remind() -> None:
    # After an exception, that is what its author must see last.
    if not hasattr(sys, "last_value"):
        print("This bot has ended without calling spieltisch.play(choose).", file=sys.stderr)


_SCRIPT = os.path.join(os.path.dirname(os.path.abspath(__file__)), "play.mjs")
_is_alone = "SPIELTISCH_STEP" not in os.environ and os.path.exists(_SCRIPT)

if sys.platform != "emscripten" and not _is_alone:
    # Standard output is for the moves, so all that the bot prints goes to its log instead.
    _output = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    sys.stdout.flush()
    sys.stdout = sys.stderr
    atexit.register(_remind)
    # Where the program starts Python itself, it has done this before the bot's first line.
    if "SPIELTISCH_SEED" in os.environ:
        random.seed(int(os.environ.pop("SPIELTISCH_SEED")))
