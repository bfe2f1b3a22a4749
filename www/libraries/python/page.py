"""Runs one bot inside Pyodide.

Only texts go in and out, so that no object of JavaScript stays behind.
"""

import base64
import functools
import importlib
import json
import os
import random
import runpy
import shutil
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from typing import Any, NoReturn

import spieltisch

Json = dict[str, Any]
Choose = Callable[[spieltisch.Turn], str]

# Importing one of these takes long, and here it is done once for all games.
for name in ("copy", "dataclasses", "enum", "heapq", "math", "pkgutil", "time"):
    __import__(name)

HOME = "/home/pyodide"
bots_function: Choose | None = None
main_file = ""
next_order: Callable[[], str]
send: Callable[[str], None]


class Late(BaseException):
    """Stops a bot whose time is up."""


def stop(*_: object) -> NoReturn:
    raise Late


def no_thread(_: threading.Thread) -> NoReturn:
    raise RuntimeError("The page's Python has no threads. Do without, or use the program.")


# In C, each call of a cached function takes so much of the browser's stack that a few hundred fill it.
del sys.modules["_functools"]._lru_cache_wrapper
importlib.reload(functools)
threading.Thread.start = no_thread  # type: ignore[method-assign, assignment]


def serve(choose: Choose) -> None:
    """Leaves without unwinding, so the script stays where the program's would begin to wait."""
    global bots_function
    bots_function = choose
    answer({})
    os._exit(0)


def connect(
    order: Callable[[], str], reply: Callable[[str], None], ask: Callable[..., str | None]
) -> None:
    global next_order, send
    next_order = order
    send = reply
    spieltisch._serve = serve
    spieltisch._answer_to = lambda name, words: ask(name, words) or stop()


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
    if start["how"] == "module":
        runpy.run_module(start["target"], run_name="__main__", alter_sys=True)
    else:
        runpy.run_path(start["target"], run_name="__main__")
    return {"noFunction": True}


def think(turn: Json) -> Json:
    assert bots_function is not None
    return {"move": spieltisch._move_of(bots_function, turn["told"], turn["legal"])}


def too_deep(_: Json) -> Json:
    """The browser's stack has overflowed, and Python's still has the calls that did it."""
    error = RecursionError("calls are nested too deeply for the page")
    return failure(error, traceback.extract_stack(limit=20))


def failure(error: BaseException, stack: traceback.StackSummary | None = None) -> Json:
    """Prints the traceback without our own lines, and gives the error with the student's line."""
    report = traceback.TracebackException.from_exception(error)
    frames = [frame for frame in stack or report.stack if is_own(frame.filename)]
    report.stack = traceback.StackSummary.from_list(frames)
    lines = report.stack.format() if isinstance(error, Late) else report.format()
    print("".join(lines).replace(HOME, "."), end="", file=sys.stderr)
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


def obey() -> None:
    order = json.loads(next_order())
    act = {"load": load, "think": think, "too_deep": too_deep}[order["name"]]
    try:
        signal.signal(signal.SIGINT, stop)
        answer(act(order))
    except BaseException as error:  # noqa: BLE001  Even an exit is the bot's failure.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        answer({**failure(error), "isLate": isinstance(error, Late)})


def answer(result: Json) -> None:
    # A line that has no end yet would never reach the log.
    if sys.__stderr__:
        sys.__stderr__.flush()
    os.fsync(2)
    send(json.dumps(result))
