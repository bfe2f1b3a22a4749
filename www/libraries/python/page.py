"""Runs one bot inside Pyodide.

Only texts go in and out, so that no object of JavaScript stays behind.
"""

import base64
import json
import os
import random
import runpy
import shutil
import sys
import traceback
from collections.abc import Callable
from typing import Any

import spieltisch

Json = dict[str, Any]
Choose = Callable[[spieltisch.Turn], str]

# Importing one of these takes long, and here it is done once for all games.
for name in ("copy", "dataclasses", "enum", "functools", "heapq", "math", "pkgutil", "time"):
    __import__(name)

HOME = "/home/pyodide"
bots_function: Choose | None = None
main_file = ""


class Ready(BaseException):
    """Ends the bot's script where the program's spieltisch.play would begin to wait."""


def serve(choose: Choose) -> None:
    global bots_function
    bots_function = choose
    raise Ready


def connect(after: Callable[..., str], redeal: Callable[[], None]) -> None:
    spieltisch._serve = serve
    spieltisch._try = after
    spieltisch._redeal = redeal


def load(start: Json) -> Json:
    global main_file
    spieltisch._seed = start["seed"]
    random.seed(start["seed"])
    os.chdir("/")
    for folder in HOME, "/tmp":
        shutil.rmtree(folder, ignore_errors=True)
        os.makedirs(folder, exist_ok=True)
    os.chdir(HOME)
    for path, file in start["files"].items():
        os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
        with open(path, "wb") as out:
            out.write(file.encode() if isinstance(file, str) else base64.b64decode(file["base64"]))
    main_file = os.path.abspath(start["main"])
    sys.path[:0] = map(os.path.abspath, start["folders"])
    sys.dont_write_bytecode = True
    sys.stdout = sys.stderr
    try:
        if start["how"] == "module":
            runpy.run_module(start["target"], run_name="__main__", alter_sys=True)
        else:
            runpy.run_path(start["target"], run_name="__main__")
    except Ready:
        pass
    return {"noFunction": bots_function is None}


def think(turn: Json) -> Json:
    assert bots_function is not None
    move = spieltisch._move_of(bots_function, turn["state"], turn["legal_moves"], turn["events"])
    return {"move": move}


def failure(error: BaseException) -> Json:
    """Prints the traceback without our own lines, and gives the error with the student's line."""
    report = traceback.TracebackException.from_exception(error)
    frames = [frame for frame in report.stack if is_own(frame.filename)]
    report.stack = traceback.StackSummary.from_list(frames)
    print("".join(report.format()).replace(HOME, "."), end="", file=sys.stderr)
    places = [(frame.filename, frame.lineno) for frame in frames]
    if isinstance(error, SyntaxError) and error.filename and is_own(error.filename):
        places.append((error.filename, error.lineno))
    words = f"{type(error).__name__}: {getattr(error, 'msg', error)}".removesuffix(": ")
    if not places:
        return {"error": words}
    file, line = places[-1]
    if os.path.abspath(file) == main_file:
        return {"error": words, "line": line}
    return {"error": f"{words} ({os.path.relpath(file, HOME)}:{line})"}


def is_own(file: str) -> bool:
    return not file.startswith(("<", "blob:")) and os.path.abspath(file).startswith(HOME)


def obey(name: str, order: str) -> str:
    act = load if name == "load" else think
    try:
        answer = act(json.loads(order))
    except BaseException as error:  # noqa: BLE001  Even an exit is the bot's failure.
        answer = failure(error)
    # A line that has no end yet would never reach the log.
    if sys.__stderr__:
        sys.__stderr__.flush()
    os.fsync(2)
    return json.dumps(answer)
